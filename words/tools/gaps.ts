// Lists, commonest first, the words that a text has and the lists lack.
import { counted, Problem, run, share } from './command.js';
import { acceptedWords, barredWords, LENGTHS, type Sources } from './lists.js';
import { readProse, usesOf, type Usage } from './prose.js';

const usage =
  'npm run words:gaps -- FILES_OR_FOLDERS [--lang LANG] [--min-files N] [--any-case] ' +
  '[--encoding NAME] [--words DIR]';

/** The language whose lists accept the most of a text. */
function likeliest(languages: readonly Sources[], counts: ReadonlyMap<string, Usage>): Sources {
  const uses = (sources: Sources): number => usesOf(acceptedWords(sources), counts);
  return [...languages].sort((a, b) => uses(b) - uses(a))[0];
}

function reportCoverage(found: readonly string[], accepted: ReadonlySet<string>): void {
  for (const length of LENGTHS) {
    const words = found.filter((word) => word.length === length);
    if (!words.length) continue;
    const listed = words.filter((word) => accepted.has(word)).length;
    const part = share(listed, words.length);
    console.error(`${length} letters: ${listed} of ${words.length} accepted (${part})`);
  }
}

const command = {
  usage,
  options: ['min-files', 'encoding'],
  switches: ['any-case'],
  takesPaths: true,
};

run(command, ({ paths, option, has, languages }) => {
  const least = option('min-files') ?? '1';
  if (!/^[1-9]\d*$/.test(least)) {
    throw new Problem(`--min-files takes a whole number from 1 up, not “${least}”.`);
  }
  const prose = readProse(paths, { anyCase: has('any-case'), encoding: option('encoding') });
  const sources = likeliest(languages, prose.usage);
  const accepted = acceptedWords(sources);
  const barred = barredWords(sources);
  const found = [...prose.usage]
    .map(([word, counts]) => ({ word, ...counts }))
    .filter(({ word, files }) => files >= Number(least) && !barred.has(word));
  const gaps = found.filter(({ word }) => !accepted.has(word));
  gaps.sort((a, b) => b.times - a.times || a.word.localeCompare(b.word, 'en'));

  // Only the gaps go to standard output, so that they can be piped.
  for (const { word, times, files } of gaps) console.log(`${word}\t${times}\t${files}`);
  console.error(
    `${counted(gaps.length, 'gap')} (word, uses, files) in the ${sources.lang} lists, ` +
      `from ${counted(prose.files, 'file')}.`,
  );
  reportCoverage(
    found.map(({ word }) => word),
    accepted,
  );
});
