// The review of a guessing game, in plain words and a small chart.
import { unpack } from '../../../engine/lexicon.js';
import { cellsOf, type Note, type Notes } from '../../../engine/view.js';
import type { Lang } from '../../../languages/languages.js';
import type { MoreStrings, Strings } from '../../../languages/strings.js';
import type { Board } from '../rules.js';
import { score } from '../score.js';
import { analyse, type Finding } from './analysis.js';

/** With no more words left than this, they are named. */
const FEW = 8;

type Sentences = MoreStrings['review'] & Pick<Strings['guess'], 'legend'>;

/**
 * `pool` is the list of answers that the review assumes. `others` are more words that it may
 * suggest: the ordinary answers, when the pool is a theme's.
 */
export type Review = (
  strings: Sentences,
  board: Board,
  pool: string[],
  hard: boolean,
  others?: string[],
) => Notes;

declare module '../../../engine/extras.js' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It adds a name for each language.
  interface Extras extends Record<`review-${Lang}`, Review> {}
}

function luckLine({ luck: line, verdicts }: Sentences, share: number): string {
  const luck = Math.round(100 * share);
  if (share > 0.7) return line({ verdict: verdicts.lucky, luck });
  return line({ verdict: share < 0.3 ? verdicts.unlucky : verdicts.ordinary, luck });
}

function noteOf(
  strings: Sentences,
  { guess, before, after, bits, best, bestBits, luck }: Finding,
  answer: string,
): Note {
  const lines = [
    guess === answer
      ? strings.solved({ before: before.length })
      : strings.narrowed({ before: before.length, after: after.length }),
  ];
  if (before.length > 1) {
    const share = Math.floor((100 * bits) / bestBits + 1e-6);
    lines.push(
      share >= 100 || !best
        ? strings.asGood
        : strings.compared({ percent: share, best: best.toUpperCase() }),
      luckLine(strings, luck),
    );
  }
  if (guess !== answer && after.length <= FEW)
    lines.push(strings.left({ words: [...after].sort().join(', ').toUpperCase() }));
  return {
    grid: {
      rows: [{ cells: cellsOf(guess, guess.length, score(guess, answer)) }],
      legend: strings.legend,
    },
    lines,
  };
}

/** `everyday` is the packed five-letter words that may be suggested besides the answers. */
export default (everyday: string): Review =>
  function* (strings, board, pool, hard, others = []) {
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
    yield* findings.map((finding) => noteOf(strings, finding, answer));
  };
