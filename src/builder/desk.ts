// The builder's one state, and everything that changes it.
import { dayAt, isoDate } from '../engine/calendar.js';
import { fold } from '../engine/fold.js';
import { MAX_VEILED_BYTES } from '../lists/read.js';
import type { SiteSettings } from '../site/site-settings.js';
import { sourceAddress } from './design.js';
import type { EmailChoice } from './email.js';
import type { Sentences } from './en.js';
import { fetchFile } from './fetch-file.js';
import type { Note } from './notes.js';
import { onlineList, timingOfFile, type OnlineFile, type OnlineList } from './online-list.js';
import { hasWords, newPuzzle, sourceOf, type Fields, type Puzzle } from './puzzle.js';
import type { Shelf } from './shelf.js';
import { filledRows, type List } from '../lists/model.js';

export const today = (): number => dayAt(Date.now());

/** What is on show about the open puzzle, and is not remembered. */
interface Passing {
  email: EmailChoice;
  previewDate?: string;
  /** The row that the preview shows, in a sequence. */
  previewIssue?: number;
  /** Only the game knows which words a ladder can end on, so this is what the preview said. */
  refusedTarget?: { choice: string; text: string };
  /** The button that was pressed last, and whether its copying worked. */
  copied?: { button: string; isDone: boolean };
  reopenNote?: Note;
  siteNote?: Note;
}

interface Surroundings {
  shelf: Shelf;
  /** What a first puzzle starts with. */
  firstFields: Partial<Fields>;
  strings(): Sentences;
  draw(): void;
}

export class Desk {
  puzzle!: Puzzle;
  /** The list that readers may have: the one that was last copied, saved or opened. */
  published?: List;
  passing: Passing = { email: {} };
  /** Every puzzle that is remembered. The open one may be newer than its copy here. */
  remembered: Puzzle[] = [];
  isStorageFailing = false;
  /** The site.json beside this page. */
  site?: SiteSettings;

  readonly #surroundings: Surroundings;
  #file?: OnlineFile;
  #online?: OnlineList & { inputs: unknown[] };

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
    const { shelf, firstFields } = surroundings;
    this.#show(shelf.current() ?? newPuzzle(firstFields, today()));
  }

  get strings(): Sentences {
    return this.#surroundings.strings();
  }

  /** The list of the file online. It is read again only when something that it rests on changes. */
  get online(): OnlineList | undefined {
    const { fields, list } = this.puzzle;
    if (sourceOf(fields) !== 'words-src') return undefined;
    const file = this.#file?.address === sourceAddress(fields) ? this.#file : undefined;
    const inputs = [file, list, this.strings];
    if (!this.#online?.inputs.every((input, index) => input === inputs[index])) {
      this.#online = { ...onlineList(file, list, this.strings), inputs };
    }
    return this.#online;
  }

  /** The list that readers would get. */
  get list(): List {
    return this.online?.list ?? this.puzzle.list;
  }

  /** The open puzzle, then the other remembered ones. */
  get puzzles(): Puzzle[] {
    return [this.puzzle, ...this.remembered.filter(({ key }) => key !== this.puzzle.key)];
  }

  tell(passing: Partial<Passing>): void {
    this.passing = { ...this.passing, ...passing };
    this.#surroundings.draw();
  }

  setFields(changes: Partial<Fields>): void {
    this.#store({ ...this.puzzle, fields: { ...this.puzzle.fields, ...changes } });
    if (changes.source || changes.game) void this.loadOnline();
  }

  setList(list: List): void {
    this.#store({ ...this.puzzle, list });
  }

  /** From now on, an edit that changes a begun day asks first. */
  markPublished(): void {
    if (filledRows(this.list).length) this.published = this.list;
    this.#surroundings.draw();
  }

  open(puzzle: Puzzle): void {
    this.#show(puzzle);
    this.#store(this.puzzle);
  }

  /** A new puzzle is for the same site as the one before. */
  startAnother(): void {
    const { platform, lang, address, tally, theme, paper, ink, green, yellow } = this.puzzle.fields;
    const kept = { platform, lang, address, tally, theme, paper, ink, green, yellow };
    this.#show(newPuzzle({ ...kept, source: 'words' }, today()));
    this.#surroundings.draw();
  }

  forget(): void {
    const [open, next] = this.puzzles;
    this.#surroundings.shelf.forget(open.key);
    if (next) this.open(next);
    else this.startAnother();
  }

  /** Takes in what another tab has stored, so that this one never writes an older copy over it. */
  readShelf(): void {
    this.remembered = this.#surroundings.shelf.all();
    const stored = this.remembered.find(({ key }) => key === this.puzzle.key);
    const isNewer =
      !this.isStorageFailing && JSON.stringify(stored) !== JSON.stringify(this.puzzle);
    if (stored && isNewer) {
      this.puzzle = stored;
      if (filledRows(stored.list).length) this.published = stored.list;
    }
    this.#surroundings.draw();
  }

  /** Fetches the file online. With `isNewAddress`, a draft takes the file's own schedule. */
  async loadOnline(isNewAddress = false): Promise<void> {
    const address = sourceAddress(this.puzzle.fields);
    if (sourceOf(this.puzzle.fields) !== 'words-src' || !address) return;
    const request = { address };
    this.#file = request;
    this.tell({});
    const fetched = await fetchFile(address, MAX_VEILED_BYTES);
    if (this.#file !== request) return;
    this.#file = { address, fetched };

    if (isNewAddress && !this.published && fetched.bytes) {
      this.#store(timingOfFile(this.puzzle, fetched.bytes, this.strings));
    }
    const [first] = this.list.rows;
    // A list that was published with no identifier is known by its first word.
    if (first && !this.puzzle.fields['list-id']) this.setFields({ 'list-id': fold(first.word) });
    if (this.published?.rows.length === 0) this.markPublished();
    this.tell({});
  }

  #show(puzzle: Puzzle): void {
    const isDraft = !hasWords(puzzle);
    // A puzzle that has no words yet starts on the day when it gets them.
    this.puzzle = isDraft
      ? { ...puzzle, list: { ...puzzle.list, from: isoDate(today()) } }
      : puzzle;
    this.published = isDraft ? undefined : puzzle.list;
    this.passing = { email: {} };
    this.remembered = this.#surroundings.shelf.all();
    this.#file = undefined;
    queueMicrotask(() => this.loadOnline());
  }

  #store(puzzle: Puzzle): void {
    this.puzzle = puzzle;
    this.isStorageFailing = !this.#surroundings.shelf.write(puzzle);
    this.tell({ copied: undefined, siteNote: undefined });
  }
}
