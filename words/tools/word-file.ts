// Reads someone else's list of words with the reader of writers' lists.
import { ENGLISH } from '../../src/languages/letters.js';
import { read } from '../../src/lists/read.js';
import { Problem } from './command.js';
import { lineIn, readText } from './files.js';

const MOST_MEGABYTES = 20;

const OPTIONS = { alphabet: ENGLISH, limits: { bytes: Infinity, rows: Infinity } };

const UNEVEN =
  'could be a word and a note on it, or several words. ' +
  'Name the columns in a first line (word, note), or put one word on each line.';

/** For each doubt or fault that could change which words are imported. */
const CAUSES: Partial<Record<string, string>> = {
  header:
    'could be a title or a header. If it is, put # before it. ' +
    'If not, add a first line that names the words’ column “word”.',
  columns: UNEVEN,
  run: UNEVEN,
  quote: 'opens a quotation mark that is never closed.',
  cells:
    'has more columns than the header. ' +
    'Put double quotation marks round any text with a separator in it.',
};

/** In lines copied out of a Hunspell dictionary. `grey/gray` has none. */
const FLAGS = /^([^\s,;/]*\p{Ll})\/[A-Z\d]\S*([ \t][a-z]{2}:.*| )?$/gmu;

/** A Hunspell dictionary has the number of words, and then each word with its flags and notes. */
function withoutFlags(text: string): string {
  const isHunspell =
    /^\d+[ \t]*[\r\n]/.test(text) && /^[^\s,;/#]+(\/\S|[ \t][a-z]{2}:\S)/m.test(text);
  if (!isHunspell) return text.replace(FLAGS, '$1');
  return text.replace(/([/\t#,;"]| [a-z]{2}:).*/g, '').replace(/^\d+/, 'word');
}

/** The entries of a file, as written. Refuses a file in which any line could be misread. */
export function readWords(path: string, encoding?: string): string[] {
  const text = withoutFlags(readText(path, MOST_MEGABYTES, encoding));
  const first = read(text, OPTIONS);
  // Here `and` or `the` between spaces is one more word, and no sign of a sentence.
  const isSentenceLike = first.spaces && first.origins.some(({ fault }) => fault === 'run');
  const { rows, origins, doubts, refusal } = isSentenceLike
    ? read(text, { ...OPTIONS, answers: { spaces: first.spaces } })
    : first;
  if (refusal === 'tooWide') throw new Problem(`${path} has too many columns to tell its words.`);
  const faults = origins.flatMap(({ line, fault }, index) =>
    fault ? { kind: fault, line, text: rows[index].word } : [],
  );
  const stop = [...doubts.filter(({ isMinor }) => !isMinor), ...faults].find(
    ({ kind }) => CAUSES[kind],
  );
  if (stop) throw new Problem(`${lineIn(path, stop.line, stop.text)} ${CAUSES[stop.kind]}`);

  const words = rows.map(({ word }) => word).filter(Boolean);
  if (!words.length) throw new Problem(`${path} has no words.`);
  return words;
}
