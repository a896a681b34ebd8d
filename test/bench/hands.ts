// Plays on a measured page with real presses, and as little script in that page as will do.
import { setTimeout as sleep } from 'node:timers/promises';
import { open, playing } from '../games/support.js';
import { TODAY } from './rig.js';

const POLL = 50;
const PATIENCE = 60_000;

/** Asks the page until it gives something. */
export async function until(page, what, ask, argument?) {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(POLL)) {
    const found = await page.evaluate(ask, argument);
    if (found) return found;
  }
  throw new Error(`The benchmark waited in vain for ${what} on ${page.url()}.`);
}

export const untilStatus = (page, status) =>
  until(
    page,
    `the status “${status}”`,
    (wanted) => document.querySelector<any>('five-letters')?.state?.status === wanted,
    status,
  );

/** Finds the last of the elements of that name or, with a number, the one at that place. */
function centreOf([selector, which]) {
  const all = (window as any).bench.deep(selector).filter((element) => !element.closest('[inert]'));
  const isNamed = (element) => (element.ariaLabel ?? element.textContent.trim()) === which;
  const found = typeof which === 'number' ? all[which] : all.findLast(isNamed);
  found?.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = found?.getBoundingClientRect() ?? {};
  return width && [x + width / 2, y + height / 2];
}

export const findButton = (page, name) =>
  until(page, `the button “${name}”`, centreOf, ['button', name]);

/** A tap that came sooner after the last one could be taken for half of a double tap. */
const DELIBERATE = 650;

export async function tap(page, name) {
  await sleep(DELIBERATE);
  await page.touchscreen.tap(...(await findButton(page, name)));
}

const KEYS = { enter: 'Enter', draw: 'Enter' };

export async function press(page, inputs) {
  for (const input of inputs) {
    if (typeof input === 'number')
      await page.touchscreen.tap(
        ...(await until(page, `cell ${input}`, centreOf, ['[part~=tile]', input])),
      );
    else await page.keyboard.press(KEYS[input] ?? input);
  }
}

const OPENERS = {
  en: ['jumpy', 'fuzzy', 'vivid', 'queue', 'mamma'],
  fr: ['avion', 'porte', 'lundi', 'table', 'chien'],
};

/**
 * The presses that win a day's puzzle. The guesses tell little, which gives the review the most to
 * do.
 */
export function winning(name, game, day, lang = 'en') {
  const deal = game.deal(day);
  if (name === 'guess')
    return [...OPENERS[lang].filter((word) => word !== deal), deal].flatMap((word) => [
      ...word,
      'enter',
    ]);
  if (name === 'squares')
    return [...Array(25).keys()].flatMap((cell) => [
      cell % 2 ? 'draw' : 'streamlinedso'[cell / 2],
      cell,
    ]);
  const { save } = playing(game, deal, Array(+deal.split(' ')[2]).fill(['?', 'enter']).flat());
  return save.moves.filter((move) => move !== '?').flatMap((word) => [...word, 'enter']);
}

export const winningToday = async (name, lang) =>
  winning(name, await open(name, lang, TODAY), TODAY, lang);
