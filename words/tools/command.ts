// What the word tools share as commands: options, paths and messages.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { LANGUAGES } from '../../src/locales/languages.js';
import { sourcesOf, WORDS_FOLDER, type Sources } from './lists.js';

/** A failure that the user can mend. Its message is printed without a stack. */
export class Problem extends Error {}

export interface Command {
  usage: string;
  /** Options that take a value, besides `--lang` and `--words`. */
  options?: string[];
  switches?: string[];
  takesPaths?: boolean;
}

export interface Call {
  paths: string[];
  option(name: string): string | undefined;
  has(name: string): boolean;
  /** The language that `--lang` names, or else all of them. */
  languages: Sources[];
  /** The language that `--lang` must name. */
  language(): Sources;
}

/** npm runs a script in the project's root, and keeps the folder that the user was in as INIT_CWD. */
const userPath = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const share = (part: number, whole: number): string =>
  `${((100 * part) / whole).toFixed(1)}%`;

function callOf({ usage, options = [], switches = [], takesPaths }: Command): Call {
  const misuse = (cause: string): Problem => new Problem(`${cause}\nUsage: ${usage}`);
  let parsed;
  try {
    const strings = ['lang', 'words', ...options].map((name) => [name, { type: 'string' }]);
    const booleans = switches.map((name) => [name, { type: 'boolean' }]);
    parsed = parseArgs({
      options: Object.fromEntries([...strings, ...booleans]),
      allowPositionals: takesPaths,
    });
  } catch (error) {
    throw misuse((error as Error).message.split(/(?<=\.) /)[0]);
  }
  const values: Record<string, unknown> = parsed.values;
  const option = (name: string): string | undefined => values[name] as string | undefined;
  if (takesPaths && !parsed.positionals.length) throw misuse('Name a file to read.');

  const lang = option('lang')?.toLowerCase();
  const folder = userPath(option('words') ?? WORDS_FOLDER);
  const languages = LANGUAGES.filter((known) => known === (lang ?? known)).map((known) =>
    sourcesOf(known, folder),
  );
  const needsLang = `--lang takes ${LANGUAGES.join(' or ')}`;
  if (!languages.length) throw misuse(`${needsLang}, not “${lang}”.`);
  for (const sources of languages) {
    if (!existsSync(sources.folder))
      throw misuse(`There are no word lists at ${join(folder, sources.lang)}.`);
  }
  return {
    paths: parsed.positionals.map(userPath),
    option,
    has: (name) => name in values,
    languages,
    language() {
      if (!lang) throw misuse(`Name the language: ${needsLang}.`);
      return languages[0];
    },
  };
}

/** Runs a tool on the command line's arguments. A `Problem` or a file's error ends it with a message and status 1. */
export function run(command: Command, tool: (call: Call) => void): void {
  if (process.argv.includes('--help')) return console.log(`Usage: ${command.usage}`);
  try {
    tool(callOf(command));
  } catch (error) {
    if (!(error instanceof Problem || (error instanceof Error && 'syscall' in error))) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
