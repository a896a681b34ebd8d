// What the word tools share as commands: options, paths and messages.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { LANGUAGES } from '../../src/languages/languages.js';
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

/** npm runs a script in the project's root, and keeps the user's own folder as INIT_CWD. */
const userPath = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const oneLine = (text = ''): string => text.replace(/\s+/g, ' ').trim();

export const share = (part: number, whole: number): string =>
  `${((100 * part) / whole).toFixed(1)}%`;

const misuse = ({ usage }: Command, cause: string): Problem =>
  new Problem(`${cause}\nUsage: ${usage}`);

const NEEDS_LANG = `--lang takes ${LANGUAGES.join(' or ')}`;

function parse(command: Command): { values: Record<string, unknown>; positionals: string[] } {
  const { options = [], switches = [], takesPaths } = command;
  const strings = ['lang', 'words', ...options].map((name) => [name, { type: 'string' }]);
  const booleans = switches.map((name) => [name, { type: 'boolean' }]);
  try {
    return parseArgs({
      options: Object.fromEntries([...strings, ...booleans]),
      allowPositionals: takesPaths,
    });
  } catch (error) {
    const [firstSentence] = (error as Error).message.split(/(?<=\.) /);
    throw misuse(command, firstSentence);
  }
}

function callOf(command: Command): Call {
  const { values, positionals } = parse(command);
  const option = (name: string): string | undefined => values[name] as string | undefined;
  if (command.takesPaths && !positionals.length) throw misuse(command, 'Name a file to read.');

  const lang = option('lang')?.toLowerCase();
  const wanted = LANGUAGES.filter((known) => lang === undefined || known === lang);
  if (!wanted.length) throw misuse(command, `${NEEDS_LANG}, not “${lang}”.`);
  const folder = userPath(option('words') ?? WORDS_FOLDER);
  const languages = wanted.map((known) => sourcesOf(known, folder));
  const missing = languages.find((sources) => !existsSync(sources.folder));
  if (missing) throw misuse(command, `There are no word lists at ${missing.folder}.`);

  return {
    paths: positionals.map(userPath),
    option,
    has: (name) => name in values,
    languages,
    language() {
      if (!lang) throw misuse(command, `Name the language: ${NEEDS_LANG}.`);
      return languages[0];
    },
  };
}

/** A `Problem`, or the file system's refusal: not a fault of the tool. */
const isMendable = (error: unknown): error is Error =>
  error instanceof Problem || (error instanceof Error && 'syscall' in error);

/** Runs a tool on the command line's arguments. A mendable error ends it with status 1. */
export function run(command: Command, tool: (call: Call) => void): void {
  if (process.argv.includes('--help')) {
    console.log(`Usage: ${command.usage}`);
    return;
  }
  try {
    tool(callOf(command));
  } catch (error) {
    if (!isMendable(error)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
