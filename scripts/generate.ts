// Writes src/generated: each extra in each language, as a module that joins its code, its sentences and its words.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LANGUAGES } from '../src/locales/languages.js';
import type { Words } from '../src/tally/referee.js';
import { sourcesOf, type Sources } from '../words/tools/lists.js';
import * as packed from '../words/tools/pack.js';

/** What `five-letters.js` holds itself. */
const BUILT_IN = 'guess-en';

const literal = (data: unknown): string => JSON.stringify(data);

function write(path: string, source: string): void {
  const file = fileURLToPath(new URL(`../src/generated/${path}.ts`, import.meta.url));
  const text = `// Written by scripts/generate.ts.\n${source}\n`;
  mkdirSync(dirname(file), { recursive: true });
  // An unchanged file is left alone, so that a running server or test never reads half of one.
  if (readFileSync(file, { encoding: 'utf8', flag: 'a+' }) !== text) writeFileSync(file, text);
}

function extrasOf(sources: Sources): Record<string, string> {
  const { lang } = sources;
  /** A module whose default export is called with the sentences beside it, and any words. */
  const made = (module: string, ...words: string[]): string =>
    `import make from '../../${module}.js';\nimport strings from '../../${dirname(module)}/${lang}.js';\n` +
    `const extra: ReturnType<typeof make> = make(${['strings', ...words].join(', ')});\nexport default extra;`;
  /** The shared English sentences are built in. Those of another language travel with each of its games. */
  const game = (name: string, words: string): string =>
    made(`games/${name}/game`, words) +
    (lang === 'en'
      ? ''
      : `\nimport locale from '../../locales/${lang}.js';\nObject.assign(extra, { locale });`);
  const data = (value: unknown): string =>
    `const extra: object = ${literal(value)};\nexport default extra;`;
  const rangeCoded = literal(packed.rangeCoded(packed.fiveLetters(sources)));

  return {
    guess: `import { expand } from '../../games/guess/words.js';\n${game('guess', `expand(${rangeCoded})`)}`,
    ladder: game('ladder', literal(packed.ladderWords(sources))),
    squares: game('squares', literal(packed.squaresWords(sources))),
    editions: made('games/guess/editions/editions', literal(packed.themes(sources))),
    list:
      `${made('games/guess/list/list')}\nimport { download } from '../../platform/download.js';\n` +
      `Object.assign(extra, { download: (url: string, limit: number) => download(url, limit, strings) });`,
    challenge: made('games/guess/challenge/challenge'),
    review: made('games/guess/review/review', literal(packed.everydayWords(sources))),
    archive: made('panels/archive/archive'),
    'challenge-panel': made('panels/challenge/challenge-panel'),
    backup: made('panels/backup/backup'),
    community: made('community/community'),
    'words-4': data(packed.fourLetters(sources)),
    'words-6': data(packed.sixLetters(sources)),
    ...Object.fromEntries(
      packed.definitionShards(sources).map((shard, index) => [`definitions-${index}`, data(shard)]),
    ),
  };
}

const imports: string[] = [];
for (const lang of LANGUAGES) {
  for (const [name, source] of Object.entries(extrasOf(sourcesOf(lang)))) {
    write(`${lang}/${name}`, source);
    if (`${name}-${lang}` !== BUILT_IN)
      imports.push(`  '${name}-${lang}': () => import('./${lang}/${name}.js'),`);
  }
}
// A bundler follows these imports. The site's build puts a stamp in their place, which names the files beside the module.
write(
  'imports',
  `export const IMPORTS: Partial<Record<string, () => Promise<{ default: unknown }>>> = {\n${imports.join('\n')}\n};\n` +
    "export const STAMP: string = '';",
);

const english = sourcesOf('en');
const replaced = new Set(
  english.changes('answers-5').flatMap(({ word, replacement }) => (replacement ? [word] : [])),
);
const answers = english.words('answers-5.tsv').filter((word) => !replaced.has(word));
write(
  'words',
  `/** The English five-letter answers, sorted. */\nexport const ANSWERS: string[] = ${literal(answers)};\n` +
    '/** Every accepted English five-letter word, sorted. */\n' +
    `export const ALLOWED: string[] = ${literal(english.words('allowed-5.txt'))};`,
);

/** The community service has no guessing game to borrow the five-letter words from, and needs no definitions. */
const refereeWords = (sources: Sources): Words => {
  const { lexicons, frequencies } = packed.squaresWords(sources);
  return { lexicons: [...lexicons, packed.lexiconOf(sources, 5)], frequencies };
};
write(
  'tally',
  "import type { WordsByLang } from '../tally/referee.js';\n" +
    `export const SQUARES: WordsByLang = ${literal(Object.fromEntries(LANGUAGES.map((lang) => [lang, refereeWords(sourcesOf(lang))])))};`,
);
