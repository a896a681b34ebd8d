// How everyone did, as notes under the result.
import { countBetween } from '../engine/statistics.js';
import type { Note } from '../engine/view.js';
import { OUTBOX } from '../session/outbox.js';
import type { ActiveGame } from '../session/active-game.js';
import { fetchSummary, sendWaiting, type Period, type Summary } from './client.js';
import type { Sentences } from './en.js';

export interface Community {
  sendWaiting: typeof sendWaiting;
  /** Sends this result if it is waiting, and describes everyone's. Never rejects. */
  notes(active: ActiveGame, address: string): Promise<Note[]>;
}

declare module '../engine/extras.js' {
  interface Extras {
    community: Community;
  }
}

export default (strings: Sentences): Community => {
  function byPoints(
    { puzzle: { game }, play }: ActiveGame,
    { today, month, overall }: Summary,
  ): Note[] {
    const own = play.save.scores[0] ?? 0;
    const note = (heading: string, { plays, average }: Period): Note => ({
      heading,
      figures: [
        { label: strings.plays, value: plays },
        { label: strings.average, value: average ?? 0 },
      ],
    });
    const top = (period: Period): string[] => (period.top.length ? [strings.top(period.top)] : []);
    const rank = countBetween(today.distribution, own + 1, Infinity) + 1;
    return [
      {
        ...note(strings.today, today),
        lines: [strings.place(rank, Math.max(rank, today.plays)), ...top(today)],
      },
      { ...note(strings.month, month), lines: top(month) },
      { ...note(strings.overall, overall), bars: game.chart(overall.distribution, own) },
    ];
  }

  function byMoves({ puzzle: { game }, play }: ActiveGame, { today }: Summary): Note[] {
    const own = play.save.scores[0];
    const isCounted =
      !!game.proof(play.board) && (own === null ? today.lost : today.distribution[own]) > 0;
    const others = today.plays - +isCounted;
    const beaten =
      own === null ? 0 : today.lost + countBetween(today.distribution, own + 1, Infinity);
    const bars = [
      ...game.chart(today.distribution, own),
      { label: 'X', spoken: strings.lost, count: today.lost, own: own === null },
    ];
    return [
      {
        heading: strings.today,
        lines: [others > 0 ? strings.beat(beaten / others, others) : strings.first],
      },
      { bars },
    ];
  }

  return {
    sendWaiting,

    async notes(active, address) {
      const { name, lang, day, game, manifest } = active.puzzle;
      const key = `${OUTBOX}${name}.${lang}.${day}`;
      const summary = await (sendWaiting(active.services.store, address).get(key) ??
        fetchSummary(address, name, lang, day));
      const proof = game.proof(active.play.board);
      const sent = { lines: [proof ? strings.sent(!!proof.moves) : strings.notSent] };
      if (!summary)
        return [
          {
            heading: strings.today,
            lines: [active.services.store.get(key) ? strings.later : strings.away],
          },
          sent,
        ];
      return [...(manifest.scale.forPoints ? byPoints : byMoves)(active, summary), sent];
    },
  };
};
