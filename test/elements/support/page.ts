// Puts widgets on a page with empty storage, a known date and no motion, and puts the page back
// after each test.
import { expect, fixture, fixtureCleanup } from '@open-wc/testing';
import '../../../src/five-letters.js';
import { under } from './roles.js';

/** Monday 3 August 2026. */
export const TODAY = 214;

const EVENTS = ['fl-ready', 'fl-move', 'fl-refuse', 'fl-end', 'fl-share'];
const realMatchMedia = matchMedia.bind(window);
const undo: (() => void)[] = [];
let errors: string[] = [];

export const afterTest = (act) => void undo.push(act);

/** Replaces a property until the test ends. */
export function replace(owner, name, value) {
  const old = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  afterTest(() => (old ? Object.defineProperty(owner, name, old) : delete owner[name]));
}

/** Listens until the test ends. */
export function listen(target, type, listener, options?) {
  target.addEventListener(type, listener, options);
  afterTest(() => target.removeEventListener(type, listener, options));
}

/** Stops the clock at local noon of a day. */
export const setDay = (day) => replace(Date, 'now', () => +new Date(2026, 0, 1 + day, 12));

/** Only Chromium's driver can emulate the preference itself. */
export const setMotion = (isWelcome) =>
  replace(window, 'matchMedia', (query) =>
    realMatchMedia(query.includes('reduced-motion') ? (isWelcome ? 'not all' : 'all') : query),
  );

/** The widgets' events from now on, as the document hears them. */
export function record() {
  const events: CustomEvent[] = [];
  for (const type of EVENTS) listen(document, type, (event) => events.push(event));
  return events;
}

export const types = (events) => events.map(({ type }) => type);

/** The texts that reach the clipboard from now on. */
export function clipboard() {
  const texts: string[] = [];
  replace(navigator, 'share', undefined);
  replace(navigator, 'clipboard', { writeText: async (text) => void texts.push(text) });
  return texts;
}

/** Lets whatever is already queued run. A message, unlike a timer, is never delayed. */
export const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** Waits until a check neither throws nor gives `false`, and fails with its last complaint. */
export async function until(check) {
  for (const start = performance.now(); ; await new Promise((resolve) => setTimeout(resolve, 10))) {
    try {
      const value = check();
      if (value === false) throw new Error(`Never true: ${check}`);
      return value;
    } catch (error) {
      if (performance.now() - start > 10_000) throw error;
    }
  }
}

export const widgetsIn = (root): any[] =>
  under(root).filter(({ localName }) => localName === 'five-letters');

/** Adds markup to the page, and gives its wrapper once every widget in it is ready. */
export async function page(markup): Promise<HTMLElement> {
  const wrapper = await fixture<HTMLElement>(`<div>${markup}</div>`);
  await Promise.all(widgetsIn(wrapper).map((game) => game.ready));
  return wrapper;
}

export const mount = async (attributes = ''): Promise<any> =>
  (await page(`<five-letters ${attributes}></five-letters>`)).firstElementChild;

/** A new widget in the place of all others, as after a reload. */
export function remount(attributes = '') {
  fixtureCleanup();
  return mount(attributes);
}

/** Sets attributes, or removes those that are `null`, and waits for the puzzle. */
export async function change(game, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) game.removeAttribute(name);
    else game.setAttribute(name, value);
  }
  await game.ready;
}

beforeEach(() => {
  errors = [];
  localStorage.clear();
  sessionStorage.clear();
  document.body.style.margin = '0';
  scrollTo(0, 0);
  setDay(TODAY);
  setMotion(false);
  listen(window, 'error', ({ message }) => errors.push(message));
  listen(window, 'unhandledrejection', ({ reason }) => errors.push(`${reason}`));
});

afterEach(() => {
  fixtureCleanup();
  while (undo.length) undo.pop()!();
  expect(errors, 'uncaught errors').to.eql([]);
});
