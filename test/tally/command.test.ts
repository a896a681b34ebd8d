// The command that runs the service on this computer, as a user would run it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { ROOT } from '../../scripts/paths.js';
import { onlyInFull, sliceOrFull } from '../support/full.js';
import { clientOf, result, serviceFor } from './client.js';

const TALLY = ['--import', 'tsx', 'scripts/tally.ts'];
const SIGNALS = {
  skip: process.platform === 'win32' && 'Windows has no signals',
  timeout: 120_000,
};

const folder = mkdtempSync(join(tmpdir(), 'tally-'));
after(() => rmSync(folder, { recursive: true }));

function run(t, args, command = process.execPath) {
  const child = spawn(command, args, {
    cwd: ROOT,
    env: { ...process.env, INIT_CWD: folder },
  });
  t.after(() => child.kill());
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return {
    child,
    ended: once(child, 'close').then(([code]) => ({ code, output })),
    async url() {
      while (!output.includes('Ctrl+C') && child.exitCode === null) await setTimeout(20);
      return /is at (http:\/\/127\.0\.0\.1:\d+)/.exec(output)?.[1] ?? assert.fail(output);
    },
  };
}

const isOpen = (url) => fetch(url).then(Boolean, () => false);

test(
  'counts and ids outlive each signal, in a folder relative to where the command was typed',
  SIGNALS,
  async (t) => {
    const retried = result();
    let port = '0';
    const signals = sliceOrFull(['SIGINT', 'SIGTERM'], ['SIGINT', 'SIGTERM', 'SIGHUP']);
    for (const [index, signal] of (signals as NodeJS.Signals[]).entries()) {
      const tally = run(t, [...TALLY, '--port', port, '--data', 'my data/scores']);
      const url = await tally.url();
      if (index) assert.equal(new URL(url).port, port);
      port = new URL(url).port;
      await clientOf(url).post(retried);
      assert.equal((await clientOf(url).post(result())).body.overall.plays, index + 2);
      tally.child.kill(signal);
      assert.equal((await tally.ended).code, 0);
      assert.equal(await isOpen(url), false);
    }
    assert.notDeepEqual(readdirSync(join(folder, 'my data/scores')), []);
  },
);

test('its options reach the service, and a SIGTERM to npm ends it', SIGNALS, async (t) => {
  const options = '--port 0 --origins https://blog.example --rate-limit 1';
  const npm = run(t, ['run', 'tally', '--', ...options.split(' '), '--data', folder], 'npm');
  const url = await npm.url();
  const { post } = clientOf(url);
  assert.equal((await post(result())).status, 403);
  const answers = await Promise.all(
    [1, 2, 3].map(() => post(result(), { Origin: 'https://blog.example' })),
  );
  assert.deepEqual(new Set(answers.map(({ status }) => status)), new Set([200, 429]));
  npm.child.kill();
  await npm.ended;
  assert.equal(await isOpen(url), false);
});

test('a bad argument or a port in use gets a message that names it', onlyInFull, async (t) => {
  const taken = new URL((await serviceFor(t)).url).port;
  writeFileSync(join(folder, 'file'), '');
  const cases: [string[], RegExp][] = [
    [['--port', '65536'], /^--port takes a whole number from 0 to 65535, not "65536"/],
    [['--port'], /--port.* missing/],
    [['--prot', '1'], /--prot[^]*Usage/],
    [['--data', ''], /^--data needs a value/],
    [['--rate-limit', 'x'], /^--rate-limit takes/],
    [['--origins', 'blog.example'], /^"blog.example" is not an origin/],
    [['--data', 'file'], /file: it must be a folder/],
    [['--data', 'taken', '--port', taken], new RegExp(`^Port ${taken} is in use`)],
  ];
  for (const [args, message] of cases) {
    const { code, output } = await run(t, [...TALLY, ...args]).ended;
    assert.match(output, message);
    assert.doesNotMatch(output, /\n\s+at /);
    assert.notEqual(code, 0);
  }
});
