// A static web host on loopback: the built site under any path, and pages held in memory.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { inRoot } from '../../scripts/paths.js';

/** The site under test: the folder that `SITE` names, or dist/site. */
export const SITE = resolve(process.env.SITE || inRoot('dist/site'));

const TYPES: Record<string, string> = {
  '': 'text/html; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.txt': 'text/plain',
  '.csv': 'text/csv',
};

export interface Reply {
  body: string | Uint8Array;
  status?: number;
  headers?: Record<string, string>;
}

export interface Hosting {
  /** The folder to serve; `SITE` by default. */
  root?: string;
  /** The path that it is served under, such as `/games/five/`. */
  base?: string;
  /**
   * Replies that win over the folder, by path: from `base`, or from the origin if it starts with a
   * slash. The extension sets the type, and none means HTML. It is read at each request, so a test
   * can change it. A promise holds the request.
   */
  pages?: Record<string, string | Reply | Promise<Reply>>;
  /** Sent with every reply. */
  headers?: Record<string, string>;
  gzip?: boolean;
  /** Changes each script, style sheet and page of the folder as it is served. */
  rewrite?: (text: string) => string;
}

export interface Host {
  /** The folder's address, ending in a slash. */
  url: string;
  origin: string;
  /** The path and query of each request so far. */
  requests: string[];
  close(): Promise<void>;
}

export async function serve({
  root = SITE,
  base = '/',
  pages = {},
  headers = {},
  gzip = false,
  rewrite,
}: Hosting = {}): Promise<Host> {
  const prefix = `/${base}/`.replace(/\/+/g, '/');
  const requests: string[] = [];

  async function replyTo(path: string): Promise<Reply> {
    const file = path.endsWith('/') ? `${path}index.html` : path;
    const page = Object.entries(pages).find(([key]) =>
      [path, file].includes(key.startsWith('/') ? key : prefix + key),
    )?.[1];
    if (page !== undefined) return typeof page === 'string' ? { body: page } : page;
    const body =
      file.startsWith(prefix) &&
      (await readFile(join(root, file.slice(prefix.length))).catch(() => undefined));
    if (body && rewrite && /\.(js|css|html)$/.test(file)) return { body: rewrite(`${body}`) };
    if (body) return { body };
    // Chromium asks for an icon by itself, and would log its absence as an error of the page.
    return path === '/favicon.ico'
      ? { body: '', status: 204 }
      : { body: 'Not found', status: 404, headers: { 'content-type': TYPES['.txt'] } };
  }

  const server = createServer(async (request, response) => {
    requests.push(request.url!);
    const { pathname } = new URL(`http://127.0.0.1${request.url}`);
    const reply = await replyTo(pathname);
    response.statusCode = reply.status ?? 200;
    response.setHeader(
      'content-type',
      TYPES[pathname.endsWith('/') ? '' : extname(pathname)] ?? 'application/octet-stream',
    );
    if (gzip) response.setHeader('content-encoding', 'gzip');
    for (const [name, value] of Object.entries({ ...headers, ...reply.headers }))
      response.setHeader(name, value);
    response.end(gzip ? gzipSync(reply.body, { level: 9 }) : reply.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url: origin + prefix,
    origin,
    requests,
    close: () => new Promise((done) => server.close(() => done()).closeAllConnections()),
  };
}
