// `npm run test:wordpress`: the plugin's tests on the newest WordPress, and some on the oldest.
// `--version 7.1` keeps to one version, and paths keep to those test files.
// `--pictures` redraws docs/pictures in place of testing.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { installPrograms, VERSIONS, type Version } from '../test/wordpress/rig/debian.js';
import { startWordPress } from '../test/wordpress/rig/server.js';
import { buildSite } from './build/site.js';
import { command } from './command.js';
import { filesIn, inRoot, ROOT } from './paths.js';
import { findChromium } from './test/find-browser.js';

const ALL_VERSIONS = Object.keys(VERSIONS) as Version[];

/** These use the editors, autosave and revisions, in which WordPress's versions differ most. */
const ON_EVERY_VERSION = ['issues', 'saving'].map((name) => `test/wordpress/${name}.test.ts`);

const allTests = (): string[] =>
  filesIn(inRoot('test/wordpress'))
    .filter((file) => file.endsWith('.test.ts'))
    .map((file) => `test/wordpress/${file}`);

function versionsFor(asked: string | undefined): Version[] {
  if (!asked) return ALL_VERSIONS;
  if (ALL_VERSIONS.includes(asked as Version)) return [asked as Version];
  throw new Error(`--version takes ${ALL_VERSIONS.join(' or ')}, not "${asked}".`);
}

/** Runs Node against a new site. Says whether it succeeded. */
async function runOn(version: Version, args: string[]): Promise<boolean> {
  const { stop, ...site } = await startWordPress(version);
  console.log(`\nWordPress ${version}, at ${site.url}`);
  try {
    const env = { ...process.env, WORDPRESS: JSON.stringify(site) };
    const options = { cwd: ROOT, env, stdio: 'inherit' } as const;
    const [status] = await once(
      spawn(process.execPath, ['--import=tsx', ...args], options),
      'exit',
    );
    return status === 0;
  } finally {
    await stop();
  }
}

// The servers are stopped on exit, which a signal would otherwise skip.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

await command(async () => {
  const { values, positionals } = parseArgs({
    options: { version: { type: 'string' }, pictures: { type: 'boolean' } },
    allowPositionals: true,
  });
  const versions = versionsFor(values.version);
  if (!findChromium()) throw new Error('These tests need Chromium: apt-get install chromium');
  installPrograms();
  await buildSite(inRoot('dist/site'));

  if (values.pictures) {
    const isDrawn = await runOn(versions.at(-1)!, ['test/wordpress/pictures.ts']);
    if (!isDrawn) throw new Error('The pictures could not be drawn.');
    return;
  }

  const failed: Version[] = [];
  for (const version of versions) {
    const usual = version === versions.at(-1) ? allTests() : ON_EVERY_VERSION;
    const files = positionals.length ? positionals : usual;
    // The files share one site, so they run one at a time.
    const args = ['--test', '--test-concurrency=1', '--test-reporter=spec', ...files];
    if (!(await runOn(version, args))) failed.push(version);
  }
  if (failed.length) throw new Error(`\nTests failed on WordPress ${failed.join(' and ')}.`);
  console.log(`\nEvery test passed on WordPress ${versions.join(' and ')}.`);
});
