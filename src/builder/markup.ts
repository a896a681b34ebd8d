// HTML as data, so that a publisher's text stays text both in a snippet and in its preview.

export type Markup =
  string | [name: string, attributes: Record<string, string>, ...children: Markup[]];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Line ends and tabs too, since a blog's editor rewrites them, even inside an attribute. */
const escape = (text: string): string =>
  text.replace(
    /[&<>"\t\n\r]/g,
    (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`,
  );

export function toHtml(markup: Markup): string {
  if (typeof markup === 'string') return escape(markup);
  const [name, attributes, ...children] = markup;
  const opening = [
    name,
    ...Object.entries(attributes).map(([key, value]) => `${key}="${escape(value)}"`),
  ].join(' ');
  const gap = name === 'table' ? '\n' : '';
  return `<${opening}>${gap}${children.map((child) => toHtml(child) + gap).join('')}</${name}>`;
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
