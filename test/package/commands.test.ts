// The benchmark and the soak test are too slow for `npm test`, and `tsc` does not read them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/paths.js';

for (const command of ['test/bench/main.ts', 'test/soak/long.ts']) {
  test(`${command} imports only files and names that exist`, async () => {
    const { errors } = await build({
      entryPoints: [command],
      absWorkingDir: ROOT,
      bundle: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      write: false,
      logLevel: 'silent',
    }).catch((failure) => failure);
    assert.deepEqual(
      errors.map(({ text }) => text),
      [],
    );
  });
}
