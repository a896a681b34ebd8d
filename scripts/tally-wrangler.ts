// The steps of a deployment that wrangler, Cloudflare's own tool, carries out.
import { spawnSync, type StdioOptions } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** No usage reports, no look for a newer wrangler, and no request for the caller's location. */
const QUIET = {
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};

/** Wrangler asks no question when it has no input, and takes the answer that goes ahead. */
const SHOWN: StdioOptions = ['ignore', 'inherit', 'inherit'];
const CAPTURED: StdioOptions = ['ignore', 'pipe', 'inherit'];

export interface RemoteDatabase {
  name: string;
  uuid: string;
}

export class Wrangler {
  /** `scratch` is a folder for files that last only as long as the command. */
  constructor(
    private readonly program: string,
    private readonly config: string,
    private readonly scratch: string,
  ) {}

  checkLogin(): void {
    const failure =
      'Cloudflare did not confirm a login. Run "npx wrangler login", or set ' +
      'CLOUDFLARE_API_TOKEN, and check your connection.';
    this.#run(['whoami', '--json'], CAPTURED, failure);
  }

  listDatabases(): RemoteDatabase[] {
    const failure =
      'The databases could not be listed. With several accounts, set CLOUDFLARE_ACCOUNT_ID.';
    return JSON.parse(this.#run(['d1', 'list', '--json'], CAPTURED, failure));
  }

  /** Its output is hidden, since it advises an edit of the configuration that is made here. */
  createDatabase(name: string): void {
    const args = ['d1', 'create', name, '--update-config=false'];
    this.#run(args, CAPTURED, 'The database could not be created.');
  }

  migrate(where: 'remote' | 'local'): void {
    const place = where === 'remote' ? ['--remote'] : ['--local', '--persist-to', this.scratch];
    const failure = 'The database could not be migrated, so nothing was deployed.';
    this.#run(['d1', 'migrations', 'apply', 'DB', ...place], SHOWN, failure);
  }

  build(origins: string): void {
    const args = ['deploy', '--dry-run', '--outdir', this.scratch, '--var', `ORIGINS:${origins}`];
    this.#run(args, SHOWN, 'The service could not be built.');
  }

  /** Gives the workers.dev address, if there is one. A new account may be asked to choose it. */
  deploy(): string | undefined {
    this.#run(['deploy'], 'inherit', 'The service could not be deployed.');
    if (!existsSync(this.#report)) return undefined;
    const lines = readFileSync(this.#report, 'utf8').trim().split('\n');
    const targets: string[] = lines.flatMap((line) => JSON.parse(line).targets ?? []);
    return targets.find((target) => target.startsWith('https://'));
  }

  /** Wrangler writes what it has done to this file, as one JSON object a line. */
  get #report(): string {
    return join(this.scratch, 'report.ndjson');
  }

  #run(args: string[], stdio: StdioOptions, failure: string): string {
    const env = { ...process.env, ...QUIET, WRANGLER_OUTPUT_FILE_PATH: this.#report };
    const command = [this.program, ...args, '--config', this.config];
    const { status, stdout } = spawnSync(process.execPath, command, {
      stdio,
      env,
      encoding: 'utf8',
    });
    if (status === 0) return stdout;
    if (stdout) console.error(stdout);
    throw new Error(`${failure}\nIt is safe to run this command again.`);
  }
}
