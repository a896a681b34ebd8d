// `npm run tally:deploy`: puts the community service on Cloudflare, or brings it up to date.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { readOrigins } from '../src/tally/gate.js';
import { command } from './command.js';
import { inRoot } from './paths.js';
import { Wrangler } from './tally-wrangler.js';

const USAGE = `Usage: npm run tally:deploy -- [--origins LIST] [--dry-run]
  --origins   The sites that show the game or results.html, split by commas. Asked for if absent.
  --dry-run   Builds the service and migrates a local database. Nothing is saved or deployed.
  --config    The configuration to use and update: src/tally/wrangler.json by default.
  --wrangler  The script of another copy of wrangler.`;

const OPTIONS = {
  origins: { type: 'string', multiple: true },
  'dry-run': { type: 'boolean' },
  config: { type: 'string', default: inRoot('src/tally/wrangler.json') },
  wrangler: { type: 'string', default: inRoot('node_modules/wrangler/bin/wrangler.js') },
  help: { type: 'boolean', short: 'h' },
} as const;

const HOST_NAME = /^[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?(\/.*)?$/u;

/** The part of wrangler.json that this command reads or writes. */
interface Config {
  vars: { ORIGINS: string };
  d1_databases: [{ database_name: string; database_id?: string }];
}

/** npm runs a script in the project's folder, and says in INIT_CWD where the command was typed. */
const typedPath = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);

function readConfig(file: string): Config {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (cause) {
    throw new Error(`${file} cannot be read: ${(cause as Error).message}`, { cause });
  }
}

/** Reads one line from the keyboard or a pipe. With no input, the answer is empty. */
async function askForSites(saved: string): Promise<string> {
  console.log('Which sites show the game or results.html? Give their addresses, split by commas.');
  console.log('blog.example and www.blog.example are two sites.');
  if (saved) console.log(`Press Enter to keep: ${saved}`);
  const lines = createInterface({ input: process.stdin });
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return value.trim() || saved;
}

/** The sites as ORIGINS takes them. A bare host name means https. */
function originsOf(sites: string): string {
  const entries = sites.split(/[\s,]+/);
  const addresses = entries.map((entry) => (HOST_NAME.test(entry) ? `https://${entry}` : entry));
  const origins = new Set(readOrigins(addresses.join()));
  if (origins.size) return [...origins].join(', ');
  throw new Error('No site was given. Name one at least, as in --origins https://blog.example.');
}

/** The id of the service's database, which is created if the account has none of that name. */
function databaseId(wrangler: Wrangler, config: Config, file: string): string {
  const [{ database_name: name, database_id: savedId }] = config.d1_databases;
  const databases = wrangler.listDatabases();
  if (savedId) {
    if (databases.some(({ uuid }) => uuid === savedId)) return savedId;
    throw new Error(
      `This account has no database ${savedId}. Log in to the account that has it, or remove ` +
        `"database_id" from ${file} to start again with no counts.`,
    );
  }
  const existing = databases.find((database) => database.name === name);
  if (existing) return existing.uuid;

  console.log(`Creating the database ${name}…`);
  wrangler.createDatabase(name);
  const created = wrangler.listDatabases().find((database) => database.name === name);
  if (created) return created.uuid;
  throw new Error('Cloudflare does not list the new database yet. Run this command again.');
}

function deploy(wrangler: Wrangler, config: Config, file: string, origins: string): void {
  config.d1_databases[0].database_id = databaseId(wrangler, config, file);
  config.vars.ORIGINS = origins;
  writeFileSync(file, `${JSON.stringify(config, null, 2)}\n`);
  // The tables come first, so that the new Worker never meets a database without them.
  wrangler.migrate('remote');
  const address = wrangler.deploy();

  console.log(`\nThe community service takes results from: ${origins}`);
  if (address) console.log(`Its address is ${address}`);
  else console.log('It has no workers.dev address: use the one that you gave it at Cloudflare.');
  console.log('Put that address in the "tally" attribute, the builder, the plugin or site.json.');
}

function rehearse(wrangler: Wrangler, origins: string): void {
  wrangler.migrate('local');
  wrangler.build(origins);
  console.log(`\nThe service builds, and would take results from: ${origins}`);
  console.log('This was a dry run: nothing was saved or deployed.');
}

await command(async () => {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) return console.log(USAGE);
  const file = typedPath(values.config);
  const config = readConfig(file);
  const scratch = mkdtempSync(join(tmpdir(), 'tally-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  const wrangler = new Wrangler(typedPath(values.wrangler), file, scratch);

  if (!values['dry-run']) wrangler.checkLogin();
  const origins = originsOf(values.origins?.join() ?? (await askForSites(config.vars.ORIGINS)));
  if (values['dry-run']) rehearse(wrangler, origins);
  else deploy(wrangler, config, file, origins);
});
