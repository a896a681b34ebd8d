// Finds things through shadow roots as a screen reader or a page would: by role, name or part.

const IMPLICIT = {
  button: 'button',
  select: 'combobox',
  textarea: 'textbox',
  input: 'textbox',
  h2: 'heading',
  h3: 'heading',
  table: 'table',
  li: 'listitem',
};

/** Every element under a root, in reading order. What is inert or hidden is left out. */
export const under = (root): HTMLElement[] =>
  [...(root.shadowRoot ?? root).children].flatMap((child) =>
    child.matches('[inert], [hidden], style') ? [] : [child, ...under(child)],
  );

const tidy = (text) => text.replace(/\s+/g, ' ').trim();

function rawText(node, leftOut = '[inert], [hidden], style') {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches(leftOut)) return '';
  return [...(node.shadowRoot ?? node).childNodes]
    .map((child) => rawText(child, leftOut))
    .join(' ');
}

/** With every kind of space made a plain one. */
export const textOf = (element): string => tidy(rawText(element));

export const roleOf = (element) => element.getAttribute('role') ?? IMPLICIT[element.localName];

export const nameOf = (element): string =>
  tidy(
    element.getAttribute('aria-label') ??
      rawText(element.labels?.[0] ?? element, '[inert], [hidden], style, [aria-hidden]'),
  );

const fits = (name, wanted) =>
  wanted === undefined || (typeof wanted === 'string' ? name === wanted : wanted.test(name));

export const all = (root, role, name?) =>
  under(root).filter((element) => roleOf(element) === role && fits(nameOf(element), name));

export const names = (root, role) => all(root, role).map(nameOf);

export const has = (root, role, name?) => all(root, role, name).length > 0;

/** Throws unless there is exactly one. */
export function one(root, role, name?): any {
  const found = all(root, role, name);
  if (found.length !== 1)
    throw new Error(
      `${found.length} of ${role} "${name ?? ''}" among: ${names(root, role).join(' | ')}`,
    );
  return found[0];
}

export const parts = (root, ...wanted) =>
  under(root).filter((element) => wanted.every((part) => element.part.contains(part)));

export const markOf = (element) =>
  ['green', 'yellow', 'grey'].find((mark) => element.part.contains(mark)) ?? '';

/** The board's tiles. */
export const tiles = (game) => parts(one(game, 'grid'), 'tile');

/** The board's letters, a string a row. */
export const rows = (game) =>
  all(one(game, 'grid'), 'row')
    .map((row) => parts(row, 'tile'))
    .filter((cells) => cells.length)
    .map((cells) => cells.map(textOf).join(''));

export const key = (game, letter) =>
  one(game, 'button', new RegExp(`^${letter.toUpperCase()}(,|$)`));

/** All that the `message` parts say. */
export const message = (game) => tidy(parts(game, 'message').map(textOf).join(' '));

/** The live region that only a screen reader gets. */
export const announcer = (game) =>
  under(game).findLast((element) => element.matches('[aria-live]'))!;

export const announced = (game) => textOf(announcer(game));

export function focused(): any {
  let element = document.activeElement!;
  while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** What has focus, as `button Menu`. A failure that held the element could not be reported. */
export const focus = () =>
  focused() === document.body ? 'nothing' : `${roleOf(focused())} ${nameOf(focused())}`.trim();
