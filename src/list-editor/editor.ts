// Takes each edit to a list: holds back one that needs the writer's consent, and can undo.
import type { ReactiveControllerHost } from 'lit';
import type { TableSentences } from './en.js';
import { askAboutDays, daysAtRisk } from './guard.js';
import type { List } from '../lists/model.js';

const UNDO_DEPTH = 50;

interface Host extends ReactiveControllerHost, EventTarget {
  list: List;
  published?: List;
  readonly strings: TableSentences;
}

export class Editor {
  readonly #host: Host;
  /** What is being typed, while it would change a day that has begun. */
  #held?: List;
  /** The list before the typing that is under way. Undo returns to it in one step. */
  #beforeTyping?: List;
  /** The last list whose changes to begun days were agreed to, and what was published then. */
  #agreed?: { list: List; published?: List };
  #earlier: List[] = [];
  #latest?: List;
  #isAsking = false;

  constructor(host: Host) {
    this.#host = host;
  }

  /** The list to draw. */
  get shown(): List {
    return this.#held ?? this.#host.list;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** Starts afresh if the page has given the host another list. Says whether it has. */
  noticeNewList(): boolean {
    if (this.#host.list === this.#latest) return false;
    this.#latest = this.#host.list;
    this.#held = undefined;
    this.#beforeTyping = undefined;
    this.#agreed = undefined;
    this.#earlier = [];
    return true;
  }

  /** Takes a keystroke. Nothing is asked until `finishTyping`. */
  type(list: List): void {
    this.#beforeTyping ??= this.#host.list;
    this.#held = this.#daysAtRisk(list).length ? list : undefined;
    if (!this.#held) this.#commit(list);
    this.#host.requestUpdate();
  }

  async finishTyping(): Promise<void> {
    const before = this.#beforeTyping;
    if (!before) return;
    this.#beforeTyping = undefined;
    const isTaken = await this.#propose(this.shown, before);
    if (!isTaken && this.#host.list !== before) this.#commit(before);
  }

  /** Takes a whole edit, asking first if need be. Says whether it was taken. */
  edit(list: List): Promise<boolean> {
    return this.#propose(list, this.#host.list);
  }

  async undo(): Promise<void> {
    const list = this.#earlier.at(-1);
    if (!list || !(await this.#isAllowed(list))) return;
    this.#earlier.pop();
    this.#commit(list);
  }

  async #propose(list: List, before: List): Promise<boolean> {
    if (this.#isAsking) return false;
    const isAllowed = await this.#isAllowed(list);
    this.#held = undefined;
    this.#host.requestUpdate();
    if (!isAllowed) return false;
    this.#earlier = [...this.#earlier, before].slice(-UNDO_DEPTH);
    this.#commit(list);
    return true;
  }

  /** A return to what readers have needs no consent, and nor does what was agreed to already. */
  #daysAtRisk(list: List): number[] {
    const { published } = this.#host;
    const days = daysAtRisk(published, list);
    const agreed = this.#agreed;
    if (!agreed || agreed.published !== published) return days;
    const sinceAgreed = new Set(daysAtRisk(agreed.list, list));
    const agreedDays = new Set(daysAtRisk(published, agreed.list));
    return days.filter((day) => sinceAgreed.has(day) || !agreedDays.has(day));
  }

  async #isAllowed(list: List): Promise<boolean> {
    const days = this.#daysAtRisk(list);
    if (!days.length) return true;
    const { list: asked, published, strings } = this.#host;
    this.#isAsking = true;
    const isYes = await askAboutDays(days, strings);
    this.#isAsking = false;
    // Another tab may have changed the list while the question was open.
    if (!isYes || this.#host.list !== asked) return false;
    this.#agreed = { list, published };
    return true;
  }

  #commit(list: List): void {
    this.#latest = list;
    this.#host.list = list;
    this.#host.dispatchEvent(new CustomEvent('list-change', { bubbles: true, detail: { list } }));
  }
}
