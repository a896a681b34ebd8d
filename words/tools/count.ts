// Writes counts.tsv: how often some prose has each accepted word.
import { wordsOn } from '../../src/engine/lexicon.js';
import { counted, Problem, run, share } from './command.js';
import { writeAll } from './files.js';
import { acceptedWords, textOf } from './lists.js';
import { lexiconOf } from './pack.js';
import { readProse, usesOf } from './prose.js';

const usage = 'npm run words:count -- FILES_OR_FOLDERS --lang LANG [--credit TEXT] [--words DIR]';

run({ usage, options: ['credit'], takesPaths: true }, ({ paths, option, language }) => {
  const sources = language();
  const prose = readProse(paths);
  // Past ladders still pass through four-letter words that have since been removed.
  const words = [
    ...new Set([...acceptedWords(sources), ...wordsOn(lexiconOf(sources, 4), -Infinity)]),
  ].sort();
  const uses = usesOf(words, prose.usage);
  const all = usesOf(prose.usage.keys(), prose.usage);
  if (uses < 0.75 * all) {
    throw new Problem(
      `The ${sources.lang} lists accept only ${share(uses, all)} of this text. Is it in another language? Nothing was changed.`,
    );
  }
  const credit = option('credit')?.replace(/\s+/g, ' ').trim();
  writeAll(sources.folder, {
    'counts.tsv': textOf([
      `# Each accepted word's uses, in lower case, in ${counted(prose.files, 'file')} of prose. Written by words:count.`,
      ...(credit ? [`# ${credit}`] : []),
      ...words.map((word) => `${word}\t${prose.usage.get(word)?.times ?? 0}`),
    ]),
  });
  const seen = words.filter((word) => prose.usage.has(word)).length;
  const unseen = counted(words.length - seen, 'other');
  console.log(
    `Wrote ${sources.lang}/counts.tsv: ${counted(uses, 'use')} of ${counted(seen, 'word')}, and 0 for ${unseen}.`,
  );
});
