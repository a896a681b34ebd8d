// What each panel holds: the built-in ones at once, and the others once their extra has come.
import { css, html } from 'lit';
import { copy, share } from '../browser/share.js';
import type { Sitting } from '../browser/sitting.js';
import { inSlices } from '../browser/slices.js';
import type { Note } from '../engine/view.js';
import type { Locale } from '../locales/en.js';
import type { PanelExtra, Sheet } from './desk.js';
import { deliver } from './sharing.js';
import { menu } from './templates/menu.js';
import { notes } from './templates/notes.js';
import { settings } from './templates/settings.js';
import type { Widget } from './widget.js';

function statistics({ stats, logbook, puzzle, play, isDated }: Sitting, say: Locale): Note[] {
  const figures = [
    { label: say.played, value: stats.played },
    { label: say.won, value: stats.won / stats.played || 0, percent: true },
    { label: say.streak, value: stats.streak },
    { label: say.bestStreak, value: stats.bestStreak },
  ];
  const own = isDated ? play.save.scores[0] : undefined;
  return puzzle.game.statistics({
    stats,
    figures,
    history: logbook.history,
    today: puzzle.today(),
    own,
  });
}

async function review(widget: Widget, { puzzle, play }: Sitting): Promise<Sheet> {
  const found: Note[] = [];
  await inSlices(
    await puzzle.game.review!(play.board, play.save)!(),
    (note) => note && found.push(note),
  );
  return { draw: () => notes(widget, found) };
}

export function sheetFor(widget: Widget, name: string): Sheet | Promise<Sheet> {
  const { say, load, redraw, opener } = widget;
  const sitting = widget.sitting!;
  if (name === 'menu') return { draw: () => menu(widget) };
  if (name === 'settings') return { draw: () => settings(widget) };
  if (name === 'help') return { draw: () => notes(widget, sitting.puzzle.game.help()) };
  if (name === 'review') return review(widget, sitting);
  if (name === 'statistics') {
    let kept: Note[] | undefined;
    return {
      draw: () => notes(widget, (kept ??= statistics(sitting, say))),
      refresh: () => (kept = undefined),
    };
  }
  return load<PanelExtra>(name).then((extra) =>
    extra.open({
      html,
      css,
      sitting,
      say,
      load,
      redraw,
      choose: opener.choose,
      copy: (text) => deliver(widget, text, copy),
      share: (text) => deliver(widget, text, share),
    }),
  );
}
