// `npm start -- --port N`: starts the server of web-dev-server.config.mjs.
// Without a port, it takes the first free one from 8000.
import { parseArgs } from 'node:util';
import { startDevServer } from '@web/dev-server';
import { command } from './command.js';

await command(async () => {
  const { port } = parseArgs({ options: { port: { type: 'string', short: 'p' } } }).values;
  if (port !== undefined && !(/^\d+$/.test(port) && +port < 2 ** 16))
    throw new Error(`--port takes a number up to 65535; not "${port}".`);
  await startDevServer({
    config: port ? { port: +port } : {},
    readCliArgs: false,
    logStartMessage: false,
  });
});
