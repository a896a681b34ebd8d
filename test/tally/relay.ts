// Stands between a browser and the service: it sees every request, preflights too, and stages the network's troubles.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const STATUSES = { 'over quota': 503, limiting: 429 };

export async function relayTo(service: string) {
  const held: (() => Promise<unknown>)[] = [];

  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const { trouble } = relay;
    const body = await text(request);
    const passed = Object.entries(headers).filter(([name]) =>
      ['origin', 'content-type'].includes(name),
    ) as [string, string][];
    const forward = () =>
      fetch(service + url, { method, headers: passed, body: body || undefined });
    relay.requests.push({ method, url, headers, body });
    server.emit('heard');

    if (trouble === 'slow') return void held.push(forward);
    if (trouble === 'losing its answers') await forward();
    if (trouble && trouble in STATUSES)
      return void response
        .writeHead(STATUSES[trouble], { 'Access-Control-Allow-Origin': '*' })
        .end('{}');
    if (trouble) return void response.destroy();
    const answer = await forward();
    const kept = [...answer.headers].filter(([name]) =>
      /^(access-control-|content-type|cache-control)/.test(name),
    );
    response.writeHead(answer.status, Object.fromEntries(kept)).end(await answer.text());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const relay = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [] as any[],
    /** `down`, `slow`, `over quota`, `limiting` or `losing its answers`. */
    trouble: undefined as string | undefined,
    heard: async () => relay.requests.length || once(server, 'heard'),
    /** Delivers the requests that were slow. */
    catchUp: () => Promise.all(held.splice(0).map((forward) => forward())),
    reset() {
      relay.requests.length = held.length = 0;
      relay.trouble = undefined;
    },
    close: () => new Promise((done) => server.close(done).closeAllConnections()),
  };
  return relay;
}
