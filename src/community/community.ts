// Sends a widget's waiting results until they are taken, and asks how everyone did.
import type { Cancel } from '../platform/platform.js';
import type { CommunityClient, CommunityLink } from '../session/community-link.js';
import {
  COUNTED,
  keep,
  markFor,
  nameOf,
  OUTBOX,
  recordAt,
  subjectOf,
  type Mark,
  type Subject,
} from '../session/outbox.js';
import type { Sentences } from '../generated/sentences/en/community.js';
import { notesOf } from './notes.js';
import { forgetClosed, redirect, sendWaiting, waitingFor } from './sending.js';
import { fetchSummary, type Outcome } from './service.js';

const MINUTE = 60_000;
/** The wait before a result is sent again doubles each time, from the first to the longest. */
const FIRST_WAIT = 5_000;
const LONGEST_WAIT = 15 * MINUTE;
/** Figures that are younger than this are not asked for again. */
const FRESH_FOR = MINUTE;

const UNCOUNTABLE = '"count" needs a "list-id", and with "word" an "issue", so no result is sent.';

class Client implements CommunityClient {
  /** The latest request for figures, unless it failed. */
  #asked?: { board: unknown; address: string; time: number };
  #wait = FIRST_WAIT;
  #cancelTimer?: Cancel;
  readonly #warnings = new Set<string>();

  constructor(
    private readonly link: CommunityLink,
    private readonly strings: Sentences,
  ) {}

  async exchange(): Promise<void> {
    const { active, address, wishes } = this.link;
    const { store, platform } = active.services;
    if (!address) return;
    const { page } = wishes();
    const { writer } = active.puzzle;
    if (page.count && writer && (!page.listId || writer.kind === 'once')) this.#warn(UNCOUNTABLE);

    forgetClosed(store, platform.clock.now());
    const subject = this.#finished;
    if (subject) redirect(store, nameOf(subject), address);
    const sent = sendWaiting(active.services, address);
    if (subject) void this.#compare(address, subject, sent.get(nameOf(subject)));

    const outcomes = await Promise.all(sent.values());
    for (const outcome of outcomes) this.#report(address, outcome);
    this.#planRetry(address, outcomes);
  }

  cancelRetry(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
  }

  /** The puzzle, if the game is over and is one that the service counts. */
  get #finished(): Subject | undefined {
    const { active, wishes } = this.link;
    return active.isOver ? subjectOf(active, wishes().page) : undefined;
  }

  #planRetry(address: string, outcomes: Outcome[]): void {
    const { store, platform } = this.link.active.services;
    if (address !== this.link.address) return;
    this.cancelRetry();
    if (this.link.isPaused || !waitingFor(store, address).length) {
      this.#wait = FIRST_WAIT;
      return;
    }
    const retryAt = Math.max(0, ...outcomes.map(({ failure }) => failure?.retryAt ?? 0));
    const wait = Math.max(this.#wait, retryAt - platform.clock.now());
    this.#cancelTimer = platform.clock.after(wait, () => {
      this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
      void this.exchange();
    });
  }

  #hasFreshFigures(address: string): boolean {
    const { play, services } = this.link.active;
    const asked = this.#asked;
    if (!asked || asked.board !== play.board || asked.address !== address) return false;
    return Math.abs(services.platform.clock.now() - asked.time) < FRESH_FOR;
  }

  /** `sending` is the request that carries this game's result, if that was waiting. */
  async #compare(address: string, subject: Subject, sending?: Promise<Outcome>): Promise<void> {
    if (!sending && this.#hasFreshFigures(address)) return;
    const { active, wishes } = this.link;
    const { store, platform } = active.services;
    const { board } = active.play;
    const asked = { board, address, time: platform.clock.now() };
    this.#asked = asked;

    let outcome = await sending;
    if (!outcome || outcome.failure?.kind === 'invalid') {
      outcome = await fetchSummary(active.services, address, subject);
      this.#report(address, outcome);
    }
    if (this.#asked !== asked || board !== this.link.active.play.board) return;
    if (outcome.failure) this.#asked = undefined;

    const mark = this.#markOf(subject);
    const isWaiting = store.get(OUTBOX + nameOf(subject)) !== null;
    const { hasDebugged } = wishes();
    const standing = { ...outcome, active, subject, address, mark, isWaiting, hasDebugged };
    this.link.show(board, notesOf(standing, this.strings));
  }

  /** A finish that left no mark gets one now, so that an erase cannot make it count again. */
  #markOf(subject: Subject): Mark {
    const { active } = this.link;
    const key = COUNTED + nameOf(subject);
    const stored = recordAt<Mark>(active.services.store, key);
    if (stored) return stored;
    const mark = markFor(active, subject);
    keep(active.services.store, key, mark);
    return mark;
  }

  #report(address: string, { failure }: Outcome): void {
    if (failure) this.#warn(`The community service at ${address} ${failure.cause}`);
  }

  #warn(text: string): void {
    if (this.#warnings.has(text)) return;
    this.#warnings.add(text);
    this.link.active.services.platform.warn(text);
  }
}

export default (link: CommunityLink, strings: Sentences): CommunityClient =>
  new Client(link, strings);
