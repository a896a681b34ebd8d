// Writes src/generated: each extra in each language, joined from its code, sentences and words.
import { dirname } from 'node:path';
import { GAMES } from '../src/games/catalogue.js';
import { LANGUAGES, type Lang } from '../src/languages/languages.js';
import type { Words } from '../src/tally/referee.js';
import { sourcesOf, type Sources } from '../words/tools/lists.js';
import * as packed from '../words/tools/pack.js';
import { writeAlphabets } from './alphabets.js';
import { writeSentences } from './generate/sentences.js';
import { literal, write } from './generate/write.js';

/** What `five-letters.js` holds itself. */
const BUILT_IN = 'guess-en';

/** The source of one extra: some import lines, and an expression for its default export. */
interface Recipe {
  imports?: string[];
  value: string;
}

const data = (value: unknown): Recipe => ({ value: literal(value) });

const importLine = (what: string, module: string): string =>
  `import ${what} from '../../${module}.js';`;

/** Calls a module's default export with the sentences beside it, and with whatever it is given. */
function made(module: string, lang: Lang, given?: Recipe): Recipe {
  const imports = [
    importLine('make', module),
    importLine('strings', `${dirname(module)}/${lang}`),
    ...(given?.imports ?? []),
  ];
  return { imports, value: given ? `make(strings, ${given.value})` : 'make(strings)' };
}

/** The shared English sentences are built in. Those of another language travel with each game. */
function game(name: string, lang: Lang, words?: Recipe): Recipe {
  const { imports = [], value } = made(`games/${name}/game`, lang, words);
  if (lang === 'en') return { imports, value };
  return {
    imports: [...imports, importLine('locale', `languages/${lang}`)],
    value: `{ ...${value}, locale }`,
  };
}

/** The words that a game carries with it. One that only asks its setup for words needs no line. */
const ownWords = (sources: Sources): Partial<Record<string, Recipe>> => ({
  guess: {
    imports: [importLine('{ expand }', 'games/guess/words')],
    value: `expand(${literal(packed.rangeCoded(packed.fiveLetters(sources)))})`,
  },
  ladder: data(packed.ladderWords(sources)),
  squares: data(packed.squaresWords(sources)),
});

/** A function that looks a word up in a table of definitions. */
const lookUp = (table: string): Recipe => ({
  imports: [importLine('{ definitionIn }', 'engine/lexicon')],
  value: `(word) => definitionIn(${literal(table)}, word)`,
});

function extrasOf(lang: Lang): Record<string, Recipe> {
  const sources = sourcesOf(lang);
  const words = ownWords(sources);
  const download = {
    imports: [importLine('{ download }', 'platform/download')],
    value: 'download',
  };
  const shards = packed.definitionShards(sources);
  return {
    ...Object.fromEntries(GAMES.map((name) => [name, game(name, lang, words[name])])),
    editions: made('games/guess/editions/editions', lang, data(packed.themes(sources))),
    list: made('games/guess/issues/writers-list', lang, download),
    challenge: made('games/guess/challenge/challenge', lang),
    review: made('games/guess/review/review', lang, data(packed.everydayWords(sources))),
    archive: made('panels/archive/archive', lang),
    'challenge-panel': made('panels/challenge/challenge-panel', lang),
    backup: made('panels/backup/backup', lang),
    community: made('community/community', lang),
    'ladder-daily': data(packed.dailyLadders(sources)),
    'words-3': data(packed.threeLetters(sources)),
    'words-4': data(packed.fourLetters(sources)),
    'words-6': data(packed.sixLetters(sources)),
    ...Object.fromEntries(shards.map((shard, index) => [`definitions-${index}`, lookUp(shard)])),
  };
}

function writeExtras(): void {
  const loaders: string[] = [];
  for (const lang of LANGUAGES) {
    for (const [name, { imports = [], value }] of Object.entries(extrasOf(lang))) {
      write(`${lang}/${name}`, [
        importLine('type { Extras }', 'engine/extras'),
        ...imports,
        `const extra: Extras['${name}'] = ${value};`,
        'export default extra;',
      ]);
      const id = `${name}-${lang}`;
      if (id !== BUILT_IN) loaders.push(`  '${id}': () => import('./${lang}/${name}.js'),`);
    }
  }
  // A bundler follows these imports. The site's build replaces them with a stamp, which names the
  // files beside the module.
  write('imports', [
    'export const IMPORTS: Partial<Record<string, () => Promise<{ default: unknown }>>> = {',
    ...loaders,
    '};',
    "export const STAMP: string = '';",
  ]);
}

function writeListings(): void {
  write('listings', [
    ...GAMES.map((name) => `import { listing as ${name} } from '../games/${name}/manifest.js';`),
    `export const LISTINGS = { ${GAMES.join(', ')} };`,
  ]);
}

function writePackageWords(): void {
  const english = sourcesOf('en');
  const answers = packed.newestAnswers(english);
  write('words', [
    '/** The English five-letter answers, sorted. */',
    `export const ANSWERS: string[] = ${literal(answers)};`,
    '/** Every accepted English five-letter word, sorted. */',
    `export const ALLOWED: string[] = ${literal(english.words('allowed-5.txt'))};`,
  ]);
}

/** The community service loads no extras, so it carries the five-letter words itself. */
function refereeWords(sources: Sources): Words {
  const { lexicons, frequencies } = packed.squaresWords(sources);
  return { lexicons: [...lexicons, packed.lexiconOf(sources, 5)], frequencies };
}

function writeServiceWords(): void {
  const words = LANGUAGES.map((lang) => [lang, refereeWords(sourcesOf(lang))]);
  write('tally', [
    "import type { WordsByLang } from '../tally/referee.js';",
    `export const SQUARES: WordsByLang = ${literal(Object.fromEntries(words))};`,
  ]);
}

writeSentences();
writeAlphabets();
writeExtras();
writeListings();
writePackageWords();
writeServiceWords();
