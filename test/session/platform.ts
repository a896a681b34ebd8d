// A platform for sessions in Node: a clock that the test moves, storage in memory, real extras.
import { Store } from '../../src/platform/store.js';
import { GameSession } from '../../src/session/game-session.js';
import { session as sessionsLater } from '../../src/session/later/later.js';
import { openGame } from '../../src/session/open.js';
import { inReadersLanguage, servicesFor } from '../../src/session/services.js';
import { extra } from '../games/support.js';

// The device's own day decides when a remembered place is forgotten.
process.env.TZ = 'UTC';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

/** Monday 3 August 2026. */
export const TODAY = 214;

/** An instant of a day in UTC, which is the time zone of every widget here unless it names one. */
export const at = (day, hours = 12, minutes = 0) => Date.UTC(2026, 0, 1 + day, hours, minutes);

let loadsUnderWay = 0;

/** Lets every promise and every load of an extra finish. */
async function settled() {
  for (let quiet = 0; quiet < 3; quiet = loadsUnderWay ? 0 : quiet + 1) {
    await new Promise((resolve) => setImmediate(resolve));
  }
}

function fakeClock(start) {
  const timers = new Set<any>();
  const idleJobs: any[] = [];
  const clock = {
    time: start,
    timers,
    now: () => clock.time,
    after(delay, run) {
      const timer = { due: clock.time + delay, run };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    whenIdle: (job) => idleJobs.push(job),
    pause: async () => {},
    async inSlices(items, visit) {
      for (const item of items) visit?.(item);
    },
    /** Runs the idle jobs, and those that they lead to. */
    async idle() {
      for (await settled(); idleJobs.length; await settled()) idleJobs.shift()();
    },
    /** Moves to an instant with the page awake, so that timers fire on the way. */
    async runTo(time) {
      for (;;) {
        await clock.idle();
        const [next] = [...timers].filter(({ due }) => due <= time).sort((a, b) => a.due - b.due);
        clock.time = next ? Math.max(clock.time, next.due) : time;
        if (!next) return;
        timers.delete(next);
        next.run();
      }
    },
  };
  return clock;
}

function fakeStorage(values = {}) {
  const counts = { reads: 0, writes: 0 };
  const storage = Object.create({
    getItem: (key) => (counts.reads++, Object.hasOwn(storage, key) ? storage[key] : null),
    setItem: (key, value) => (counts.writes++, (storage[key] = value)),
    key: (index) => Object.keys(storage)[index],
    get length() {
      return Object.keys(storage).length;
    },
    removeItem: (key) => (counts.writes++, delete storage[key]),
  });
  return { storage: Object.assign(storage, values), counts };
}

function fakeFolder() {
  // The extra `later` also draws, which needs a browser.
  const arrived = new Map([['later', { session: sessionsLater }]]);
  async function load(name) {
    if (arrived.has(name)) return arrived.get(name);
    loadsUnderWay++;
    arrived.set(name, await extra(name).finally(() => loadsUnderWay--));
    return arrived.get(name);
  }
  const peek = (name) => arrived.get(name);
  return { present: true, load, peek, quietly: (job) => job().catch(() => {}) };
}

export function fakePlatform({ now = at(TODAY), stored = {} } = {}) {
  const { storage, counts } = fakeStorage(stored);
  const copied: string[] = [];
  const copy = async (text) => (copied.push(text), 'copied');
  const warnings: string[] = [];
  const links: object[] = [];
  let draws = 0;
  const folder = fakeFolder();
  return {
    clock: fakeClock(now),
    store: new Store(() => storage),
    tabStore: new Store(),
    pagePath: () => '/post',
    random: () => (++draws * 0.618_033_988_75) % 1,
    randomId: () => crypto.randomUUID(),
    extrasAt: () => folder,
    webAddress: (text) => (/^https?:\/\//.test(text) ? new URL(text).href : undefined),
    issueLink: (attributes) => (links.push(attributes), 'https://blog.example/post'),
    share: copy,
    copy,
    reloadIfOutdated: () => {},
    warn: (message) => warnings.push(message),
    warnings,
    links,
    storage,
    counts,
    copied,
    folder,
  } as any;
}

/** Puts a widget on a page, and gives a player's ways of using it. */
export async function visit(platform, options = {}) {
  const snapshots: any[] = [];
  const events: any[] = [];
  const session = new GameSession(platform, {
    onSnapshot: (snapshot) => snapshots.push(snapshot),
    onEvent: (event) => events.push(event),
  });
  const page = { timeZone: 'UTC', ...options };
  const player = {
    platform,
    session,
    snapshots,
    events,
    get screen(): any {
      return session.snapshot;
    },
    get state() {
      return session.publicState(true);
    },
    get stats() {
      return session.stats();
    },
    /** The buttons that can be pressed now. */
    get buttons(): any[] {
      const { panel, board, standby } = player.screen;
      if (panel) return panel.body.entries ?? panel.body.buttons ?? [];
      if (!board) return standby.buttons;
      if (board.result) return [board.result.share, ...board.result.buttons];
      return board.wayBack ? [...board.buttons, board.wayBack] : board.buttons;
    },
    get labels() {
      return player.buttons.map(({ label }) => label);
    },
    async press(...inputs) {
      for (const input of inputs) session.press(input);
      session.finishReveal(Infinity);
      await platform.clock.idle();
    },
    play: (...words) => player.press(...words.flatMap((word) => [...word, 'enter'])),
    win: () => player.play(player.state.puzzle.answer),
    async run(command) {
      session.run(command);
      await platform.clock.idle();
    },
    open: (name) => player.run({ type: 'open-panel', name, title: name }),
    async push(label) {
      const button = player.buttons.find((each) => each.label === label);
      if (!button) throw new Error(`No "${label}" among: ${player.labels.join(', ')}`);
      await player.run(button.command);
    },
    async pick(label) {
      await player.open('menu');
      await player.push(label);
    },
    /** Loads the page again, at another instant if one is given. */
    reload(time = platform.clock.time) {
      session.disconnect();
      platform.clock.time = time;
      return visit(platform, options);
    },
  };
  session.connect();
  session.configure(page);
  await platform.clock.idle();
  return player;
}

/** Opens a puzzle from a store, with no session around it. */
export async function openFrom(store, options) {
  return openGame(
    options,
    await inReadersLanguage(
      servicesFor(options, fakePlatform({ now: Date.now() }), store),
      options,
    ),
  );
}
