// `npm run test:ghost`: the builder's card on a real Ghost, which is installed the first time.
// It needs Linux or macOS, micromamba and a C++ compiler.
import { spawnSync } from 'node:child_process';
import { installGhost } from '../test/ghost/install.js';
import { command } from './command.js';
import { ROOT } from './paths.js';

await command(async () => {
  installGhost();
  const args = ['--import=tsx', '--test', '--test-reporter=spec', 'test/ghost/card.test.ts'];
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
  if (status !== 0) throw new Error('The test failed on Ghost.');
});
