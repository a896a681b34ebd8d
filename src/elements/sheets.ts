// What each panel holds: the built-in ones at once, and the others once their extra has come.
import { css, html } from 'lit';
import { copy, share } from '../platform/share.js';
import type { ActiveGame } from '../session/active-game.js';
import { inSlices } from '../platform/slices.js';
import type { Note } from '../engine/view.js';
import type { Locale } from '../locales/en.js';
import type { PanelExtra, PanelContent } from '../panels/panel.js';
import { deliver } from './sharing.js';
import { menu } from './templates/menu.js';
import { notes } from './templates/notes.js';
import { settings } from './templates/settings.js';
import type { Widget } from './widget.js';

function statistics(
  { stats, historyCache, puzzle, play, isDated }: ActiveGame,
  strings: Locale,
): Note[] {
  const figures = [
    { label: strings.played, value: stats.played },
    { label: strings.won, value: stats.won / stats.played || 0, percent: true },
    { label: strings.streak, value: stats.streak },
    { label: strings.bestStreak, value: stats.bestStreak },
  ];
  const own = isDated ? play.save.scores[0] : undefined;
  return puzzle.game.statistics({
    stats,
    figures,
    history: historyCache.history,
    today: puzzle.today(),
    own,
  });
}

async function review(widget: Widget, { puzzle, play }: ActiveGame): Promise<PanelContent> {
  const found: Note[] = [];
  await inSlices(
    await puzzle.game.review!(play.board, play.save)!(),
    (note) => note && found.push(note),
  );
  return { draw: () => notes(widget, found) };
}

export function sheetFor(widget: Widget, name: string): PanelContent | Promise<PanelContent> {
  const { strings, load, redraw, opener } = widget;
  const sitting = widget.sitting!;
  if (name === 'menu') return { draw: () => menu(widget) };
  if (name === 'settings') return { draw: () => settings(widget) };
  if (name === 'help') return { draw: () => notes(widget, sitting.puzzle.game.help()) };
  if (name === 'review') return review(widget, sitting);
  if (name === 'statistics') {
    let kept: Note[] | undefined;
    return {
      draw: () => notes(widget, (kept ??= statistics(sitting, strings))),
      refresh: () => (kept = undefined),
    };
  }
  return load<PanelExtra>(name).then((extra) =>
    extra.open({
      html,
      css,
      sitting,
      strings,
      load,
      redraw,
      choose: opener.choose,
      copy: (text) => deliver(widget, text, copy),
      share: (text) => deliver(widget, text, share),
    }),
  );
}
