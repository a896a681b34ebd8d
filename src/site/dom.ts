// Finds the elements that a page's own markup is known to have, and makes others.

export const find = <Found extends Element = HTMLElement>(selector: string): Found =>
  document.querySelector<Found>(selector)!;

/** A new element with some properties and children. A child that is a string stays text. */
export function make<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}
