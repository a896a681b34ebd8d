// Stands in for wrangler and a Cloudflare account, whose state is in the file that ACCOUNT names.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';

const args = process.argv.slice(2, -2).join(' ');
const config = JSON.parse(readFileSync(process.argv.at(-1), 'utf8'));
const account = JSON.parse(readFileSync(process.env.ACCOUNT, 'utf8'));
const hasDatabase = account.databases.some(
  ({ uuid }) => uuid === config.d1_databases[0].database_id,
);

function fail(message) {
  console.error(message);
  process.exit(1);
}

if (account.failsAt && args.startsWith(account.failsAt)) fail('A failure staged by a test.');

if (args === 'whoami --json') {
  console.log('{"loggedIn":true}');
} else if (args === 'd1 list --json') {
  console.log(JSON.stringify(account.databases));
} else if (/^d1 create \S+ --update-config=false$/.test(args)) {
  account.databases.push({ name: process.argv[4], uuid: `id-${account.databases.length}` });
} else if (args === 'd1 migrations apply DB --remote') {
  if (!hasDatabase) fail('The configuration is missing a database_id.');
  account.isMigrated = true;
} else if (args === 'deploy') {
  if (!account.isMigrated) fail('The Worker would meet a database without tables.');
  account.origins = config.vars.ORIGINS;
  const targets = ['schedule: 5 0,12 * * *', `https://${config.name}.writer.example`];
  const lines = [{ type: 'wrangler-session' }, { type: 'deploy', targets }];
  for (const line of lines) {
    appendFileSync(process.env.WRANGLER_OUTPUT_FILE_PATH, `${JSON.stringify(line)}\n`);
  }
} else {
  fail(`Unknown command: ${args}`);
}
writeFileSync(process.env.ACCOUNT, JSON.stringify(account));
