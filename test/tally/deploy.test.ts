// The command that sets the service up, run outside a terminal. Nothing here reaches Cloudflare.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { inRoot, ROOT } from '../../scripts/paths.js';
import { onlyInFull } from '../support/full.js';

const SHIPPED = inRoot('src/tally/wrangler.json');
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

function folderFor(t) {
  const folder = mkdtempSync(join(tmpdir(), 'tally-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

function deploy(args, env, input = '') {
  const command = ['--import', 'tsx', 'scripts/tally-deploy.ts', ...args];
  const options = { cwd: ROOT, env: { ...process.env, ...env }, input, encoding: 'utf8' } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, command, options);
  assert.doesNotMatch(stderr, /\n\s+at /);
  return { status, output: stdout + stderr };
}

/** A new checkout's configuration, and an account behind a stand-in for wrangler. */
function publisher(t, account = {}) {
  const folder = folderFor(t);
  const [config, ACCOUNT] = [join(folder, 'wrangler.json'), join(folder, 'account.json')];
  const shipped = readJson(SHIPPED);
  shipped.vars = { ORIGINS: '', MAX_LISTS: 5 };
  delete shipped.d1_databases[0].database_id;
  writeFileSync(config, JSON.stringify(shipped));
  const setAccount = (fields) =>
    writeFileSync(ACCOUNT, JSON.stringify({ databases: [], ...fields }));
  setAccount(account);
  const standIn = ['--config', config, '--wrangler', inRoot('test/tally/wrangler-stand-in.mjs')];
  return {
    run: (args = [], input = '') => deploy([...standIn, ...args], { ACCOUNT }, input),
    config: () => readJson(config),
    account: () => readJson(ACCOUNT),
    setAccount,
  };
}

test('one command sets everything up and gives the address, and later updates', (t) => {
  const { run, config, account, setAccount } = publisher(t);
  const first = run([], 'Blog.example/games, http://localhost:8000 https://blog.example/\r\n');
  assert.equal(first.status, 0, first.output);
  assert.match(first.output, /Which sites[^]*address is https:\/\/five-letters-tally\.writer\./);
  const deployed = {
    databases: [{ name: 'five-letters-tally', uuid: 'id-0' }],
    isMigrated: true,
    origins: 'https://blog.example, http://localhost:8000',
  };
  assert.deepEqual(account(), deployed);
  assert.deepEqual(config().vars, { ORIGINS: deployed.origins, MAX_LISTS: 5 });

  assert.equal(run().status, 0);
  assert.deepEqual(account(), deployed);

  setAccount({});
  assert.match(run().output, /This account has no database id-0/);
  assert.deepEqual(account(), { databases: [] });
});

test('a database that an earlier deployment made is used, and not made again', (t) => {
  const databases = [{ name: 'five-letters-tally', uuid: 'earlier' }];
  const { run, config, account } = publisher(t, { databases });
  assert.equal(run(['--origins', 'https://blog.example']).status, 0);
  assert.equal(config().d1_databases[0].database_id, 'earlier');
  assert.deepEqual(account().databases, databases);
});

test('a failure names its cause, and nothing is deployed', onlyInFull, (t) => {
  const cases: [string, string, RegExp][] = [
    ['whoami', 'blog.example', /npx wrangler login/],
    ['d1 migrations', 'blog.example', /staged by a test[^]*could not be migrated/],
    ['', '', /No site was given.*--origins/],
    ['', 'my blog', /"my" is not an origin/],
  ];
  for (const [failsAt, sites, message] of cases) {
    const { run, account } = publisher(t, { failsAt });
    const { status, output } = run([], sites);
    assert.match(output, message);
    assert.deepEqual([status, account().origins], [1, undefined]);
  }
});

test(
  'in a dry run, wrangler itself migrates a local database and builds the Worker',
  onlyInFull,
  (t) => {
    const before = readFileSync(SHIPPED, 'utf8');
    const args = ['--dry-run', '--origins', 'blog.example'];
    const { status, output } = deploy(args, { XDG_CONFIG_HOME: folderFor(t) });
    assert.equal(status, 0, output);
    assert.doesNotMatch(output, /warning/i);
    const expected = [
      /0001_counts\.sql.*✅/,
      /0002_lists\.sql.*✅/,
      /Total Upload/,
      /env\.DB .*D1/,
      /env\.LIMITER .*Rate Limit/,
      /env\.ORIGINS/,
      /would take results from: https:\/\/blog\.example\n/,
    ];
    for (const line of expected) assert.match(output, line);
    assert.equal(readFileSync(SHIPPED, 'utf8'), before);
  },
);
