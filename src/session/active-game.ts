// One puzzle in play. The store is the truth: it is read before every press and written after it.
import { begin, press, replay, restore, type Outcome, type Play } from '../engine/player.js';
import type { Input, Score } from '../engine/rulebook.js';
import { readSave, writeSave, type Save } from '../engine/save.js';
import { statsOf, type Stats } from '../engine/statistics.js';
import { HistoryCache } from './history-cache.js';
import { practiceDeal } from './practice.js';
import type { Puzzle } from './puzzle.js';
import { settingsOf } from '../platform/settings.js';
import type { Store } from '../platform/store.js';

export class ActiveGame {
  play!: Play;
  readonly historyCache: HistoryCache;
  /** The stored text that `play` stands for. */
  #text?: string | null;

  /** `deal` is the puzzle to play for as long as there is no save. */
  constructor(
    readonly puzzle: Puzzle,
    readonly store: Store,
    private deal: string,
  ) {
    this.historyCache = new HistoryCache(store, puzzle.series);
    this.sync();
  }

  /** Takes up whatever another tab or widget has done. Says whether anything had changed. */
  sync(): boolean {
    const { game, key, mode, today } = this.puzzle;
    const text = this.store.get(key);
    if (text === this.#text) return false;
    this.#text = text;
    let save = readSave(text);
    if (mode === 'practice' && save?.deal === game.deal(today())) save = undefined;
    const fresh = begin(game, this.deal);
    // A save whose moves are damaged still has its scores.
    this.play = (save && restore(game, save)) ?? {
      ...fresh,
      save: { ...fresh.save, scores: save?.scores ?? [], when: save?.when },
    };
    return true;
  }

  /** The score, once the game is over. A finish keeps the score that it had, whatever the word list says now. */
  get result(): Score | undefined {
    return this.puzzle.game.result(this.play.board);
  }

  get isUntouched(): boolean {
    return !this.play.save.moves.length && !this.play.save.draft;
  }

  /** A later puzzle has come out since this one. */
  get isPast(): boolean {
    const { rhythm, day, today } = this.puzzle;
    return this.isDated && rhythm.turn(day) < rhythm.turn(today());
  }

  get isDated(): boolean {
    return this.puzzle.mode === 'daily' || this.puzzle.mode === 'archive';
  }

  /** Whether the next guess is held to hard mode or, after the end, whether all were. */
  get hard(): boolean {
    const { moves, hard } = this.play.save;
    if (this.result !== undefined) return hard;
    return !!this.puzzle.game.hasHardMode && (hard || !moves.length) && settingsOf(this.store).hard;
  }

  get stats(): Stats {
    return statsOf(this.historyCache.history, this.puzzle.today(), this.puzzle.rhythm);
  }

  press(input: Input): Outcome | undefined {
    this.sync();
    const { when, scores } = this.play.save;
    const outcome = this.puzzle.upcoming
      ? undefined
      : press(this.puzzle.game, this.play, input, this.hard);
    if (!outcome || outcome.refusal) return outcome;
    const { board, save } = outcome.play;
    const touched = save.scores.length ? undefined : Date.now();
    this.#keep({
      board,
      save: { ...save, touched, when: scores.length || when === 'late' ? when : this.#timing() },
    });
    return outcome;
  }

  /** Starts over: a new puzzle in practice, and otherwise the same one. Says whether there was a finished game to leave. */
  again(): boolean {
    const { puzzle } = this;
    this.sync();
    if (this.result === undefined) return false;
    const isPractice = puzzle.mode === 'practice';
    if (isPractice) this.deal = practiceDeal(puzzle, this.play.save.deal) ?? this.deal;
    this.#keep(isPractice ? begin(puzzle.game, this.deal) : replay(puzzle.game, this.play));
    return true;
  }

  /** A game that was begun on its day may run into the next one. */
  #timing(): Save['when'] {
    const { mode, rhythm, day, today } = this.puzzle;
    const turns = rhythm.turn(today()) - rhythm.turn(day);
    if (!this.isDated) return undefined;
    return mode === 'archive' || turns > 1 ? 'late' : turns < 0 ? 'early' : undefined;
  }

  #keep(play: Play): void {
    this.play = play;
    this.#text =
      this.isDated && this.isUntouched && !play.save.scores.length ? null : writeSave(play.save);
    this.store.set(this.puzzle.key, this.#text);
  }
}
