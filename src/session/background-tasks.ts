// What is read, fetched and sent for one game without the player asking.
import { startOf } from '../engine/calendar.js';
import type { Note } from '../engine/view.js';
import type { ActiveGame } from './active-game.js';
import { CommunityLink, type Wishes } from './community-link.js';
import { ResultDetails } from './result-details.js';

export class BackgroundTasks {
  /** Set while the game is over. */
  details?: ResultDetails;
  /**
   * When the puzzle after this one opens. Finding that is too slow to do before the first paint.
   */
  nextPuzzleAt?: number;
  /** The last try at loading what the result will show has failed. */
  hasFailedToLoad = false;
  readonly #community: CommunityLink;
  /** The deal whose result can be shown without another request. */
  #preparedDeal?: string;

  constructor(
    private readonly active: ActiveGame,
    wishes: Wishes,
    private readonly onChange: () => void,
  ) {
    this.#community = new CommunityLink(active, wishes, onChange);
  }

  /** How everyone else did. */
  get communityNotes(): Note[] {
    return this.#community.notes;
  }

  /** Called when a move has ended the game. */
  sendResult(): void {
    this.#community.queueResult();
    void this.run();
  }

  /** Starts on the details of a board that has just become finished, or drops outdated ones. */
  followBoard(): void {
    const { active } = this;
    const finished = active.isOver ? active.play.board : undefined;
    if (finished === this.details?.board) return;
    this.details?.stop();
    this.details = active.isOver ? new ResultDetails(active, this.onChange) : undefined;
    void this.details?.writeNotes();
    void this.details?.countStreak();
  }

  /** Loads what the end of the game will show, reads the history, and sends any waiting result. */
  async run(): Promise<void> {
    this.#community.resume();
    const { puzzle, play, services } = this.active;
    const warmUp = puzzle.upcoming ? undefined : puzzle.game.warmUp?.(play.board);
    void services.platform.clock.inSlices(warmUp ?? []);
    if (this.active.isOver) this.#findNextPuzzle();
    await this.#prepare();
    void this.active.readHistory();
    await this.#community.exchange();
  }

  /** Called when the player leaves this puzzle. */
  stop(): void {
    this.details?.stop();
    this.pause();
  }

  /** Called when the widget leaves the page. The next `run` resumes. */
  pause(): void {
    this.#community.pause();
  }

  #findNextPuzzle(): void {
    const { closesOn, puzzle } = this.active;
    this.nextPuzzleAt ??= startOf(closesOn, puzzle.timeZone);
    this.onChange();
  }

  /** The first of these loads also tells whether the module has any files beside it. */
  async #prepare(): Promise<void> {
    const { puzzle, play, services } = this.active;
    const { prepare } = puzzle.game;
    if (!prepare || puzzle.upcoming || this.#preparedDeal === play.save.deal) return;
    this.hasFailedToLoad = false;
    await services.extras.quietly(async () => {
      await prepare(play.board);
      this.#preparedDeal = play.save.deal;
    });
    this.hasFailedToLoad = this.#preparedDeal !== play.save.deal;
    void this.details?.writeNotes();
    this.onChange();
  }
}
