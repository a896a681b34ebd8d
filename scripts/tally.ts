// `npm run tally`: the community service on this computer, until it is stopped.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { inRoot } from './paths.js';
import type { TallyOptions } from './tally-server.js';

const USAGE = `Usage: npm run tally -- [--port N] [--data DIR] [--origins LIST] [--rate-limit N]
  --port        The port on 127.0.0.1: 8787 by default, 0 for any that is free.
  --data        The folder of the database: .cache/tally in the project by default.
  --origins     The sites that may use it, split by commas: any by default.
  --rate-limit  Requests a minute from one address: no limit by default.`;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

function whole(flag: string, text: string, low: number, high: number): number {
  if (/^\d+$/.test(text) && +text >= low && +text <= high) return +text;
  throw new Error(`--${flag} takes a whole number from ${low} to ${high}, not "${text}".`);
}

function readArguments(): TallyOptions | undefined {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    options: {
      port: text,
      data: text,
      origins: { ...text, multiple: true },
      'rate-limit': text,
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return undefined;
  const [empty] = Object.entries(values).find(([, value]) => !`${value}`.trim()) ?? [];
  if (empty) throw new Error(`--${empty} needs a value.`);
  const { port = '8787', data = inRoot('.cache/tally'), origins, 'rate-limit': rateLimit } = values;
  return {
    port: whole('port', port, 0, 65_535),
    // npm runs a script in the project's folder, and says in INIT_CWD where the command was typed.
    data: resolve(process.env.INIT_CWD ?? '', data),
    origins,
    rateLimit: rateLimit === undefined ? undefined : whole('rate-limit', rateLimit, 1, 1_000_000),
  };
}

function exit(code: number, message: string): never {
  if (code) console.error(message);
  else console.log(message);
  process.exit(code);
}

let options: TallyOptions;
try {
  options = readArguments() ?? exit(0, USAGE);
} catch (error) {
  exit(2, `${(error as Error).message}\n${USAGE}`);
}

// These run before miniflare's listeners, which report a failure. Its exit hook still ends workerd.
for (const signal of SIGNALS) process.on(signal, () => process.exit(0));

// npm passes a signal only to its shell, which can end without passing it on.
const parent = process.ppid;
function exitIfOrphaned(): void {
  if (process.ppid !== parent) process.exit(0);
}
if (process.env.npm_lifecycle_event === 'tally') setInterval(exitIfOrphaned, 200).unref();

// Loading this takes a while, and the shell could end meanwhile.
const { startTally } = await import('./tally-server.js');
const { url } = await startTally(options).catch((error: Error) => exit(1, error.message));
console.log(
  `The community service is at ${url}\nIts database is in ${options.data}\nCtrl+C stops it.`,
);
