// Stands between a widget and the service. It sees every request, and stages troubles.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const STATUSES = {
  'over quota': 503,
  limiting: 429,
  forbidding: 403,
  misaddressed: 404,
  rejecting: 422,
};

export async function relayTo(service: string) {
  const held: (() => Promise<unknown>)[] = [];

  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const isSpared = relay.trouble === 'rejecting' && method === 'GET';
    const trouble = isSpared ? undefined : relay.trouble;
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
        .writeHead(STATUSES[trouble], {
          'Access-Control-Allow-Origin': '*',
          ...(relay.retryAfter && { 'Retry-After': relay.retryAfter }),
        })
        .end('{}');
    if (trouble) return void response.destroy();
    const answer = await forward();
    const kept = [...answer.headers].filter(([name]) =>
      /^(access-control-|content-type|cache-control)/.test(name),
    );
    response.writeHead(answer.status, Object.fromEntries(kept)).end(await answer.text());
  });
  // A busy caller could reuse a connection just as an idle timeout closed it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const relay = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [] as any[],
    /** `down`, `slow`, `losing its answers`, or one of `STATUSES`. */
    trouble: undefined as string | undefined,
    /** Goes with one of `STATUSES`. */
    retryAfter: undefined as string | undefined,
    posted: () =>
      relay.requests.filter(({ method }) => method === 'POST').map(({ body }) => JSON.parse(body)),
    heard: async () => relay.requests.length || once(server, 'heard'),
    /** Delivers the requests that were slow. */
    catchUp: () => Promise.all(held.splice(0).map((forward) => forward())),
    reset() {
      relay.requests.length = held.length = 0;
      relay.trouble = undefined;
      relay.retryAfter = undefined;
    },
    close: () => new Promise((done) => server.close(done).closeAllConnections()),
  };
  return relay;
}
