// Fills the open panel.
import type { Choice, Offer } from '../../engine/game.js';
import type { Note, Notes } from '../../engine/view.js';
import type { ExtraPanelName } from '../../panels/panel.js';
import type { ActiveGame } from '../active-game.js';
import { fill } from '../panels.js';
import { currentStats } from '../record.js';
import type { SessionStore } from '../session-store.js';
import type { Panel, PanelBody } from '../snapshot.js';
import { deliver } from './sharing.js';

const notesBody = (notes: Note[]): PanelBody => ({ kind: 'notes', notes });

function statisticsOf({ puzzle, play, isCounted, services: { strings } }: ActiveGame): PanelBody {
  const stats = currentStats(puzzle);
  const results = [
    { label: strings.played({ count: stats.played }), value: stats.played },
    { label: strings.won, value: stats.played ? stats.won / stats.played : 0, percent: true },
  ];
  const streaks = [
    { label: strings.streak, value: stats.streak },
    { label: strings.bestStreak, value: stats.bestStreak },
  ];
  const figures = puzzle.writer?.kind === 'once' ? results : [...results, ...streaks];
  const own = isCounted ? play.save.scores[0] : undefined;
  const history = puzzle.history.saves;
  const notes = puzzle.game.statistics({ stats, figures, history, today: puzzle.today(), own });
  if (puzzle.issue === undefined || !stats.played) return notesBody(notes);
  return notesBody([{ ...notes[0], lines: [strings.solved(stats)] }, ...notes.slice(1)]);
}

function helpOf(active: ActiveGame): PanelBody {
  const { puzzle, services } = active;
  const { blanks, extensions } = services.strings.help;
  const hasBlank = !puzzle.upcoming && active.view.keys.hasBlank;
  const lines = hasBlank ? [blanks, extensions] : [extensions];
  return notesBody([...puzzle.game.help(), { lines, needsKeyboard: true }]);
}

/** The body of a panel that needs no wait. Each snapshot works out the menu and the settings. */
function bodyAtOnce(name: string, active: ActiveGame, offer?: Offer): PanelBody | undefined {
  if (name === 'menu' || name === 'settings') return { kind: 'loading' };
  if (name === 'help') return helpOf(active);
  if (name === 'statistics') return statisticsOf(active);
  if (!offer?.question) return undefined;
  const { text, yes, no, input } = offer.question;
  const buttons = [
    { label: no, command: { type: 'close-panel' }, isMain: true },
    { label: yes, command: { type: 'confirm', input }, confirms: true },
  ] as const;
  return { kind: 'question', text, buttons: [...buttons] };
}

async function writtenNotes(
  pending: Notes | Promise<Notes>,
  { platform }: SessionStore,
): Promise<PanelBody> {
  const notes: Note[] = [];
  await platform.clock.inSlices(await pending, (note) => note && notes.push(note));
  return notesBody(notes);
}

async function extraBody(
  session: SessionStore,
  { id, name }: Panel,
  active: ActiveGame,
  choose: (choice: Choice) => void,
): Promise<PanelBody> {
  const { load, moreStrings } = active.services;
  const [extra, strings] = await Promise.all([load(name as ExtraPanelName), moreStrings()]);
  const content = extra.open({
    active,
    strings,
    choose,
    copy: (text) => deliver(session, text, 'copy'),
    share: (text) => deliver(session, text, 'share'),
    update(change) {
      const body = session.state.panel?.body;
      if (body?.kind !== 'extra') return;
      fill(session, id, { ...body, state: { ...(body.state as object), ...change } });
    },
  });
  return { kind: 'extra', content, state: content.initialState, storeRevision: 0 };
}

export async function fillPanel(
  session: SessionStore,
  panel: Panel,
  choose: (choice: Choice) => void,
): Promise<void> {
  const { active } = session.state;
  if (!active || session.state.panel?.id !== panel.id) return;
  const offer = active.offers.find((each) => each.panel === panel.name);
  const body = bodyAtOnce(panel.name, active, offer);
  if (body) return fill(session, panel.id, body);
  const pending = offer?.notes
    ? writtenNotes(offer.notes(), session)
    : extraBody(session, panel, active, choose);
  fill(session, panel.id, await pending);
}

/** A panel after something has been stored, or the day may have changed. */
export function refreshedPanel(panel: Panel, active: ActiveGame): Panel {
  const { body } = panel;
  if (panel.name === 'statistics') return { ...panel, body: statisticsOf(active) };
  if (body.kind !== 'extra') return panel;
  body.content.storeChanged?.();
  return { ...panel, body: { ...body, storeRevision: body.storeRevision + 1 } };
}
