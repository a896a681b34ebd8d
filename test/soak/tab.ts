// One tab of a real browser, whose clock and time zone the walk sets.
import { errorsOf, hostPage } from '../support/visit.js';

/** The address holds the time, the series and any `day`, so that a reload keeps them. */
export function pagesFor(allSeries) {
  const script = `<script>
    const query = () => new URLSearchParams(location.search);
    Date.now = () => Number(query().get('now'));
    const { attributes } = ${JSON.stringify(allSeries)}[query().get('series')];
    for (const [name, value] of Object.entries({ ...attributes, day: query().get('day') }))
      document.querySelector('five-letters').setAttribute(name, value);
  </script>`;
  return { 'soak.html': hostPage(`<five-letters debug></five-letters>${script}`) };
}

async function read() {
  if (!customElements.get('five-letters'))
    throw new Error('The game is not defined. Is the site built?');
  const game = document.querySelector<any>('five-letters');
  await Promise.race([
    game.ready,
    new Promise((_, reject) =>
      setTimeout(reject, 60_000, new Error('The game never became ready.')),
    ),
  ]);
  const { state, stats } = game;
  const stored = Object.entries(localStorage).map(([key, value]) => {
    const { scores = [], clued = false } = JSON.parse(value);
    // A writer's key ends with a hash of the word, which a walk never corrects.
    return [key.replace(/(-\w+\.\d+)\.\w+$/, '$1'), { scores, clued }];
  });
  const { earlier = [] } = JSON.parse(localStorage[`five.squares.en.${state.day}`] ?? '{}');
  const grids = [...earlier.map(({ moves }) => moves.split(' ')), state.moves];
  return {
    ...state,
    turn: state.issue ?? state.day,
    stats,
    stored: Object.fromEntries(stored),
    grids: grids.filter((moves) => moves.length === 25),
  };
}

async function click([selector, which]) {
  const deep = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? deep(each.shadowRoot) : []),
    ]);
  for (let tries = 0; tries < 1000; tries++) {
    const all = deep(document).filter((each) => each.matches(selector));
    const found =
      typeof which === 'number'
        ? all[which]
        : all.find(({ textContent }) => textContent.trim() === which);
    if (found) return found.click();
    await new Promise((resume) => setTimeout(resume, 10));
  }
  throw new Error(`There is no ${selector} ${which} to click.`);
}

const GIVE_UP = [
  ['button', 'Give up'],
  ['button', 'Really give up?'],
];

const CLICKS = {
  draw: [['[part~=draw]', 0]],
  'give up': GIVE_UP,
  'give up from the menu': [['[aria-label=Menu]', 0], ...GIVE_UP],
  clue: [['button', 'Show the clue']],
  again: [['button', 'Play again']],
  next: [['button', 'Next word']],
};

export async function openTab(context, url) {
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  const onGame = (use, argument?) => page.locator('five-letters').evaluate(use, argument);

  return {
    errors: errorsOf(page),
    /** The page's series and its name, any turn that it asks for, and what it last showed. */
    name: undefined,
    series: undefined,
    asked: undefined,
    shown: undefined,
    read: () => page.evaluate(read),
    setZone: (timezoneId) => cdp.send('Emulation.setTimezoneOverride', { timezoneId }),
    close: () => page.close(),
    backUp: () => onGame((game) => game.exportData()),
    /** Gives the reason, if the backup is refused. */
    restore: (text) =>
      onGame((game, given) => game.importData(given).catch(({ message }) => message), text),
    wipe: () => page.evaluate(() => localStorage.clear()),

    queryAt(now) {
      return `?${new URLSearchParams({ series: this.name, day: this.asked ?? '', now })}`;
    },

    async go(name, series, asked, now) {
      Object.assign(this, { name, series, asked, shown: undefined });
      await page.goto(`${url}soak.html${this.queryAt(now)}`);
    },

    async reload() {
      this.shown = undefined;
      await page.reload();
    },

    /** The player comes back to the tab, with nothing in focus and the garbage collected. */
    async wake(now) {
      await page.requestGC();
      await page.evaluate((query) => {
        history.replaceState(null, '', query);
        (document.activeElement as HTMLElement).blur();
        dispatchEvent(new Event('focus'));
      }, this.queryAt(now));
    },

    async press(key) {
      const clicks = typeof key === 'number' ? [['[part~=tile]', key]] : CLICKS[key];
      if (!clicks) return page.keyboard.press(key);
      for (const each of clicks) await page.evaluate(click, each);
    },
  };
}
