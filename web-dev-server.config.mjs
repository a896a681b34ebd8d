// `npm start`: serves the built site on loopback, and builds it again when a source changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { headersFor } from './scripts/headers.mjs';

const SOURCES = ['src', 'demo', 'words', 'scripts'];

let building = Promise.resolve(true);
let queued = false;

/**
 * Builds in a new process, which sees changes to the build's own code. Changes made meanwhile
 * share one more build.
 */
function build() {
  if (queued) return;
  queued = true;
  building = building.then(async () => {
    queued = false;
    const [status] = await once(
      spawn('node scripts/setup.mjs && node --import tsx scripts/build.ts --site', {
        shell: true,
        stdio: 'inherit',
      }),
      'exit',
    );
    return status === 0;
  });
}

/** Sends what the site's `_headers` asks for, as Netlify and Cloudflare do. */
async function sendHeaders(context, next) {
  await next();
  const rules = await readFile('dist/site/_headers', 'utf8');
  context.set(headersFor(rules, context.path));
}

function quit(message) {
  console.error(message);
  process.exit(1);
}

const site = {
  name: 'site',
  async serverStart({ config: { port }, server, fileWatcher }) {
    server.on('error', ({ code, message }) =>
      quit(
        code === 'EADDRINUSE'
          ? `Port ${port} is in use. Choose another: npm start -- --port N`
          : message,
      ),
    );
    await once(server.listen(port, '127.0.0.1'), 'listening');
    fileWatcher.add(SOURCES).on('all', build);
    build();
    if (!(await building)) quit('The site could not be built.');
    const address = `http://127.0.0.1:${server.address().port}/`;
    console.log(`\nPlay at ${address}\nMake a puzzle at ${address}builder.html\n`);
  },
};

export default {
  rootDir: 'dist/site',
  // Given a loopback name, the server would listen on every interface.
  // Given none, it leaves listening to the plugin.
  hostname: '',
  chokidarOptions: { ignoreInitial: true, ignored: /src[\\/]generated/ },
  middleware: [(_, next) => building.then(next), sendHeaders],
  plugins: [site],
};
