// Takes each edit to a list: refuses one that is too large, asks about one that needs the writer's
// consent, and can undo.
import type { ReactiveControllerHost } from 'lit';
import type { Alphabet } from '../languages/letters.js';
import type { List } from '../lists/model.js';
import { limitPassed } from '../lists/write.js';
import { daysAtRisk, nameDays } from './begun-days.js';
import { ask } from './question.js';
import { sentencesIn } from './wording.js';

const UNDO_DEPTH = 50;

/** Typing is taken when it has paused for this many milliseconds. */
const PAUSE = 400;

/** To take a longer list would hold up the next key, so it waits until the cell is left. */
const MOST_ROWS_AT_A_PAUSE = 1000;

/** Leaves room in a saved file for a series' title, colours and rewards. */
const LARGE_SETTINGS = { room: 'x'.repeat(8000) };

interface Host extends ReactiveControllerHost, EventTarget {
  list: List;
  published?: List;
  alphabet: Alphabet;
  lang: string;
}

export class EditHistory {
  readonly #host: Host;
  /** What has been typed and not yet taken. */
  #typed?: List;
  #pause?: ReturnType<typeof setTimeout>;
  /** The list before the typing that is under way. Undo returns to it in one step. */
  #beforeTyping?: List;
  /** The last list whose changes to begun days were agreed to, and what was published then. */
  #agreed?: { list: List; published?: List };
  #earlier: List[] = [];
  #latest?: List;
  #isAsking = false;
  /** The limit for which the last edit was refused. */
  refusal: ReturnType<typeof limitPassed>;

  constructor(host: Host) {
    this.#host = host;
  }

  /** The list to draw. */
  get shown(): List {
    return this.#typed ?? this.#host.list;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** Starts afresh if the page has given the host other rows. Says whether it has. */
  noticeNewList(): boolean {
    if (this.#host.list.rows === this.#latest?.rows) return false;
    this.#latest = this.#host.list;
    this.#typed = this.#beforeTyping = this.#agreed = this.refusal = undefined;
    this.#earlier = [];
    return true;
  }

  /** Takes a keystroke. Nothing is checked or drawn, so it costs the same in a list of any length. */
  type(list: List): void {
    this.#beforeTyping ??= this.#host.list;
    this.#typed = list;
    clearTimeout(this.#pause);
    if (list.rows.length <= MOST_ROWS_AT_A_PAUSE) this.#pause = setTimeout(this.takeTyping, PAUSE);
  }

  /** Takes what has been typed so far, if there is nothing to ask or to refuse. */
  readonly takeTyping = (): void => {
    const list = this.#typed;
    if (list && !this.#limitPassed(list) && !this.#daysAtRisk(list).length) this.#commit(list);
  };

  async finishTyping(): Promise<void> {
    const before = this.#beforeTyping;
    if (!before) return;
    this.#beforeTyping = undefined;
    const { rows } = this.#host.list;
    const isTaken = await this.edit(this.shown, before);
    // Part of a refused word may have been taken at a pause.
    if (!isTaken && this.#host.list.rows === rows && rows !== before.rows) this.#commit(before);
  }

  /** Takes a whole edit, asking first if need be. Says whether it was taken. */
  async edit(list: List, before = this.#host.list): Promise<boolean> {
    if (this.#isAsking) return false;
    this.refusal = this.#limitPassed(list);
    const isAllowed = !this.refusal && (await this.#isAllowed(list));
    this.#typed = undefined;
    this.#host.requestUpdate();
    if (!isAllowed) return false;
    this.#earlier = [...this.#earlier, before].slice(-UNDO_DEPTH);
    this.#commit(list);
    return true;
  }

  async undo(): Promise<void> {
    const list = this.#earlier.at(-1);
    if (!list || !(await this.#isAllowed(list))) return;
    this.#earlier.pop();
    this.#commit(list);
  }

  /** A list that came here too large can still be cut down. */
  #limitPassed(list: List): ReturnType<typeof limitPassed> {
    const limit = limitPassed(list, LARGE_SETTINGS);
    const isShrinking =
      limit && JSON.stringify(list).length < JSON.stringify(this.#host.list).length;
    return isShrinking ? undefined : limit;
  }

  /** A return to what readers have needs no consent, and nor does what was agreed to already. */
  #daysAtRisk(list: List): number[] {
    const { published, alphabet } = this.#host;
    const days = daysAtRisk(published, list, alphabet);
    const agreed = this.#agreed;
    if (!agreed || agreed.published !== published) return days;
    const sinceAgreed = new Set(daysAtRisk(agreed.list, list, alphabet));
    const agreedDays = new Set(daysAtRisk(published, agreed.list, alphabet));
    return days.filter((day) => sinceAgreed.has(day) || !agreedDays.has(day));
  }

  async #isAllowed(list: List): Promise<boolean> {
    const days = this.#daysAtRisk(list);
    if (!days.length) return true;
    const { list: asked, published, lang } = this.#host;
    this.#isAsking = true;
    const isYes = await ask({ ...sentencesIn(lang).begunDays, items: nameDays(days, lang) });
    this.#isAsking = false;
    // Another tab may have changed the list while the question was open.
    if (!isYes || this.#host.list.rows !== asked.rows) return false;
    this.#agreed = { list, published };
    return true;
  }

  #commit(list: List): void {
    this.#typed = undefined;
    this.#latest = list;
    this.#host.list = list;
    this.#host.dispatchEvent(new CustomEvent('list-change', { bubbles: true, detail: { list } }));
  }
}
