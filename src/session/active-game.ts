// One puzzle in play. The store is the truth: it is read before every press and written after it.
import {
  allowsHardMode,
  begin,
  press,
  replay,
  restore,
  type Outcome,
  type Play,
} from '../engine/player.js';
import type { Input, Score } from '../engine/rulebook.js';
import { newSave, readSave, writeSave, type Save } from '../engine/save.js';
import type { Stats } from '../engine/statistics.js';
import type { View } from '../engine/view.js';
import { HistoryCache } from './history-cache.js';
import { isFairPractice, practiceDeal } from './practice.js';
import { closingDay, type Puzzle, type Services } from './puzzle.js';
import { currentStats, unfinishedDay } from './record.js';

export class ActiveGame {
  play!: Play;
  readonly historyCache: HistoryCache;
  /** The day of an earlier game that can still be finished in time, as of the last look. */
  dayLeftUnfinished?: number;
  /** The stored text that `play` was read from or written as. */
  #text?: string | null;
  #viewed?: { play: Play; view: View };

  /** `deal` is the puzzle to play for as long as there is no save. */
  constructor(
    readonly puzzle: Puzzle,
    readonly services: Services,
    private deal: string,
  ) {
    this.historyCache = new HistoryCache(services.store, puzzle.series);
    this.sync();
    this.lookForUnfinished();
  }

  /** The score, once the game is over. */
  get result(): Score | undefined {
    return this.puzzle.upcoming ? undefined : this.puzzle.game.result(this.play.board);
  }

  get isOver(): boolean {
    return this.result !== undefined;
  }

  get isUntouched(): boolean {
    const { moves, draft, clued } = this.play.save;
    return !moves.length && !draft && !clued;
  }

  /** It belongs to a day, unlike practice, a challenge or a word of a sequence. */
  get isDated(): boolean {
    return this.isCounted && !this.puzzle.game.issues?.isSequence;
  }

  /** It counts in the statistics. */
  get isCounted(): boolean {
    return this.puzzle.mode === 'daily' || this.puzzle.mode === 'archive';
  }

  /** The first day on which it is late. */
  get closesOn(): number {
    return closingDay(this.puzzle.rhythm, this.puzzle.day);
  }

  /** Its own time is over. */
  get isPast(): boolean {
    return this.isDated && this.puzzle.today() >= this.closesOn;
  }

  get view(): View {
    const { play } = this;
    // A finished board's view can still change, when the answer's spelling arrives.
    if (this.#viewed?.play !== play || this.isOver) {
      this.#viewed = { play, view: this.puzzle.game.view(play.board, play.save.draft) };
    }
    return this.#viewed.view;
  }

  get stats(): Stats {
    return currentStats(this.puzzle, this.historyCache.history);
  }

  /** Reads the history in tasks of its own, so that nothing has to wait for years of saves. */
  async readHistory(): Promise<void> {
    const { clock } = this.services.platform;
    await clock.pause();
    await clock.inSlices(this.historyCache.catchUp());
  }

  /** Whether the next guess is held to hard mode or, after the end, whether all were. */
  isHard(wantsHard: boolean): boolean {
    const { save } = this.play;
    if (this.isOver) return save.hard;
    return wantsHard && !!this.puzzle.game.hasHardMode && allowsHardMode(save);
  }

  /** Takes up whatever another tab or widget has stored. Says whether the save had changed. */
  sync(): boolean {
    const text = this.services.store.get(this.puzzle.key);
    if (text === this.#text) return false;
    this.#text = text;
    // A puzzle that is still to come may have no word yet.
    this.play = this.puzzle.upcoming
      ? { save: newSave(''), board: undefined }
      : this.#playOf(readSave(text));
    return true;
  }

  lookForUnfinished(): void {
    const isTodays = this.puzzle.mode === 'daily' && !this.isPast;
    this.dayLeftUnfinished = isTodays ? unfinishedDay(this.puzzle) : undefined;
  }

  press(input: Input, wantsHard: boolean): Outcome | undefined {
    this.sync();
    const outcome = press(this.puzzle.game, this.play, input, this.isHard(wantsHard));
    if (outcome && !outcome.refusal) this.#keepStamped(outcome.play);
    return outcome;
  }

  /** Marks the game as one in which the player asked for the clue. */
  askForClue(): void {
    this.sync();
    const { board, save } = this.play;
    if (!this.isOver) this.#keepStamped({ board, save: { ...save, clued: true } });
  }

  /**
   * Leaves a finished game for a new puzzle in practice, and otherwise for the same one again.
   * Says whether the game was finished.
   */
  again(): boolean {
    const { puzzle, services } = this;
    this.sync();
    if (!this.isOver) return false;
    if (puzzle.mode === 'practice') {
      this.deal = practiceDeal(puzzle, services.platform.random, this.play.save.deal) ?? this.deal;
      this.#keep(begin(puzzle.game, this.deal));
    } else {
      this.#keep(replay(puzzle.game, this.play));
    }
    return true;
  }

  #playOf(save?: Save): Play {
    const { game, mode } = this.puzzle;
    const fresh = begin(game, this.deal);
    if (!save) return fresh;
    if (mode === 'practice' && !isFairPractice(this.puzzle, save.deal)) return fresh;
    // A save whose moves are damaged still has its scores.
    const { scores, when } = save;
    return restore(game, save) ?? { ...fresh, save: { ...fresh.save, scores, when } };
  }

  /** A game that was begun on time may run into the first late day. */
  #timing(): Save['when'] {
    if (!this.isDated) return undefined;
    const { mode, day } = this.puzzle;
    const today = this.puzzle.today();
    if (mode === 'archive' || today > this.closesOn) return 'late';
    return today < day ? 'early' : undefined;
  }

  /** Keeps what the player has just done, with a note of when they did it. */
  #keepStamped({ board, save }: Play): void {
    const before = this.play.save;
    const isTimingSettled = before.scores.length > 0 || before.when === 'late';
    const when = isTimingSettled ? before.when : this.#timing();
    const touched = save.scores.length ? undefined : this.services.platform.clock.now();
    this.#keep({ board, save: { ...save, when, touched, issue: this.puzzle.issue } });
  }

  #keep(play: Play): void {
    const { key } = this.puzzle;
    const previous = this.#text;
    this.play = play;
    // A day that is opened but not played has no save.
    const isUnplayed = this.isCounted && this.isUntouched && !play.save.scores.length;
    this.#text = isUnplayed ? null : writeSave(play.save);
    this.historyCache.outdate(key);
    this.services.store.set(key, this.#text, { previous, author: this });
  }
}
