// With ten years of history: from a tap on Statistics, once the network is quiet, to the painted
// figures; and how much text is stored.
import { decade } from './decade.js';
import { interleaved, median, spread, under } from './figures.js';
import { tap, until, untilStatus } from './hands.js';
import { GAMES } from './pages.js';
import { TODAY, visit } from './rig.js';

/** The panel is open when it shows the number of games played. */
function watch(played) {
  const { bench } = window as any;
  const hasFigure = ({ shadowRoot }) =>
    shadowRoot?.textContent.replaceAll(',', '').includes(played);
  const look = (since) =>
    requestAnimationFrame(async () => {
      if (bench.deep('fl-stats').some(hasFigure)) bench.took = (await bench.painted()) - since;
      else look(since);
    });
  addEventListener('click', ({ timeStamp }) => look(timeStamp), { capture: true, once: true });
}

const opening = ({ game, history }) =>
  visit({ throttled: false, history }, async ({ page, go }) => {
    await go(`${game}-en.html`);
    await untilStatus(page, 'playing');
    await page.evaluate(watch, `${TODAY}`);
    await tap(page, 'Statistics');
    const time = await until(page, `${TODAY} games played`, 'bench.took');
    return {
      time,
      stored: await page.evaluate(() => Object.entries(localStorage).flat().join('').length),
    };
  });

export async function benchStats(runs) {
  const history = await decade();
  const results = await interleaved(
    runs,
    GAMES.map((game) => ({ game, history })),
    opening,
  );
  const saves = `${Object.keys(history).length.toLocaleString('en')} saves, keys included`;
  return [
    ...GAMES.map((game, index) => {
      const times = results[index].map(({ time }) => time);
      return under(
        `Statistics open, ten years, unthrottled: ${game}`,
        median(times),
        'ms',
        50,
        spread(times),
      );
    }),
    under('Stored text, ten years', results[0][0].stored, 'characters', 1_500_000, saves),
  ];
}
