// The first step of every command: installs what is missing, then writes src/generated. It runs
// before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const read = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});
const { packages } = read('package-lock.json');
const { dependencies, devDependencies } = read('package.json');
const stale = Object.keys({ ...dependencies, ...devDependencies })
  .map((name) => `node_modules/${name}`)
  .some((folder) => read(`${folder}/package.json`).version !== packages[folder]?.version);

if (stale) {
  console.log('Installing the dependencies…');
  const { status } = spawnSync(
    'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
    { shell: true, stdio: 'inherit' },
  );
  if (status !== 0) {
    console.error('The dependencies could not be installed: see the message from npm above.');
    process.exit(1);
  }
}

// The word tools must run on lists that are too broken to pack: they are what names the fault.
if (!process.argv.includes('--install-only')) {
  process.exitCode =
    spawnSync(process.execPath, ['--import', 'tsx', 'scripts/generate.ts'], { stdio: 'inherit' })
      .status ?? 1;
}
