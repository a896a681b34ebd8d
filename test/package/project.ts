// A copy of the checkout and a developer's project, side by side in a temporary folder.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inRoot, ROOT } from '../../scripts/paths.js';

const NOT_IN_A_CLONE = ['.git', '.cache', '.wrangler', 'dist', 'node_modules', 'src/generated'].map(
  (path) => inRoot(path),
);

/** A command's output. It must succeed. */
export function run(command: string, cwd: string): string {
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: 'utf8' });
  assert.equal(status, 0, `${command}\n${stdout}${stderr}`);
  return stdout;
}

/**
 * Packing builds, so it happens in a copy: the site that other tests are reading stays as it is.
 */
export function workspace() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'five-letters-package-')));
  const clone = join(folder, 'clone');
  const project = join(folder, 'project');
  for (const name of readdirSync(ROOT))
    cpSync(inRoot(name), join(clone, name), {
      recursive: true,
      filter: (path) => !NOT_IN_A_CLONE.includes(path),
    });
  mkdirSync(project);
  const write = (name: string, text: string) => writeFileSync(join(project, name), text);
  write('package.json', '{ "private": true, "type": "module" }');

  return {
    clone,
    project,
    write,
    install: (from: string) =>
      run(`npm install --prefer-offline --no-audit --no-fund "${from}"`, project),
    /** Imports every entry in plain Node, and uses each. */
    checkImports() {
      write(
        'server.js',
        `import { FiveLetters } from 'five-letters';
         import { score } from 'five-letters/engine';
         import { ALLOWED, ANSWERS } from 'five-letters/words';
         const accepted = new Set(ALLOWED);
         console.log(JSON.stringify([typeof FiveLetters, score('babes', 'abbey'), ANSWERS.length > 300, ANSWERS.every((word) => accepted.has(word))]));`,
      );
      assert.deepEqual(JSON.parse(run('node server.js', project)), [
        'function',
        ['yellow', 'yellow', 'green', 'green', 'grey'],
        true,
        true,
      ]);
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
