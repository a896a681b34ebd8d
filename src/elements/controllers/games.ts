// Holds several games in one box. The session is only ever asked for the one whose tab is open.
import type { ReactiveController } from 'lit';
import { hash } from '../../engine/random.js';
import {
  DEFAULT_GAME,
  gameNamed,
  MANIFESTS,
  type GameName,
  gamesNamed,
} from '../../games/catalogue.js';
import type { Store } from '../../platform/store.js';
import type { PageOptions } from '../../session/options.js';
import { begunSave, isOrdinary, namedDay, ordinarySave, todayIn, type Tab } from '../day-set.js';
import type { GameHost } from './host.js';

interface GamesHost extends GameHost {
  game: string;
}

/** What the templates know of the games in the box. */
export interface GameSet {
  /** Empty unless there are two or more. */
  tabs: Tab[];
  open: GameName;
  /** The day whose set this is. */
  day: number;
  choose(game: GameName): void;
}

interface Services {
  /** Where the saves of a page's puzzles are. */
  storeFor(page: PageOptions): Store;
  tabStore: Store;
  onTab(game: GameName): void;
}

/** After any of these, a save may have changed or the day may be another. */
const CHANGES = ['fl-ready', 'fl-move', 'storage', 'five-storage', 'visibilitychange', 'pageshow'];

const gamesOf = ({ games }: PageOptions): GameName[] =>
  gamesNamed(games).filter((game) => game !== undefined);

const playsChallenges = (game: GameName): boolean => MANIFESTS[game].options.includes('challenge');

/** Where this browser tab remembers something about this page. */
const storageKeyOf = (subject: string): string =>
  `five.tab.${hash(`${location.pathname} ${subject}`).toString(36)}`;

/** Where it remembers which game is open. */
const tabKeyOf = ({ games }: PageOptions): string => storageKeyOf(`${games}`);

export class GamesController implements ReactiveController {
  set?: GameSet;
  #page: PageOptions = {};
  /** The keys of saves that only an open game could name, by `#puzzleOf`. */
  readonly #saveKeys = new Map<string, string>();

  constructor(
    private readonly host: GamesHost,
    private readonly services: Services,
  ) {
    host.addController(this);
  }

  /** Takes the page's options, and gives them back with the game of the open tab. */
  withOpenGame(page: PageOptions): PageOptions {
    const games = gamesOf(page);
    const first = games.length > 1 && !this.host.hasUpdated && this.#firstTab(page);
    if (first) this.host.game = first;
    const game = first || page.game;
    const named = gameNamed(game);
    const isLeftOut = named && games.length > 0 && !games.includes(named);
    this.#page = { ...page, game: isLeftOut ? games[0] : game };
    if (page.games || this.set) this.#read();
    return this.#page;
  }

  /** Learns where the page's own puzzle is saved. Called when a puzzle has opened. */
  noteOpened(): void {
    const { saveKey } = this.host.snapshot;
    if (!this.set || !saveKey) return;
    const puzzle = this.#puzzleOf(this.set.open);
    this.#saveKeys.set(puzzle, saveKey);
    // A reload may return to another tab, and this one must still say how it stands.
    if (!this.#page.preview) this.services.tabStore.write(puzzle, saveKey);
  }

  /** Opens the tab of the game that plays challenges, if there is one. */
  openChallenges(): void {
    const game = gamesOf(this.#page).find(playsChallenges);
    if (game && game !== this.set?.open && !this.#page.hasNoChallenges) this.#choose(game);
  }

  hostConnected(): void {
    for (const type of CHANGES) addEventListener(type, this.#refresh, true);
  }

  hostDisconnected(): void {
    for (const type of CHANGES) removeEventListener(type, this.#refresh, true);
  }

  /** The tab that wins over `game`: the one before a reload, or that of a challenge. */
  #firstTab(page: PageOptions): string | undefined {
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const isResumed = visit?.type === 'reload' || visit?.type === 'back_forward';
    const resumed = isResumed ? this.services.tabStore.get(tabKeyOf(page)) : undefined;
    return resumed ?? (page.challenge && gamesOf(page).find(playsChallenges));
  }

  readonly #refresh = (): void => {
    if (this.set) this.#read();
  };

  readonly #choose = (game: GameName): void => {
    const { session, snapshot } = this.host;
    if (game === this.set?.open) {
      // The open tab is the way back from practice, the archive or a panel.
      return snapshot.saveKey ? session.closePanel() : session.run({ type: 'go-home' });
    }
    this.host.game = game;
    this.services.onTab(game);
  };

  /** Names what the page asks of one game today. */
  #puzzleOf(game: GameName): string {
    const page = this.#page;
    return storageKeyOf(JSON.stringify([{ ...page, game, challenge: '' }, todayIn(page.timeZone)]));
  }

  #tabOf(game: GameName): Tab {
    const store = this.services.storeFor(this.#page);
    if (isOrdinary(game, this.#page)) return { game, save: ordinarySave(game, this.#page, store) };
    const puzzle = this.#puzzleOf(game);
    const key = this.#saveKeys.get(puzzle) ?? this.services.tabStore.get(puzzle);
    return { game, save: key === null ? undefined : begunSave(store, key) };
  }

  #read(): void {
    const page = this.#page;
    const games = gamesOf(page);
    const tabs = games.length > 1 ? games.map((game) => this.#tabOf(game)) : [];
    const open = gameNamed(page.game) ?? DEFAULT_GAME;
    const day = namedDay(page) ?? todayIn(page.timeZone);
    const isNewTab = tabs.length > 0 && open !== this.set?.open;
    if (isNewTab && !page.preview) this.services.tabStore.write(tabKeyOf(page), open);
    this.set = page.games ? { tabs, open, day, choose: this.#choose } : undefined;
    this.host.requestUpdate();
  }
}
