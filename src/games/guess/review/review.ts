// The review of a guessing game, in plain words and a small chart.
import { unpack } from '../../../engine/lexicon.js';
import { cellsOf, type Note, type Notes } from '../../../engine/view.js';
import type { Board } from '../rules.js';
import { score } from '../score.js';
import { analyse, type Finding } from './analysis.js';
import type { Sentences } from './en.js';

/** With no more words left than this, they are named. */
const FEW = 8;

/**
 * `pool` is the list of answers that the review assumes. `others` are more words that it may
 * suggest: the ordinary answers, when the pool is a theme's.
 */
export type Review = (board: Board, pool: string[], hard: boolean, others?: string[]) => Notes;

declare module '../../../engine/extras.js' {
  interface Extras {
    review: Review;
  }
}

/** `everyday` is the packed five-letter words that may be suggested besides the answers. */
export default (strings: Sentences, everyday: string): Review => {
  function noteOf(
    { guess, before, after, bits, best, bestBits, luck }: Finding,
    answer: string,
  ): Note {
    const lines = [
      guess === answer
        ? strings.solved(before.length)
        : strings.narrowed(before.length, after.length),
    ];
    if (before.length > 1) {
      const share = Math.floor((100 * bits) / bestBits + 1e-6);
      lines.push(
        share >= 100 || !best ? strings.asGood : strings.compared(share, best.toUpperCase()),
        strings.luck(luck),
      );
    }
    if (guess !== answer && after.length <= FEW)
      lines.push(strings.left([...after].sort().map((word) => word.toUpperCase())));
    return {
      grid: {
        rows: [{ cells: cellsOf(guess, guess.length, score(guess, answer)) }],
        legend: strings.legend,
      },
      lines,
    };
  }

  return function* (board, pool, hard, others = []) {
    const { answer } = board;
    const known = unpack(everyday).filter((word) => word.length === answer.length);
    // In playing order, the first among equal suggestions would give a coming answer away.
    const familiar = [...new Set([...pool, ...others, ...known])].sort();
    yield;
    const findings: Finding[] = [];
    for (const finding of analyse(board, [...new Set([...pool, answer])], familiar, hard)) {
      if (finding) findings.push(finding);
      yield;
    }
    const bars = findings.map(({ guess, before }) => ({
      label: guess.toUpperCase(),
      count: before.length,
      own: guess === answer,
    }));
    yield { heading: strings.chart, bars };
    yield* findings.map((finding) => noteOf(finding, answer));
  };
};
