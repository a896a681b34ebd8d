// The linters hold the shape of the source.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { inRoot, ROOT } from '../../scripts/paths.js';

const eslint = new ESLint({ cwd: ROOT });

for (const [about, file, source, rule] of [
  ['the DOM in the session', 'src/session/new.ts', 'document.close();', 'no-restricted-globals'],
  ['Array.from in a game', 'src/games/guess/new.ts', 'Array.from([]);', 'no-restricted-syntax'],
  ['entries() in an element', 'src/elements/new.ts', '[].entries();', 'no-restricted-syntax'],
]) {
  test(`ESLint refuses ${about}`, async () => {
    const [{ messages }] = await eslint.lintText(source, { filePath: inRoot(file) });
    assert.deepEqual(
      messages.map(({ ruleId }) => ruleId),
      [rule],
    );
  });
}

test('dependency-cruiser refuses each kind of wrong import, and no right one', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'five-imports-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = {
    'node_modules/lit/index.js': '',
    'demo/index/main.ts': "import '../../src/elements/right.js';",
    'src/elements/right.ts': "import 'lit'; import '../games/guess/score.js';",
    'src/games/guess/score.ts': '',
    'src/engine/one.ts': "export type * from './two.js';",
    'src/engine/two.ts': "export type * from './one.js';",
    'src/session/package.ts': "import 'lit';",
    'src/lists/folder.ts': "import '../elements/right.js';",
    'src/games/squares/game.ts': "import '../guess/score.js';",
    'src/builder/page.ts': "import '../../demo/index/main.js';",
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const { stdout } = spawnSync(
    process.execPath,
    [
      inRoot('node_modules/dependency-cruiser/bin/dependency-cruise.mjs'),
      ...['--config', inRoot('.dependency-cruiser.mjs'), '--output-type', 'json', 'src', 'demo'],
    ],
    { cwd: folder, encoding: 'utf8' },
  );
  assert.deepEqual(
    JSON.parse(stdout)
      .summary.violations.map(({ rule }) => rule.name)
      .sort(),
    [
      'folders-of-lists',
      'no-cycle',
      'no-game-in-another',
      'packages-of-session',
      'src-stands-alone',
    ],
  );
});
