// Turns each language's data files into typed modules, one for each section, and checks that every
// language has the names that English has.
import { readdirSync, readFileSync } from 'node:fs';
import { GAMES, playsAnyWords } from '../../src/games/catalogue.js';
import { LANGUAGES } from '../../src/languages/languages.js';
import { inRoot } from '../paths.js';
import { compileMessage, type Message } from './messages.js';
import { literal, write } from './write.js';

type Entry = string | string[] | Group;
interface Group {
  [name: string]: Entry;
}

const FOLDER = inRoot('src/languages');

/** The widget's sections, by when they load. */
const BUNDLES = {
  first: ['common', 'guess', 'frame'],
  more: ['review', 'archive', 'backup', 'challenge', 'community'],
};

/** The sections of our own games and of the writer's tools. Every language needs all the others. */
const ENGLISH_AND_FRENCH_ONLY = [
  ...GAMES.filter((game) => !playsAnyWords(game)),
  'builder',
  'editor',
  'lists',
  'results',
  'tests',
];

const isGroup = (entry?: Entry): entry is Group =>
  typeof entry === 'object' && !Array.isArray(entry);

export const languagesWithSentences = (): string[] =>
  readdirSync(FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

/** The sections of all of a language's files. */
export function sectionsOf(lang: string): Record<string, Group> {
  const files = readdirSync(`${FOLDER}/${lang}`).filter((name) => name.endsWith('.json'));
  const contents = files.map((name) => readFileSync(`${FOLDER}/${lang}/${name}`, 'utf8'));
  return Object.assign({}, ...contents.map((text) => JSON.parse(text)));
}

/** Compiles the entry at `path`. It must have the shape of the English one. */
export function compileEntry(
  entry: Entry | undefined,
  english: Entry | undefined,
  path: string,
  lang: string,
): string {
  const fault = (cause: string): Error => new Error(`src/languages/${lang}: ${path} ${cause}`);
  const compile = (source: string): Message => {
    try {
      return compileMessage(source, lang);
    } catch (error) {
      throw fault(`cannot be read: ${(error as Error).message}`);
    }
  };

  if (entry === undefined) throw fault('is missing.');
  if (english === undefined) throw fault('is not a name that English has.');
  if (Array.isArray(english) && Array.isArray(entry)) {
    if (entry.length !== english.length) throw fault(`needs ${english.length} items.`);
    return literal(entry);
  }
  if (isGroup(english) && isGroup(entry)) {
    const members = Object.keys({ ...english, ...entry }).map((name) => {
      const code = compileEntry(entry[name], english[name], `${path}.${name}`, lang);
      return `${literal(name)}: ${code}`;
    });
    return `{\n${members.join(',\n')}\n}`;
  }
  if (typeof entry !== 'string' || typeof english !== 'string') {
    throw fault('has another shape than in English.');
  }

  const { code, takes } = compile(entry);
  const given = compile(english).takes;
  const stranger = Object.keys(takes).find((name) => !(name in given));
  if (stranger) throw fault(`uses {${stranger}}, which English does not have.`);
  if (!Object.keys(given).length) return code;
  if (!Object.keys(takes).length) return `() => ${code}`;
  const types = Object.entries(given).map(([name, type]) => `${name}: ${type}`);
  return `(values: { ${types.join('; ')} }): string => ${code}`;
}

/** Joins sections into what the widget loads as one. `common` stands at the top of it. */
function bundleOf(sections: string[]): string[] {
  const members = sections.map((section) => (section === 'common' ? '...common' : section));
  return [
    ...sections.map((section) => `import ${section} from './${section}.js';`),
    `export default { ${members.join(', ')} };`,
  ];
}

/** The lines of each module, by its path. It throws at the first fault in any language. */
export function modulesOf(languages: Record<string, Record<string, Group>>): Map<string, string[]> {
  const modules = new Map<string, string[]>();
  const all = Object.keys(languages);
  for (const [section, english] of Object.entries(languages.en)) {
    const having = ENGLISH_AND_FRENCH_ONLY.includes(section) ? LANGUAGES : all;
    for (const lang of having) {
      const sections = languages[lang];
      const numbers = (sections.common?.numbers ?? []) as string[];
      const code = compileEntry(sections[section], english, section, lang);
      modules.set(`${lang}/${section}`, [
        code.includes('format.') ? "import * as format from '../../../languages/format.js';" : '',
        lang === 'en' ? '' : `import type { Sentences } from '../en/${section}.js';`,
        code.includes('NUMBERS') ? `const NUMBERS = ${literal(numbers)};` : '',
        `const sentences${lang === 'en' ? '' : ': Sentences'} = ${code};`,
        lang === 'en' ? 'export type Sentences = typeof sentences;' : '',
        'export default sentences;',
      ]);
    }
    modules.set(section, [
      ...having.map((lang) => `import ${lang} from './${lang}/${section}.js';`),
      'export type Sentences = typeof en;',
      `export const SENTENCES = { ${having.join(', ')} };`,
    ]);
  }
  for (const lang of all) {
    for (const [name, sections] of Object.entries(BUNDLES)) {
      modules.set(`${lang}/${name}`, bundleOf(sections));
    }
  }
  modules.set('languages', [`export const INTERFACE_LANGUAGES = ${literal(all)} as const;`]);
  return modules;
}

/** Gives the languages that it has written. */
export function writeSentences(): string[] {
  const all = languagesWithSentences();
  const modules = modulesOf(Object.fromEntries(all.map((lang) => [lang, sectionsOf(lang)])));
  for (const [path, lines] of modules) write(`sentences/${path}`, lines);
  return all;
}
