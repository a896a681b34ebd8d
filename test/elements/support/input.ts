// A player's hands: real keys and clicks through the browser's driver, and quicker made-up ones
// where the input is not the subject.
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { nextTask, until } from './page.js';
import { focus, focused, has, key, one, parts } from './roles.js';

export const type = (text) => sendKeys({ type: text });

export async function press(...keys) {
  for (const name of keys) await sendKeys({ press: name });
}

export async function typeWord(word) {
  await type(word);
  await press('Enter');
}

export function click(element) {
  element.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = element.getBoundingClientRect();
  return sendMouse({
    type: 'click',
    position: [Math.round(left + width / 2), Math.round(top + height / 2)],
  });
}

/**
 * A key that no driver can send in every browser, such as `é` or a held one. Says whether the
 * browser would still act on it.
 */
export async function strike(name, more = {}) {
  const isLeft = focused().dispatchEvent(
    new KeyboardEvent('keydown', {
      key: name,
      bubbles: true,
      composed: true,
      cancelable: true,
      ...more,
    }),
  );
  await nextTask();
  return isLeft;
}

const awaitsWords = ({ snapshot }: any) => snapshot.flash === snapshot.strings.waitingForWords;

/** Activates a control as assistive technology does, with no pointer, and lets any move be judged. */
export async function activate(element) {
  element.click();
  await nextTask();
  await until(() => ![...document.querySelectorAll('five-letters')].some(awaitsWords));
}

export const push = (game, name) => activate(one(game, 'button', name));

/** Focuses a button and works it, as Tab and Enter would. */
export function use(game, name) {
  one(game, 'button', name).focus();
  return push(game, name);
}

export async function tabStops(count) {
  const stops: string[] = [];
  while (stops.length < count) {
    await press('Tab');
    stops.push(focus());
  }
  return stops;
}

export async function spell(game, letters) {
  for (const letter of letters) await activate(key(game, letter));
}

export async function play(game, ...words) {
  for (const word of words) {
    await spell(game, word);
    await push(game, /^(Enter|Entrée)$/);
  }
}

/** Pushes buttons in turn, and gives the panel that the last one opens, once it has loaded. */
export async function openPanel(game, ...buttons) {
  for (const name of buttons) await push(game, name);
  await until(
    () => parts(game, 'panel').length > 0 && !has(game, 'status', /^(Loading|Chargement)…$/),
  );
  return parts(game, 'panel')[0];
}

export const closePanel = (game) => push(parts(game, 'panel')[0], /^(Close|Fermer)$/);

/** Opens another puzzle from the menu. */
export async function pick(game, entry) {
  await push(await openPanel(game, 'Menu'), entry);
  await game.ready;
  await nextTask();
}

export async function flip(game, setting) {
  await activate(one(await openPanel(game, /^(Settings|Réglages)$/), 'switch', setting));
  await closePanel(game);
}

export async function choose(select, label) {
  select.selectedIndex = [...select.options].findIndex(({ text }) => text === label);
  select.dispatchEvent(new Event('change', { bubbles: true }));
  await nextTask();
}

export async function fill(field, text) {
  field.value = text;
  field.dispatchEvent(new Event('input', { bubbles: true }));
  await nextTask();
}
