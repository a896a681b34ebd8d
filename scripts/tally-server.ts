// Runs the community service on workerd, through miniflare, as its wrangler.json describes it.
import { once } from 'node:events';
import { accessSync, constants, mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { build } from 'esbuild';
import { Miniflare, type MiniflareOptions } from 'miniflare';
import { readOrigins } from '../src/tally/gate.js';
import './miniflare-wait.js';
import { filesIn, inRoot } from './paths.js';

const HOST = '127.0.0.1';
const HOUR = 3_600_000;

export interface TallyOptions {
  /** Any free port, unless one is given. */
  port?: number;
  /** The folder of the database. Without one, it lasts until the service stops. */
  data?: string;
  /** The origins that may use the service, as a list or split by commas. Any, by default. */
  origins?: string | readonly string[];
  /** Requests a minute from one address. No limit, unless one is given. */
  rateLimit?: number;
  /** Settings such as `MAX_LISTS`, which win over those in wrangler.json. */
  vars?: Record<string, string | number | string[]>;
}

export interface Tally {
  /** With no slash at the end. */
  url: string;
  stop(): Promise<void>;
  /** For a look at the database, which is bound as `DB`. */
  miniflare: Miniflare;
}

const inTally = (...steps: string[]): string => inRoot('src/tally', ...steps);

async function optionsFor({
  data,
  origins = '*',
  rateLimit,
  vars,
}: TallyOptions): Promise<MiniflareOptions> {
  const config = JSON.parse(readFileSync(inTally('wrangler.json'), 'utf8'));
  const [{ name: limiter, simple }] = config.ratelimits;
  const { outputFiles } = await build({
    entryPoints: [inTally(config.main)],
    bundle: true,
    format: 'esm',
    write: false,
  });
  return {
    host: HOST,
    cf: false,
    telemetry: { enabled: false },
    compatibilityDate: config.compatibility_date,
    modulesRoot: inTally(),
    modules: [{ type: 'ESModule', path: inTally('worker.js'), contents: outputFiles[0].text }],
    bindings: { ...config.vars, ...vars, ORIGINS: readOrigins(`${origins}`).join() },
    d1Databases: [config.d1_databases[0].binding],
    d1Persist: data,
    ratelimits: rateLimit ? { [limiter]: { simple: { ...simple, limit: rateLimit } } } : {},
  };
}

/** Tries the port before workerd does, since workerd answers with a crash dump. */
async function checkPort(port: number): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(port, HOST);
  await once(probe, 'listening').catch((cause: NodeJS.ErrnoException) => {
    const fault = cause.code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${cause.code})`;
    throw new Error(`Port ${port} ${fault}: choose another with --port.`, { cause });
  });
  await once(probe.close(), 'close');
}

function prepareFolder(data: string): void {
  try {
    mkdirSync(data, { recursive: true });
    accessSync(data, constants.W_OK);
  } catch (cause) {
    throw new Error(
      `The database cannot be kept in ${data}: it must be a folder that you can write to.`,
      { cause },
    );
  }
}

/** Applies each migration that the database lacks, and notes it in the table that wrangler uses. */
export async function migrate(miniflare: Miniflare): Promise<void> {
  const database = await miniflare.getD1Database('DB');
  const columns = 'id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE';
  await database.exec(`CREATE TABLE IF NOT EXISTS d1_migrations (${columns})`);
  for (const name of filesIn(inTally('migrations')).filter((file) => file.endsWith('.sql'))) {
    const note = database.prepare('SELECT 1 FROM d1_migrations WHERE name = ?').bind(name);
    if (await note.first()) continue;
    const sql = readFileSync(inTally('migrations', name), 'utf8');
    await database.batch([
      database.prepare(sql),
      database.prepare('INSERT INTO d1_migrations (name) VALUES (?)').bind(name),
    ]);
  }
}

/** Runs the Worker's scheduled job as if at a time. Miniflare has no timer for it. */
export async function runCron(miniflare: Miniflare, scheduledTime = new Date()): Promise<void> {
  const worker = (await miniflare.getWorker()) as unknown as {
    scheduled(options: object): Promise<{ outcome: string }>;
  };
  const { outcome } = await worker.scheduled({ scheduledTime });
  if (outcome !== 'ok') throw new Error(`The job that deletes old ids failed (${outcome}).`);
}

/** Starts the service on 127.0.0.1. A bad port, folder or origin gets a message for people. */
export async function startTally(options: TallyOptions = {}): Promise<Tally> {
  const { port = 0, data } = options;
  const settings = await optionsFor(options);
  if (port) await checkPort(port);
  if (data) prepareFolder(data);
  const miniflare = new Miniflare({ ...settings, port: 0 });
  try {
    await migrate(miniflare);
    await runCron(miniflare);
    // The wanted port opens last, so that no caller meets a database without tables.
    if (port) await miniflare.setOptions({ ...settings, port });
  } catch (cause) {
    await miniflare.dispose().catch(() => {});
    const where = data ? ` with the database in ${data}` : '';
    throw new Error(`The service could not start${where}: ${(cause as Error).message}`, { cause });
  }

  const timer = setInterval(() => runCron(miniflare).catch(console.error), HOUR);
  let stopped: Promise<void> | undefined;
  return {
    url: (await miniflare.ready).origin,
    miniflare,
    stop() {
      clearInterval(timer);
      stopped ??= miniflare.dispose();
      return stopped;
    },
  };
}
