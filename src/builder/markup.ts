// HTML as data, so that a writer's text stays text both in a snippet and in its preview.

export type Markup =
  string | [name: string, attributes: Record<string, string>, ...children: Markup[]];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** An email's line may have 998 bytes. A letter takes up to three, and an address's sign one. */
const LINE_OF_TEXT = 300;
const PIECE_OF_ADDRESS = /(?:&[#\w]+;|.){1,880}/gu;

/** Line ends and tabs too, since a blog's editor rewrites them, even inside an attribute. */
const escape = (text: string): string =>
  text.replace(/[&<>"\t\n\r]/g, (sign) => ENTITIES[sign] ?? `&#${sign.charCodeAt(0)};`);

export function toHtml(markup: Markup): string {
  if (typeof markup === 'string') return escape(markup);
  const [name, attributes, ...children] = markup;
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escape(value)}"`);
  return `<${name}${pairs.join('')}>${children.map(toHtml).join('')}</${name}>`;
}

/** Breaks lines at spaces. A longer address or veil is broken too: both ignore a line end. */
export function withShortLines(html: string): string {
  const lines = [''];
  for (const token of html.split(/[ \n]/)) {
    const joined = `${lines.at(-1)} ${token}`.trimStart();
    if (joined.length <= LINE_OF_TEXT) lines[lines.length - 1] = joined;
    else lines.push(...(token.match(PIECE_OF_ADDRESS) ?? []));
  }
  return lines.join('\n');
}

export function toNode(markup: Markup): Node {
  if (typeof markup === 'string') return new Text(markup);
  const [name, { style = '', ...attributes }, ...children] = markup;
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  // A content security policy would block the attribute, but leaves the style object alone.
  element.style.cssText = style;
  element.append(...children.map(toNode));
  return element;
}

/** Undoes the escaping of `toHtml`, and any other numbered character that an editor wrote. */
export function fromHtml(html: string): string {
  const named = Object.entries({ ...ENTITIES, '\u00a0': '&nbsp;', "'": '&apos;' });
  return html.replace(/&(?:#(\d{1,5})|\w+);/g, (entity, code) => {
    if (code) return String.fromCodePoint(Number(code));
    return named.find(([, written]) => written === entity)?.[0] ?? entity;
  });
}
