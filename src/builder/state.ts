// The builder's one state, and everything that changes it.
import type { List } from '../lists/model.js';
import { asIssues, asList, published, withTyped } from './issues.js';
import type { Note } from './notes.js';
import { alphabetIn, isEmpty, newPuzzle, today, type Fields, type Puzzle } from './puzzle.js';
import type { SavedPuzzles } from './saved-puzzles.js';
import { isOurDefinition, type OurWords } from './words.js';

/** What is on show about the open puzzle, and is not remembered. */
export interface Passing {
  /** The writer has said that the new word replaces that of this issue. */
  correcting?: number;
  /** The row of a list that the preview shows. */
  previewRow?: number;
  /** What came of the last action, by the id of the place that says it. */
  outcomes?: Partial<Record<string, Note>>;
  /** The keys of the puzzles that go into the site's zip. The first is its home page. */
  ticked?: string[];
  suggestions?: string[][];
  isCodeOpen?: boolean;
}

/** A new puzzle is for the same writer as the one before. */
const WRITERS_OWN = ['platform', 'lang', 'word-lang', 'address', 'tally'] as const;

export class BuilderState {
  puzzle!: Puzzle;
  /** The list that readers may have: the one that was last copied or opened. */
  publishedList?: List;
  passing: Passing = {};
  /** By language, once they have loaded. */
  ourWords: Partial<Record<string, OurWords>> = {};
  /** The community service that this copy's site.json names. */
  siteTally = '';
  onChange = (): void => {};

  readonly #saved: SavedPuzzles;
  readonly #puzzles = new Map<string, Puzzle>();
  /** What this tab last wrote of each puzzle. */
  readonly #written = new Map<string, Puzzle>();
  /** The keys of the puzzles that the storage refused, which live only in this tab. */
  readonly #refused = new Set<string>();

  constructor(
    saved: SavedPuzzles,
    firstFields: Partial<Fields>,
    public lang: 'en' | 'fr',
  ) {
    this.#saved = saved;
    for (const puzzle of saved.all()) this.#puzzles.set(puzzle.key, puzzle);
    this.#show(this.#puzzles.get(saved.currentKey) ?? newPuzzle(firstFields));
  }

  get puzzles(): Puzzle[] {
    const all = new Map(this.#puzzles).set(this.puzzle.key, this.puzzle);
    return [...all.values()].sort((a, b) => a.key.localeCompare(b.key));
  }

  /** Those that closing the tab would lose. */
  get endangered(): Puzzle[] {
    return this.puzzles.filter((each) => this.#refused.has(each.key) && !each.isInFile);
  }

  tell(passing: Passing): void {
    this.passing = { ...this.passing, ...passing };
    this.onChange();
  }

  report(place: string, outcome?: Note): void {
    this.tell({ outcomes: { [place]: outcome } });
  }

  /** Reports a failure of some work, whose error is a sentence for the writer. */
  async attempt(place: string, work: Promise<void>): Promise<void> {
    await work.catch(({ message }: Error) => this.report(place, { kind: 'fault', text: message }));
  }

  /** Takes an edited version of the open puzzle. */
  update(puzzle: Puzzle, { isInFile = false } = {}): void {
    this.puzzle = { ...puzzle, isInFile };
    const { key } = puzzle;
    this.#puzzles.set(key, this.puzzle);
    if (this.#saved.write(this.puzzle, this.#written.get(key))) {
      this.#written.set(key, this.puzzle);
      this.#refused.delete(key);
    } else {
      this.#written.delete(key);
      this.#refused.add(key);
    }
    // After an edit of the issue on the screen, the preview leaves any row of the queue.
    const previewRow = puzzle.fields.source === 'words' ? this.passing.previewRow : undefined;
    this.tell({ outcomes: {}, previewRow });
  }

  setFields(changes: Partial<Fields>): void {
    const { fields } = this.puzzle;
    // A suggestion brings its definition, out of sight, and another word must not inherit it.
    const words = this.ourWords[alphabetIn(fields).lang];
    const isStale = 'word' in changes && isOurDefinition(fields, words);
    this.update(withTyped(this.puzzle, isStale ? { definition: '', ...changes } : changes));
  }

  /** A writer's words go with them between single issues and a list. */
  setSource(source: string): void {
    const { puzzle } = this;
    const isSeries = puzzle.past.length > 0 || puzzle.fields.word !== '';
    if (source === 'words' && (isSeries || puzzle.fields.source === 'issue'))
      this.update(asList(puzzle, today()));
    else if (source === 'issue' && !isSeries) this.update(asIssues(puzzle, today()));
    else this.setFields({ source });
  }

  /** Readers may now have what is on the screen, so changing it asks first. */
  markPublished(): void {
    this.publishedList = this.puzzle.list;
    this.passing.correcting = undefined;
    if (this.puzzle.fields.source === 'issue') this.update(published(this.puzzle));
  }

  open(puzzle: Puzzle): void {
    this.#show(puzzle);
    this.update(puzzle, puzzle);
  }

  startAnother(): void {
    const { fields } = this.puzzle;
    this.#show(newPuzzle(Object.fromEntries(WRITERS_OWN.map((name) => [name, fields[name]]))));
    this.onChange();
  }

  forget(): void {
    const { key } = this.puzzle;
    this.#saved.forget(key);
    this.#puzzles.delete(key);
    this.#written.delete(key);
    const [next] = this.#puzzles.values();
    if (next) this.open(next);
    else this.startAnother();
  }

  /** Takes in what another tab has stored, so that this one never writes an older copy over it. */
  reload(): void {
    const unstored = this.puzzles.filter(({ key }) => this.#refused.has(key));
    this.#puzzles.clear();
    this.#written.clear();
    for (const puzzle of [...this.#saved.all(), ...unstored]) this.#puzzles.set(puzzle.key, puzzle);
    this.puzzle = this.#puzzles.get(this.puzzle.key) ?? this.puzzle;
    this.tell({ outcomes: {}, correcting: undefined });
  }

  #show(puzzle: Puzzle): void {
    this.puzzle = puzzle;
    this.publishedList = isEmpty(puzzle) ? undefined : puzzle.list;
    this.passing = { isCodeOpen: this.passing.isCodeOpen };
  }
}
