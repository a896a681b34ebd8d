// Writes counts.tsv: how often some prose has each accepted word.
import { wordsOn } from '../../src/engine/lexicon.js';
import { counted, oneLine, Problem, run, share } from './command.js';
import { lexiconOf } from './dated.js';
import { writeAll } from './files.js';
import { acceptedWords, textOf } from './lists.js';
import { readProse, usesOf } from './prose.js';

const usage =
  'npm run words:count -- FILES_OR_FOLDERS --lang LANG [--credit TEXT] [--encoding NAME] [--words DIR]';

/** The lists accept more than this share of any prose in their own language. */
const LEAST_SHARE = 0.75;

run({ usage, options: ['credit', 'encoding'], takesPaths: true }, ({ paths, option, language }) => {
  const sources = language();
  const prose = readProse(paths, { encoding: option('encoding') });
  // Past ladders still pass through four-letter words that have since been removed.
  const atLaunch = wordsOn(lexiconOf(sources, 4), -Infinity);
  const words = [...new Set([...acceptedWords(sources), ...atLaunch])].sort();
  const uses = usesOf(words, prose.usage);
  const all = usesOf(prose.usage.keys(), prose.usage);
  if (uses < LEAST_SHARE * all) {
    throw new Problem(
      `The ${sources.lang} lists accept only ${share(uses, all)} of this text. ` +
        'Is it in another language? Nothing was changed.',
    );
  }

  const files = counted(prose.files, 'file');
  const lines = [
    `# Each accepted word's uses, in lower case, in ${files} of prose. Written by words:count.`,
  ];
  const credit = oneLine(option('credit'));
  if (credit) lines.push(`# ${credit}`);
  const rows = words.map((word) => `${word}\t${prose.usage.get(word)?.times ?? 0}`);
  writeAll(sources.folder, { 'counts.tsv': textOf([...lines, ...rows]) });

  const seen = words.filter((word) => prose.usage.has(word)).length;
  const found = `${counted(uses, 'use')} of ${counted(seen, 'word')}`;
  const unseen = counted(words.length - seen, 'other');
  console.log(`Wrote ${sources.lang}/counts.tsv: ${found}, and 0 for ${unseen}.`);
});
