// Runs a new WordPress site on the loopback address, with a database of its own.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inRoot } from '../../../scripts/paths.js';
import { unpackedWordPress, VERSIONS, type Version } from './debian.js';

export const ROLES = ['administrator', 'author', 'contributor', 'subscriber'] as const;
export const PASSWORD = 'only-for-tests';

export interface Site {
  url: string;
  /** WordPress's own folder. */
  root: string;
}

const PATIENCE = 60_000;
const rig = (name: string): string => inRoot('test/wordpress/rig', name);

/** Runs PHP inside the site, and gives back what it returns. `$input` is the last argument. */
export function php<Result = any>({ root, url }: Site, code: string, input?: unknown): Result {
  const encoded = Buffer.from(JSON.stringify(input ?? null)).toString('base64');
  const program = `<?php
    $_SERVER += ['HTTP_HOST' => '${new URL(url).host}', 'REQUEST_METHOD' => 'GET'];
    if (!file_exists('installed')) define('WP_INSTALLING', true);
    require 'wp-load.php';
    $input = json_decode(base64_decode('${encoded}'), true);
    echo json_encode((function () use ($input) { ${code} })());`;
  // Without a cache on disk, each call would compile all of WordPress again.
  const cache = ['enable_cli=1', 'file_cache_only=1', `file_cache=${dirname(root)}`];
  const args = cache.flatMap((setting) => ['-d', `opcache.${setting}`]);
  return JSON.parse(execFileSync('php', args, { cwd: root, input: program, encoding: 'utf8' }));
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  server.close();
  await once(server, 'close');
  return port;
}

/** Tries something until it stops throwing. */
async function retry(attempt: () => unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      await attempt();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(200);
    }
  }
}

function writeConfig({ root, url }: Site, socket: string): void {
  const constants = {
    DB_NAME: 'wordpress',
    DB_USER: 'root',
    DB_PASSWORD: '',
    DB_HOST: `localhost:${socket}`,
    DB_CHARSET: 'utf8mb4',
    WP_HOME: url,
    WP_SITEURL: url,
    WP_HTTP_BLOCK_EXTERNAL: true,
    DISABLE_WP_CRON: true,
    AUTOMATIC_UPDATER_DISABLED: true,
    FS_METHOD: 'direct',
    WP_DEBUG: true,
    WP_DEBUG_LOG: true,
    WP_DEBUG_DISPLAY: false,
  };
  const lines = Object.entries(constants).map(
    ([name, value]) => `define('${name}', ${JSON.stringify(value)});`,
  );
  const end = ["$table_prefix = 'wp_';", "require_once ABSPATH . 'wp-settings.php';"];
  writeFileSync(join(root, 'wp-config.php'), ['<?php', ...lines, ...end].join('\n'));
}

function install(site: Site, version: Version): void {
  const code = `
    require ABSPATH . 'wp-admin/includes/upgrade.php';
    ['roles' => $roles, 'password' => $password] = $input;
    wp_install('The Orchard Letter', $roles[0], 'owner@example.com', true, '', $password);
    foreach (array_slice($roles, 1) as $role) {
      wp_insert_user(['user_login' => $role, 'user_pass' => $password, 'role' => $role]);
    }
    switch_theme($input['theme']);`;
  php(site, code, { roles: ROLES, password: PASSWORD, theme: VERSIONS[version].theme });
  writeFileSync(join(site.root, 'installed'), '');
}

export async function startWordPress(version: Version): Promise<Site & { stop(): Promise<void> }> {
  const source = unpackedWordPress(version);
  const folder = mkdtempSync(join(tmpdir(), 'five-letters-wordpress-'));
  const site = { root: join(folder, 'site'), url: `http://127.0.0.1:${await freePort()}` };
  const children: ChildProcess[] = [];

  /** Each server leads a process group, so that its workers end with it. */
  function serve(program: string, args: string[], env = {}): void {
    const PATH = `${process.env.PATH}:/usr/sbin`;
    const options = { env: { ...process.env, PATH, ...env }, detached: true };
    children.push(spawn(program, args, { ...options, stdio: 'ignore' }));
  }

  function kill(): ChildProcess[] {
    const running = children.splice(0).filter(({ exitCode }) => exitCode === null);
    for (const child of running) process.kill(-child.pid!, 'SIGKILL');
    return running;
  }

  async function stop(): Promise<void> {
    await Promise.all(kill().map((child) => once(child, 'exit')));
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  process.once('exit', kill);

  try {
    // Debian's .htaccess is a link into /etc, which was not installed.
    const filter = (path: string): boolean => !/\.htaccess$|ca-bundle\.crt$/.test(path);
    cpSync(source, site.root, { recursive: true, dereference: true, filter });
    mkdirSync(join(site.root, 'wp-content/mu-plugins'));
    cpSync(rig('must-use.php'), join(site.root, 'wp-content/mu-plugins/rig.php'));
    cpSync(rig('classic-theme'), join(site.root, 'wp-content/themes/classic'), { recursive: true });

    const socket = join(folder, 'database.sock');
    const database = ['--no-defaults', `--datadir=${join(folder, 'database')}`];
    mkdirSync(join(folder, 'database'));
    serve('mariadbd', [
      ...database,
      `--user=${userInfo().username}`,
      `--socket=${socket}`,
      '--skip-networking',
      '--skip-grant-tables',
      '--innodb-flush-log-at-trx-commit=0',
    ]);
    const create = ['--no-defaults', `--socket=${socket}`, '--execute=CREATE DATABASE wordpress'];
    await retry(() => execFileSync('mariadb', create, { stdio: 'pipe' }));
    writeConfig(site, socket);
    install(site, version);

    // The update test replaces PHP files, which the opcode cache must notice at once.
    const settings = ['opcache.enable_cli=1', 'opcache.revalidate_freq=0'];
    const address = ['-S', new URL(site.url).host, '-t', site.root];
    serve('php', [...settings.flatMap((setting) => ['-d', setting]), ...address], {
      PHP_CLI_SERVER_WORKERS: '4',
    });
    await retry(() => fetch(`${site.url}/wp-login.php`));
  } catch (error) {
    await stop();
    throw error;
  }
  return { ...site, stop };
}
