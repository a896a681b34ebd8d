// Finds the elements that a page's own markup is known to have, and makes others.
import type { Attributes } from '../attributes.js';
import { COLOURS } from '../links/parameters.js';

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

/**
 * Sets the `fl-*` colours among some attributes, and clears the others. It goes through the style
 * object, which a content security policy leaves alone.
 */
export function paint(element: HTMLElement, attributes: Partial<Attributes>): void {
  for (const name of COLOURS)
    element.style.setProperty(`--fl-${name}`, attributes[`fl-${name}`] ?? null);
}
