// The linter holds the shape of the source.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { inRoot, ROOT } from '../../scripts/paths.js';

const eslint = new ESLint({ cwd: ROOT });

async function rulesBrokenBy(file, source) {
  const [{ messages }] = await eslint.lintText(source, { filePath: inRoot(file) });
  return messages.map(({ ruleId }) => ruleId);
}

for (const [about, file, source, rule] of [
  ['a cycle of types', 'src/engine/view.ts', "export type * from './game.js';", 'own/no-cycle'],
  ['Lit in the session', 'src/session/new.ts', "export * from 'lit';", 'no-restricted-imports'],
  ['the DOM in the session', 'src/session/new.ts', 'document.close();', 'no-restricted-globals'],
  [
    'one game in another',
    'src/games/squares/new.ts',
    "export * from '../guess/score.js';",
    'no-restricted-imports',
  ],
]) {
  test(`it refuses ${about}`, async () => {
    assert.deepEqual(await rulesBrokenBy(file, source), [rule]);
  });
}
