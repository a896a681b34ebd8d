// One puzzle as it stands. It never changes: a press gives a new one. The store is the truth, and
// is read before every press and written after it.
import type { Offer } from '../engine/game.js';
import { begin, press, replay, restore, type Outcome, type Play } from '../engine/player.js';
import type { Input, Score } from '../engine/rulebook.js';
import { newSave, readSave, writeSave, type Save } from '../engine/save.js';
import type { View } from '../engine/view.js';
import type { Settings } from '../platform/settings.js';
import { isFairPractice, practiceDeal } from './practice.js';
import { closingDay, type Puzzle } from './puzzle.js';
import type { Services } from './services.js';

function playOf(puzzle: Puzzle, deal: string, save?: Save): Play {
  // A puzzle that is still to come may have no word yet.
  if (puzzle.upcoming) return { save: newSave(''), board: undefined };
  const fresh = begin(puzzle.game, deal);
  if (!save) return fresh;
  if (puzzle.mode === 'practice' && !isFairPractice(puzzle, save.deal)) return fresh;
  // A save whose moves are damaged still has its scores.
  const { scores, when } = save;
  return restore(puzzle.game, save) ?? { ...fresh, save: { ...fresh.save, scores, when } };
}

export class ActiveGame {
  #view?: View;

  /** `deal` is the puzzle to play for as long as there is no save. */
  static open(puzzle: Puzzle, services: Services, deal: string): ActiveGame {
    const text = services.store.get(puzzle.key());
    return new ActiveGame(puzzle, services, deal, playOf(puzzle, deal, readSave(text)), text);
  }

  /** `text` is the stored value that `play` was read from or written as. */
  private constructor(
    readonly puzzle: Puzzle,
    readonly services: Services,
    private readonly deal: string,
    readonly play: Play,
    private readonly text: string | null,
  ) {}

  /** The score, once the game is over. */
  get result(): Score | undefined {
    return this.puzzle.upcoming ? undefined : this.puzzle.game.result(this.play.board);
  }

  get isOver(): boolean {
    return this.result !== undefined;
  }

  /** Its board would be scored wrongly if it were shown now. */
  get needsWords(): boolean {
    return !this.puzzle.upcoming && !!this.puzzle.game.needsWords?.(this.play.board);
  }

  get isUntouched(): boolean {
    const { moves, draft, clued } = this.play.save;
    return !moves.length && !draft && !clued;
  }

  /** It belongs to a day, unlike practice, a challenge or an issue with no date. */
  get isDated(): boolean {
    const { writer } = this.puzzle;
    return this.isCounted && (!writer || writer.day !== undefined);
  }

  /** It counts in the statistics. */
  get isCounted(): boolean {
    return this.puzzle.mode === 'daily' || this.puzzle.mode === 'archive';
  }

  /** The first day that belongs to the next puzzle. */
  get closesOn(): number {
    return closingDay(this.puzzle.rhythm, this.puzzle.day);
  }

  /** Its own time is over. */
  get isPast(): boolean {
    return this.isDated && this.puzzle.today() >= this.closesOn;
  }

  get offers(): Offer[] {
    const { puzzle, play } = this;
    return puzzle.upcoming ? [] : puzzle.game.offers(play.board, play.save);
  }

  get view(): View {
    this.#view ??= this.puzzle.game.view(this.play.board, this.play.save.draft);
    return this.#view;
  }

  /** The optional rules that the next move is held to or, after the end, that all were. */
  rulesInForce({ switchedOn }: Settings): string[] {
    const { save } = this.play;
    if (this.isOver) return save.rules;
    const names = save.moves.length
      ? save.rules
      : this.puzzle.game.optionalRules.map(({ name }) => name);
    return names.filter((name) => switchedOn.includes(name));
  }

  /** Takes on an optional rule in mid-game, if the moves so far have obeyed it. */
  withRule(name: string): ActiveGame {
    const before = this.synced();
    const { board, save } = before.play;
    const rule = this.puzzle.game.optionalRules.find((each) => each.name === name);
    if (before.isOver || !save.moves.length || !rule?.isObeyed(board)) return before;
    return before.#stored({ board, save: { ...save, rules: [...new Set([...save.rules, name])] } });
  }

  /** The same game, to be viewed afresh because words or a definition have arrived. */
  refreshed(): ActiveGame {
    return new ActiveGame(this.puzzle, this.services, this.deal, this.play, this.text);
  }

  /** The game with whatever another tab or widget has stored. It is this one if that is nothing. */
  synced(): ActiveGame {
    const isUnchanged = this.services.store.get(this.puzzle.key()) === this.text;
    return isUnchanged ? this : ActiveGame.open(this.puzzle, this.services, this.deal);
  }

  /** There is no outcome if the press changes nothing and needs no answer. */
  pressed(input: Input, settings: Settings): { active: ActiveGame; outcome?: Outcome } {
    const before = this.synced();
    const outcome = press(this.puzzle.game, before.play, input, before.rulesInForce(settings));
    return {
      active: outcome && !outcome.refusal ? before.#stamped(outcome.play) : before,
      outcome,
    };
  }

  /** Marks the game as one in which the player asked for the clue. */
  withClue(): ActiveGame {
    const before = this.synced();
    const { board, save } = before.play;
    return before.isOver ? before : before.#stamped({ board, save: { ...save, clued: true } });
  }

  /** After a finished game: a new puzzle in practice, and otherwise the same one again. */
  again(): ActiveGame | undefined {
    const { puzzle, services } = this;
    const before = this.synced();
    if (!before.isOver) return undefined;
    if (puzzle.mode !== 'practice') return before.#stored(replay(puzzle.game, before.play));
    const deal = practiceDeal(puzzle, services.platform.random, before.play.save.deal) ?? this.deal;
    return before.#stored(begin(puzzle.game, deal), deal);
  }

  /** A game that was begun on time may run into the first late day. */
  #timing(): Save['when'] {
    const { mode, day, issue, today, ownToday } = this.puzzle;
    if (!this.isDated || issue !== undefined) return undefined;
    if (mode === 'archive' || ownToday() > this.closesOn) return 'late';
    return today() < day ? 'early' : undefined;
  }

  /** Stores what the player has just done, with a note of when they did it. */
  #stamped({ board, save }: Play): ActiveGame {
    const before = this.play.save;
    const isTimingSettled = before.scores.length > 0 || before.when === 'late';
    const when = isTimingSettled ? before.when : this.#timing();
    const touched = save.scores.length ? undefined : this.services.platform.clock.now();
    const { issue, writer } = this.puzzle;
    const opened = issue === undefined ? undefined : writer?.day;
    return this.#stored({ board, save: { ...save, when, touched, issue, opened } });
  }

  #stored(play: Play, deal = this.deal): ActiveGame {
    const { puzzle, services } = this;
    const { moves, draft, clued, scores } = play.save;
    // A day that is opened but not played has no save.
    const isUnplayed = this.isCounted && !moves.length && !draft && !clued && !scores.length;
    const text = isUnplayed ? null : writeSave(play.save);
    const key = puzzle.key();
    puzzle.history.outdate(key);
    services.store.set(key, text, { previous: this.text, author: puzzle });
    return new ActiveGame(puzzle, services, deal, play, text);
  }
}
