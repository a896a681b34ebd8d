// Runs the word tools as commands, on a copy of the lists.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parseDate } from '../../src/engine/calendar.js';
import { isEntry, sourcesOf, textOf, WORDS_FOLDER } from '../../words/tools/lists.js';

/** A date that is ahead whenever the tests run, and after any real change. */
export const AHEAD = '2199-01-01';
export const DAY = parseDate(AHEAD);

export const mentions = (text, ...parts) =>
  parts.forEach((part) => assert.ok(text.includes(part), `Expected “${part}” in:\n${text}`));

/** A scratch copy of both languages' lists. Its files are named as in `en/coarse.txt`. */
export function workshop(context) {
  const home = mkdtempSync(join(tmpdir(), 'five-letters-words-'));
  context.after(() => rmSync(home, { recursive: true }));
  const folder = join(home, 'words');
  for (const lang of ['en', 'fr'])
    cpSync(join(WORDS_FOLDER, lang), join(folder, lang), { recursive: true });

  const path = (file) => join(folder, file);
  const read = (file) => readFileSync(path(file), 'utf8');
  const edit = (file, change) => writeFileSync(path(file), change(read(file)));
  const snapshot = () =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.t\w\w$/.test(file))
      .map(read);

  /** As npm runs it: in the project's root, told the folder that the user is in. */
  function run(tool, ...args) {
    const command = ['--import', 'tsx', `words/tools/${tool}.ts`, '--words', 'words', ...args];
    const env = { ...process.env, INIT_CWD: home };
    return spawnSync(process.execPath, command, {
      cwd: join(WORDS_FOLDER, '..'),
      env,
      encoding: 'utf8',
    });
  }

  return {
    path,
    read,
    edit,
    snapshot,
    sources: (lang = 'en') => sourcesOf(lang, folder),

    /** Adds lines, each after those with the same first column. */
    add(file, ...added) {
      const key = (line) => line.split('\t')[0];
      edit(file, (text) => {
        const lines = text.split('\n');
        const entries = [...lines.filter(isEntry), ...added].sort(
          (a, b) => +(key(a) > key(b)) - +(key(a) < key(b)),
        );
        return textOf([...lines.filter((line) => line.startsWith('#')), ...entries]);
      });
    },

    remove: (file, ...words) =>
      edit(file, (text) => text.replace(new RegExp(`^(${words.join('|')})(\t.*)?\n`, 'gm'), '')),

    /** Saves a file of the user's own, beside `words`. */
    save(name, content) {
      mkdirSync(dirname(join(home, name)), { recursive: true });
      writeFileSync(join(home, name), content);
      return name;
    },

    passes(tool, ...args) {
      const outcome = run(tool, ...args);
      assert.equal(outcome.status, 0, outcome.stderr);
      return outcome;
    },

    /** The message of a tool that fails, with no stack and no file changed. */
    fails(tool, ...args) {
      const before = snapshot();
      const { status, stderr } = run(tool, ...args);
      assert.equal(status, 1, `${tool} ${args.join(' ')} should fail`);
      assert.doesNotMatch(stderr, /^\s+at /m);
      assert.ok(snapshot().join('\0') === before.join('\0'), 'A file was changed.');
      return stderr;
    },
  };
}
