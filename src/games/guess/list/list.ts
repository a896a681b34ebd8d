// The publisher's own answers, one a day in the order given.
import { wrap } from '../../../engine/calendar.js';
import { hash } from '../../../engine/random.js';
import { firstDay } from '../from.js';
import { widen } from '../lengths.js';
import type { ListExtra } from '../words.js';
import type { ListSentences } from './en.js';
import { MAX_VEILED_BYTES, readList, type ListWord } from './read.js';

const LONGEST_TITLE = 80;

/** An id may be any text, and by default it is an answer. A storage key gets its hash, which spoils nothing. */
const seriesOf = (id: string): string => `list-${hash(id).toString(36)}`;

function readAttribute(
  attribute: string,
  source: string | Uint8Array,
  strings: ListSentences,
): ListWord[] {
  try {
    return readList(source, strings);
  } catch (cause) {
    throw new Error(strings.inAttribute((cause as Error).message, attribute), { cause });
  }
}

/** Reads at most `limit` bytes from an address, and one more if there are more. */
export type Download = (url: string, limit: number, strings: ListSentences) => Promise<Uint8Array>;

export default (strings: ListSentences, download: Download): ListExtra =>
  async (setup, ordinary) => {
    const { words, wordsSrc, listId, name } = setup.choice;
    const from = firstDay(setup) ?? 0;
    const entries = readAttribute(
      words ? 'words' : 'words-src',
      words || (await download(wordsSrc!, MAX_VEILED_BYTES, strings)),
      strings,
    );
    const answers = entries.map(({ word }) => word);
    const id = listId || answers[0];
    const seriesOn = (day: number): string | undefined =>
      setup.choice.from && day < from ? undefined : seriesOf(id);
    if (!seriesOn(setup.day)) return { ...ordinary, seriesOn };

    return {
      ...(await widen(ordinary, answers, setup)),
      edition: {
        id,
        series: seriesOf(id),
        label: name?.replace(/\s+/g, ' ').slice(0, LONGEST_TITLE) || strings.untitled,
      },
      seriesOn,
      answer: (day) => answers[wrap(day - from, answers.length)],
      define: (word) => entries.find((entry) => entry.word === word),
    };
  };
