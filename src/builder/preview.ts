// The live game beside the form.
import { isoDate } from '../engine/calendar.js';
import type { FiveLetters } from '../five-letters.js';
import { find } from '../site/dom.js';
import { paint } from '../site/parameters.js';
import { inlineList, withAttributes } from './design.js';
import { today } from './desk.js';
import { formsOf, isInPage } from './platforms.js';
import { hasList } from './puzzle.js';
import { openingDays } from '../lists/model.js';
import { targetChoice, type View } from './view.js';

export const DARK_DEVICE = '(prefers-color-scheme: dark)';

/** The attributes and date of the game on show. */
let shown = '';

/** The date that the writer chose; else today, or the first day of a list that is yet to start. */
export function previewDate({ desk, fields, list }: View): string {
  const [first] = hasList(fields) ? openingDays(list) : [];
  return desk.passing.previewDate || isoDate(Math.max(today(), first ?? 0));
}

/**
 * What "Automatic" comes to. In the writer's page the game follows that page, which is light unless
 * it says otherwise. In a frame, or behind a link, it follows the device.
 */
function automaticTheme({ fields }: View): string {
  const followsDevice = !formsOf(fields).some(isInPage);
  return followsDevice && matchMedia(DARK_DEVICE).matches ? 'dark' : 'light';
}

function attributesOf(view: View): Record<string, string> {
  const { desk, fields, list, design, notes } = view;
  // A field with a fault is left out, since the game would only say the same again.
  const faulty = Object.entries(notes)
    .filter(([, note]) => note?.kind === 'fault')
    .map(([name]) => [name.replace('own-', ''), undefined]);
  const isSequence = hasList(fields) && list.schedule === 'sequence';
  const words = hasList(fields) ? inlineList(fields, list, false) : {};
  const isListless = hasList(fields) && !words.words;
  const { attributes } = withAttributes(design, {
    ...Object.fromEntries(faulty),
    ...words,
    ...(isListless && { schedule: undefined }),
    day: isSequence && !isListless ? desk.passing.previewIssue?.toString() : undefined,
    theme: design.attributes.theme ?? automaticTheme(view),
    keys: 'focus',
    challenge: 'none',
    tally: undefined,
    count: undefined,
  });
  return attributes;
}

async function errorOf(game: FiveLetters): Promise<string | undefined> {
  await customElements.whenDefined('five-letters');
  await game.ready;
  if (!game.isConnected || game.state.status !== 'error') return undefined;
  return game.shadowRoot!.querySelector('[role="alert"]')?.textContent ?? undefined;
}

/** Keeps the game, and what was played in it, unless its attributes or its date change. */
export async function showPreview(view: View): Promise<void> {
  const { desk, fields, design } = view;
  const frame = find('#game');
  paint(frame, design.colours);
  const attributes = attributesOf(view);
  const preview = previewDate(view);
  const key = JSON.stringify([attributes, preview]);
  if (key === shown) return;
  shown = key;

  const game = Object.assign(document.createElement('five-letters'), { preview });
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  frame.dataset.theme = attributes.theme;
  frame.replaceChildren(game);

  const text = await errorOf(game);
  if (text && attributes.target && fields.target === 'other') {
    desk.tell({ refusedTarget: { choice: targetChoice(fields), text } });
  }
}
