// npm's `prepare` step: builds for `npm pack` and for an install from git, but not for an install
// inside the checkout.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';

const { npm_command: command, INIT_CWD: calledFrom } = process.env;
const inCheckout =
  calledFrom && (realpathSync(calledFrom) + sep).startsWith(realpathSync('.') + sep);

if (!inCheckout || !['install', 'ci'].includes(command)) {
  // The build reports on standard error, since `npm pack` prints its own answer on standard output.
  process.exitCode =
    spawnSync('npm run build', { shell: true, stdio: ['ignore', 2, 2] }).status ?? 1;
}
