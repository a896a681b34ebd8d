// Lists, commonest first, the words that a text has and the lists lack.
import { counted, Problem, run, share } from './command.js';
import { acceptedWords, barredWords, LENGTHS } from './lists.js';
import { readProse, usesOf } from './prose.js';

const usage =
  'npm run words:gaps -- FILES_OR_FOLDERS [--lang LANG] [--min-files N] [--any-case] [--words DIR]';

run(
  { usage, options: ['min-files'], switches: ['any-case'], takesPaths: true },
  ({ paths, option, has, languages }) => {
    const least = option('min-files') ?? '1';
    if (!/^[1-9]\d*$/.test(least))
      throw new Problem(`--min-files takes a whole number from 1 up, not “${least}”.`);
    const prose = readProse(paths, has('any-case'));
    const [{ sources, accepted }] = languages
      .map((sources) => ({ sources, accepted: acceptedWords(sources) }))
      .sort((a, b) => usesOf(b.accepted, prose.usage) - usesOf(a.accepted, prose.usage));
    const barred = barredWords(sources);
    const found = [...prose.usage].filter(
      ([word, { files }]) => files >= +least && !barred.has(word),
    );
    const gaps = found
      .filter(([word]) => !accepted.has(word))
      .sort(([a, one], [b, other]) => other.times - one.times || (a < b ? -1 : 1));

    // Only the gaps go to standard output, so that they can be piped.
    if (gaps.length)
      console.log(gaps.map(([word, { times, files }]) => `${word}\t${times}\t${files}`).join('\n'));
    console.error(
      `${counted(gaps.length, 'gap')} (word, uses, files) in the ${sources.lang} lists, from ${counted(prose.files, 'file')}.`,
    );
    for (const length of LENGTHS) {
      const words = found.filter(([word]) => word.length === length);
      const listed = words.filter(([word]) => accepted.has(word)).length;
      if (words.length)
        console.error(
          `${length} letters: ${listed} of ${words.length} accepted (${share(listed, words.length)})`,
        );
    }
  },
);
