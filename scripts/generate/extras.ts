// Writes each extra, joined from its code and its words, and the table by which they are loaded.
import { GAMES, playsAnyWords, type GameName } from '../../src/games/catalogue.js';
import { LANGUAGES, type Lang } from '../../src/languages/languages.js';
import { sourcesOf, type Sources } from '../../words/tools/lists.js';
import * as packed from '../../words/tools/pack.js';
import { literal, write } from './write.js';

/** The source of one extra: some import lines, and an expression for its default export. */
interface Recipe {
  imports?: string[];
  value: string;
}

type Recipes = Record<string, Recipe>;

/** What `five-letters.js` holds itself, so that it plays alone: each extra's name and its file. */
const BUILT_IN = {
  guess: 'guess',
  'sentences-en': 'sentences-en',
  'answers-5-en': 'answers-5-en',
  'words-5-en': 'words-5-en-coded',
};

const importLine = (what: string, module: string): string =>
  `import ${what} from '../../${module}.js';`;

const data = (value: unknown): Recipe => ({ value: literal(value) });

const exported = (module: string, name?: string): Recipe => ({
  imports: [importLine(name ? `{ ${name} }` : 'given', module)],
  value: name ?? 'given',
});

/** Calls a module's default export with whatever it is given. */
const made = (module: string, ...given: Recipe[]): Recipe => ({
  imports: [importLine('make', module), ...given.flatMap(({ imports = [] }) => imports)],
  value: `make(${given.map(({ value }) => value).join(', ')})`,
});

/** A function that looks a word up in a table of definitions. */
const lookUp = (table: string): Recipe => ({
  imports: [importLine('{ definitionIn }', 'engine/lexicon')],
  value: `(word) => definitionIn(${literal(table)}, word)`,
});

/** A game with its sentences and its words. One that only loads accepted words needs no line. */
function gameIn(name: GameName, lang: Lang, sources: Sources): Recipe {
  const ownWords: Record<string, ((sources: Sources) => unknown) | undefined> = {
    ladder: packed.ladderWords,
    squares: packed.squaresWords,
  };
  const words = ownWords[name] ? [data(ownWords[name](sources))] : [];
  return made(`games/${name}/game`, exported(`generated/sentences/${lang}/${name}`), ...words);
}

/** The accepted words of each length, and apart from them the answers. */
function listsOf(sources: Sources): Recipes {
  const recipes: Recipes = { 'words-3': data(packed.threeLetters(sources)) };
  const lists = { 4: packed.fourLetters, 5: packed.fiveLetters, 6: packed.sixLetters };
  for (const [length, listOf] of Object.entries(lists)) {
    const { lexicon, ...answers } = listOf(sources);
    recipes[`words-${length}`] = data({ lexicon });
    recipes[`answers-${length}`] = data(answers);
  }
  return recipes;
}

function extrasIn(lang: Lang): [string, Recipe][] {
  const sources = sourcesOf(lang);
  const games = GAMES.filter((name) => !playsAnyWords(name));
  const shards = packed.definitionShards(sources);
  const recipes: Recipes = {
    ...Object.fromEntries(games.map((name) => [name, gameIn(name, lang, sources)])),
    ...listsOf(sources),
    editions: made('games/guess/editions', data(packed.themes(sources))),
    review: made('games/guess/review/review', data(packed.everydayWords(sources))),
    rare: data(packed.rareLists(sources)),
    'ladder-daily': data(packed.dailyLadders(sources)),
    ...Object.fromEntries(shards.map((shard, index) => [`definitions-${index}`, lookUp(shard)])),
  };
  return Object.entries(recipes).map(([name, recipe]) => [`${name}-${lang}`, recipe]);
}

const sentencesIn = (lang: string): [string, Recipe][] => [
  [`sentences-${lang}`, exported(`generated/sentences/${lang}/first`)],
  [`more-sentences-${lang}`, exported(`generated/sentences/${lang}/more`)],
];

/** The extras that are the same in every language. */
const commonExtras = (): Recipes => ({
  ...Object.fromEntries(
    GAMES.filter(playsAnyWords).map((name) => [name, exported(`games/${name}/game`)]),
  ),
  alphabets: exported('languages/alphabets', 'alphabetOf'),
  list: made('session/writer/list', exported('platform/download', 'download')),
  archive: exported('panels/archive/archive'),
  'challenge-panel': exported('panels/challenge/challenge-panel'),
  backup: exported('panels/backup/backup'),
  community: exported('community/community'),
});

/** The English five-letter words in their densest form, which needs the answers to decode. */
const codedWords = (): Recipe => ({
  imports: [
    importLine('{ expand }', 'games/guess/words'),
    importLine('answers', 'generated/extras/answers-5-en'),
  ],
  value: `expand(${literal(packed.rangeCoded(packed.fiveLetters(sourcesOf('en'))).code)}, answers)`,
});

/** The panels and results, which only the split build fetches. It shares the elements' code. */
const laterExtra = (): Recipe => ({
  imports: ["import '../../elements/register.js';", importLine('later', 'elements/later/later')],
  value: 'later',
});

function writeExtra(file: string, name: string, { imports = [], value }: Recipe): void {
  write(`extras/${file}`, [
    importLine('type { Extras }', 'engine/extras'),
    ...imports,
    `const extra: Extras['${name}'] = ${value};`,
    'export default extra;',
  ]);
}

/** The lines of the module that holds some extras itself. */
export const builtInModule = (extras: [name: string, file: string][]): string[] => [
  ...extras.map(([, file], index) => `import extra${index} from './extras/${file}.js';`),
  'export const BUILT_IN: Record<string, unknown> = {',
  ...extras.map(([name], index) => `  '${name}': extra${index},`),
  '};',
];

/** `interfaces` are the languages that have the reader's sentences. */
export function writeExtras(interfaces: string[]): void {
  const extras = [
    ...Object.entries(commonExtras()),
    ...LANGUAGES.flatMap(extrasIn),
    ...interfaces.flatMap(sentencesIn),
  ];
  for (const [name, recipe] of extras) writeExtra(name, name, recipe);
  writeExtra(BUILT_IN['words-5-en'], 'words-5-en', codedWords());
  writeExtra('later', 'later', laterExtra());

  // A bundler follows these imports. The site's build replaces them with a stamp, which names the
  // files beside the module.
  write('imports', [
    'export const IMPORTS: Partial<Record<string, () => Promise<{ default: unknown }>>> = {',
    ...extras.map(([name]) => `  '${name}': () => import('./extras/${name}.js'),`),
    '};',
    "export const STAMP: string = '';",
  ]);
  write('built-in', builtInModule(Object.entries(BUILT_IN)));
}
