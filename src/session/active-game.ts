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
import { readSave, writeSave, type Save } from '../engine/save.js';
import { statsOf, type Stats } from '../engine/statistics.js';
import type { View } from '../engine/view.js';
import { HistoryCache } from './history-cache.js';
import { practiceDeal } from './practice.js';
import type { Puzzle, Services } from './puzzle.js';

export class ActiveGame {
  play!: Play;
  readonly historyCache: HistoryCache;
  /** The stored text that `play` was read from or written as. */
  #text?: string | null;

  /** `deal` is the puzzle to play for as long as there is no save. */
  constructor(
    readonly puzzle: Puzzle,
    readonly services: Services,
    private deal: string,
  ) {
    this.historyCache = new HistoryCache(services.store, puzzle.series);
    this.sync();
  }

  /** The score, once the game is over. */
  get result(): Score | undefined {
    return this.puzzle.game.result(this.play.board);
  }

  get isOver(): boolean {
    return this.result !== undefined;
  }

  get isUntouched(): boolean {
    return !this.play.save.moves.length && !this.play.save.draft;
  }

  /** It is a day's puzzle, and not practice or a challenge. */
  get isDated(): boolean {
    return this.puzzle.mode === 'daily' || this.puzzle.mode === 'archive';
  }

  /** A later puzzle has come out since this one. */
  get isPast(): boolean {
    return this.isDated && this.#turnsAgo() > 0;
  }

  get view(): View {
    return this.puzzle.game.view(this.play.board, this.play.save.draft);
  }

  get stats(): Stats {
    return statsOf(this.historyCache.history, this.puzzle.today(), this.puzzle.rhythm);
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
    this.play = this.#playOf(readSave(text));
    return true;
  }

  press(input: Input, wantsHard: boolean): Outcome | undefined {
    this.sync();
    const before = this.play.save;
    const outcome = press(this.puzzle.game, this.play, input, this.isHard(wantsHard));
    if (!outcome || outcome.refusal) return outcome;

    const { board, save } = outcome.play;
    const touched = save.scores.length ? undefined : this.services.platform.clock.now();
    const isTimingSettled = before.scores.length > 0 || before.when === 'late';
    const when = isTimingSettled ? before.when : this.#timing();
    this.#keep({ board, save: { ...save, touched, when } });
    return outcome;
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
    const { game, mode, today } = this.puzzle;
    const fresh = begin(game, this.deal);
    if (!save) return fresh;
    // A practice puzzle that was left may since have become today's.
    if (mode === 'practice' && save.deal === game.deal(today())) return fresh;
    // A save whose moves are damaged still has its scores.
    const { scores, when } = save;
    return restore(game, save) ?? { ...fresh, save: { ...fresh.save, scores, when } };
  }

  #turnsAgo(): number {
    const { rhythm, day, today } = this.puzzle;
    return rhythm.turn(today()) - rhythm.turn(day);
  }

  /** A game that was begun on its day may run into the next one. */
  #timing(): Save['when'] {
    if (!this.isDated) return undefined;
    const turnsAgo = this.#turnsAgo();
    if (this.puzzle.mode === 'archive' || turnsAgo > 1) return 'late';
    return turnsAgo < 0 ? 'early' : undefined;
  }

  #keep(play: Play): void {
    const { key } = this.puzzle;
    const previous = this.#text;
    this.play = play;
    // A day that is opened but not played has no save.
    const isUnplayed = this.isDated && this.isUntouched && !play.save.scores.length;
    this.#text = isUnplayed ? null : writeSave(play.save);
    this.historyCache.outdate(key);
    this.services.store.set(key, this.#text, { previous, author: this });
  }
}
