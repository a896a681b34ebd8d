// The one panel that covers the board, from its opening until it is closed.
import type { Note } from '../engine/view.js';
import { LOAD_FAILURE } from '../languages/languages.js';
import type { ExtraPanelName, PanelActions } from '../panels/panel.js';
import type { ActiveGame } from './active-game.js';
import type { Panel, PanelBody, PanelName } from './snapshot.js';

let lastPanelId = 0;

function statisticsOf({
  stats,
  historyCache,
  puzzle,
  play,
  isCounted,
  services,
}: ActiveGame): Note[] {
  const { strings } = services;
  const figures = [
    { label: strings.played(stats.played), value: stats.played },
    { label: strings.won, value: stats.played ? stats.won / stats.played : 0, percent: true },
    { label: strings.streak, value: stats.streak },
    { label: strings.bestStreak, value: stats.bestStreak },
  ];
  const own = isCounted ? play.save.scores[0] : undefined;
  const { history } = historyCache;
  return puzzle.game.statistics({ stats, figures, history, today: puzzle.today(), own });
}

function helpOf(active: ActiveGame): Note[] {
  const { puzzle, services } = active;
  const { help } = services.strings;
  const hasBlank = !puzzle.upcoming && active.view.keys.hasBlank;
  return [
    ...puzzle.game.help(),
    { lines: hasBlank ? [help.blanks, help.extensions] : [help.extensions] },
  ];
}

const earlierAttemptsOf = ({ puzzle, play }: ActiveGame): Note[] =>
  puzzle.game.earlierAttempts?.(play.save) ?? [];

async function reviewOf({ puzzle, play, services }: ActiveGame): Promise<Note[]> {
  const startReview = puzzle.game.review!(play.board, play.save)!;
  const notes: Note[] = [];
  await services.platform.clock.inSlices(await startReview(), (note) => {
    if (note) notes.push(note);
  });
  return notes;
}

export class OpenPanel {
  readonly id = ++lastPanelId;
  /** Stays `loading` for the menu, the settings and a question, which each snapshot works out. */
  body: PanelBody = { kind: 'loading' };

  constructor(
    readonly name: Panel['name'],
    readonly title: string,
    private readonly active: ActiveGame,
    private readonly onChange: () => void,
  ) {}

  /** Fills the panel: at once if it is built in, and otherwise once its extra has come. */
  async fill(name: PanelName, actions: PanelActions): Promise<void> {
    const { active, title } = this;
    try {
      if (name === 'menu' || name === 'settings' || name === 'giveUp') return;
      if (name === 'help') this.#showNotes(helpOf(active));
      else if (name === 'earlier') this.#showNotes(earlierAttemptsOf(active));
      else if (name === 'statistics') this.#showNotes(statisticsOf(active));
      else if (name === 'review') this.#showNotes(await reviewOf(active));
      else await this.#showExtra(name, actions);
    } catch (error) {
      const label = LOAD_FAILURE[active.puzzle.lang].retry;
      const command = { type: 'open-panel', name, title, isRetry: true } as const;
      const retry = { label, command, isMain: true };
      this.body = { kind: 'error', message: (error as Error).message, retry };
    }
    this.onChange();
  }

  /** Called when something has been stored, or the day may have changed. */
  refresh(): void {
    const { body } = this;
    if (this.name === 'statistics') this.#showNotes(statisticsOf(this.active));
    if (body.kind !== 'extra') return;
    body.content.storeChanged?.();
    this.body = { ...body, storeRevision: body.storeRevision + 1 };
  }

  #showNotes(notes: Note[]): void {
    this.body = { kind: 'notes', notes };
  }

  async #showExtra(name: ExtraPanelName, actions: PanelActions): Promise<void> {
    const extra = await this.active.services.load(name);
    const update = (change: object): void => {
      if (this.body.kind !== 'extra') return;
      this.body = { ...this.body, state: { ...(this.body.state as object), ...change } };
      this.onChange();
    };
    const content = extra.open({ active: this.active, ...actions, update });
    this.body = { kind: 'extra', content, state: content.initialState, storeRevision: 0 };
  }
}
