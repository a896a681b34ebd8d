// One tab of a real browser, whose clock and time zone the walk sets.
import { errorsOf, hostPage } from '../support/visit.js';

/** The address holds the time and the attributes, so that a reload keeps both. */
const SCRIPT = `<script>
  const query = () => new URLSearchParams(location.search);
  Date.now = () => Number(query().get('now'));
  for (const name of ['game', 'day']) document.querySelector('five-letters').setAttribute(name, query().get(name) ?? '');
</script>`;

export const PAGES = { 'soak.html': hostPage(`<five-letters debug></five-letters>${SCRIPT}`) };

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
  const scores = Object.entries(localStorage).map(([key, value]) => [
    key,
    JSON.parse(value).scores ?? [],
  ]);
  return { ...game.state, stats: game.stats, stored: Object.fromEntries(scores) };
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

const CLICKS = {
  draw: [['[part~=draw]', 0]],
  'give up': [
    ['button', 'Give up'],
    ['button', 'Really give up?'],
  ],
  again: [['button', 'Play again']],
};

export async function openTab(context, url) {
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  const onGame = (use, argument?) => page.locator('five-letters').evaluate(use, argument);

  return {
    errors: errorsOf(page),
    /** The page's attributes, and what it showed when last checked. */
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

    async go(asked, now) {
      Object.assign(this, { asked, shown: undefined });
      await page.goto(`${url}soak.html?${new URLSearchParams({ ...asked, now })}`);
    },

    async reload() {
      this.shown = undefined;
      await page.reload();
    },

    /** The player comes back to the tab, with nothing in focus. The browser has had time to collect its garbage. */
    async wake(now) {
      await page.requestGC();
      await page.evaluate(
        (query) => {
          history.replaceState(null, '', `?${query}`);
          (document.activeElement as HTMLElement).blur();
          dispatchEvent(new Event('focus'));
        },
        `${new URLSearchParams({ ...this.asked, now })}`,
      );
    },

    async press(key) {
      const clicks = typeof key === 'number' ? [['[part~=tile]', key]] : CLICKS[key];
      if (!clicks) return page.keyboard.press(key);
      for (const each of clicks) await page.evaluate(click, each);
    },
  };
}
