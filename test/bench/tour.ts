// A tour of one game, as named steps: a whole puzzle, every panel, a restore, and the other puzzles
// in the menu.
import { setTimeout as sleep } from 'node:timers/promises';
import { findButton, press, tap, until, untilStatus, winningToday } from './hands.js';

/** Longer than any pause that the game makes between two slices of its work. */
const QUIET = 300;

const sentences = async (section, lang) =>
  (await import(`../../src/generated/sentences/${lang}/${section}.js`)).default;

const isLoaded = (loading) =>
  !(window as any).bench.deep('[role=status]').some(({ textContent }) => textContent === loading);
const shows = (text) =>
  (window as any).bench
    .deep('h3, [part~=message]')
    .some(({ textContent }) => textContent.startsWith(text));

export async function tourOf(game, lang) {
  const [strings, own, backup] = await Promise.all(
    ['common', game, 'backup'].map((section) => sentences(section, lang)),
  );
  const inputs = await winningToday(game, lang);
  const { menu, statistics, settings, help, archive } = strings.panels;

  const taps =
    (...names) =>
    async (page) => {
      for (const name of names) await tap(page, name);
      await until(page, `“${names.at(-1)}” to load`, isLoaded, strings.loading);
      await sleep(QUIET);
    };
  const panel =
    (...names) =>
    async (page) => {
      await taps(...names)(page);
      await tap(page, strings.close);
    };

  async function finish(page) {
    await press(page, inputs.slice(-1));
    await findButton(page, strings.share);
    if (game === 'squares')
      await until(page, 'the best grid', shows, own.bestFound({ score: 0 }).split('0')[0]);
    await sleep(QUIET);
  }

  /** Into an erased history, so that every save is written. */
  async function restore(page) {
    await page.evaluate(
      async () =>
        void ((window as any).code = await document
          .querySelector<any>('five-letters')
          .exportData()),
    );
    await tap(page, backup.erase);
    await tap(page, backup.yes);
    await until(page, 'the history to be erased', shows, backup.erased);
    await page.evaluate(() =>
      document.querySelector<any>('five-letters').importData((window as any).code),
    );
    await untilStatus(page, 'won');
    await tap(page, strings.close);
  }

  const steps = {
    play: (page) => press(page, inputs.slice(0, -1)),
    finish,
    share: taps(strings.share),
    ...(game === 'guess' && { review: panel(own.review), challenge: panel(menu, own.challenge) }),
    statistics: panel(statistics),
    help: panel(menu, help),
    archive: panel(menu, archive),
    settings: taps(settings),
    backup: taps(strings.backUp),
    restore,
    practice: taps(menu, strings.practice),
    ...(game === 'guess' && {
      weekend: taps(menu, own.editions.weekend),
      theme: taps(menu, own.editions.food),
    }),
  };
  return Object.entries(steps);
}
