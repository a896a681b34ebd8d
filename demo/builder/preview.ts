// The live game beside the form.
import type { FiveLetters } from '../../src/five-letters.js';
import { find } from '../common/dom.js';
import { paint } from '../common/parameters.js';
import type { Design } from './design.js';

let shown = '';

async function errorOf(game: FiveLetters): Promise<string | undefined> {
  await customElements.whenDefined('five-letters');
  await game.ready;
  return game.isConnected && game.state.status === 'error'
    ? game.shadowRoot!.querySelector('[role="alert"]')?.textContent
    : undefined;
}

/** Keeps the game, and what was played in it, unless its attributes or its date change. Gives the error that a new game shows. */
export async function showPreview(
  { attributes, colours }: Design,
  date: string,
): Promise<string | undefined> {
  const frame = find('#game');
  paint(frame, colours);
  const wanted = Object.entries({ ...attributes, keys: 'focus' }).filter(
    ([name]) => name !== 'tally',
  );
  const key = JSON.stringify([wanted, date]);
  if (key === shown) return undefined;
  shown = key;
  const game = Object.assign(document.createElement('five-letters'), { preview: date });
  for (const [name, value] of wanted) game.setAttribute(name, value);
  frame.dataset.theme = attributes.theme ?? '';
  frame.replaceChildren(game);
  return errorOf(game);
}
