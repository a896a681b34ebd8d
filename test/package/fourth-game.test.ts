// A new game is one folder, one line and a section of sentences. The toy in `toy/` is written for its place in src/games.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { inRoot } from '../../scripts/paths.js';
import { visit, widget } from '../pages/stage.js';
import { onlyInFull } from '../support/full.js';

const TREE = [
  'src',
  'demo',
  'words',
  'scripts',
  'test',
  'package.json',
  'tsconfig.json',
  'LICENSE',
];

const readJson = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

let copy: string;

function run(...args: string[]) {
  // With this variable, a test run would report to this one and print nothing.
  const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
  return execFileSync(process.execPath, ['--import', 'tsx', ...args], {
    cwd: copy,
    env,
  }).toString();
}

describe('a fourth game', onlyInFull, () => {
  before(() => {
    copy = mkdtempSync(join(tmpdir(), 'five-letters-fourth-'));
    for (const path of TREE) cpSync(inRoot(path), join(copy, path), { recursive: true });
    symlinkSync(inRoot('node_modules'), join(copy, 'node_modules'), 'junction');
    cpSync(inRoot('test/package/toy'), join(copy, 'src/games/echo'), { recursive: true });
    const line = "export { default as echo } from './echo/manifest.js';\n";
    appendFileSync(join(copy, 'src/games/all.ts'), line);
    for (const [lang, echo] of Object.entries(
      readJson(inRoot('test/package/toy/sentences.json')),
    )) {
      const file = join(copy, 'src/languages', lang, 'reader.json');
      writeFileSync(file, JSON.stringify({ ...readJson(file), echo }));
    }
    run('scripts/generate.ts');
    run('scripts/build.ts', '--site');
  });

  after(() => rmSync(copy, { recursive: true }));

  test('it plays in the element', async (t) => {
    const hosting = { root: join(copy, 'dist/site') };
    const { player } = await visit(t, widget({ game: 'echo', lang: 'fr' }), { hosting });
    await player.shows('Five Echo');
    await player.shows('Recopiez le mot.');
    await player.press(...(await player.state()).puzzle.answer, 'enter');
    await player.until({ game: 'echo', status: 'won' });
    assert.equal((await player.stats()).streak, 1);
  });

  test('the contract suite runs over it', () => {
    const only = ['--test-reporter=tap', '--test-name-pattern=can be won'];
    const report = run(...only, 'test/games/contract.test.ts');
    for (const lang of ['en', 'fr']) assert.match(report, RegExp(`^ok \\d+ - echo ${lang}$`, 'm'));
  });
});
