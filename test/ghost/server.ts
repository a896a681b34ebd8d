// A new Ghost on loopback, with update checks and mail off.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inRoot } from '../../scripts/paths.js';
import { serve } from '../support/serve.js';
import { GHOST_FOLDER, GHOST_NODE } from './install.js';

export async function startGhost() {
  const { origin, close } = await serve();
  await close();
  const content = mkdtempSync(join(tmpdir(), 'five-letters-ghost-'));
  cpSync(join(GHOST_FOLDER, 'content'), content, { recursive: true });
  const env = {
    NODE_ENV: 'production',
    METASCRAPER_RE2: 'false',
    url: origin,
    server__port: new URL(origin).port,
    database__client: 'better-sqlite3',
    database__connection__filename: join(content, 'data/ghost.db'),
    paths__contentPath: content,
    privacy__useTinfoil: 'true',
    updateCheck__enabled: 'false',
    mail__transport: 'stub',
    sendWelcomeEmail: 'false',
    security__staffDeviceVerification: 'false',
    logging__level: 'error',
    logging__transports: '["stdout"]',
  };
  const args = ['--import', inRoot('test/ghost/loopback-only.mjs'), 'index.js'];
  const ghost = spawn(GHOST_NODE, args, { cwd: GHOST_FOLDER, env, stdio: 'inherit' });
  const ended = once(ghost, 'exit');

  async function stop(): Promise<void> {
    ghost.kill('SIGKILL');
    await ended;
    rmSync(content, { recursive: true });
  }

  const isUp = () =>
    fetch(`${origin}/ghost/api/admin/site/`).then(
      ({ ok }) => ok,
      () => false,
    );
  while (!(await isUp())) {
    if (ghost.exitCode !== null) throw new Error('Ghost did not start.');
    await sleep(500);
  }
  return { origin, stop };
}
