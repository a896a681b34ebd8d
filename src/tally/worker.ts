// The community service: a Cloudflare Worker with two routes and one scheduled job.
import type { Bindings, Database } from './bindings.js';
import { readBody } from './body.js';
import { Fault, quote } from './fault.js';
import { GAMES } from './games.js';
import { checkOrigin } from './origins.js';
import { checkRate } from './rate.js';
import { readPuzzle, readResult } from './result.js';
import { forgetIds, record, summarise } from './store.js';
import { rankOf } from './summary.js';

/** Any page may read any answer, or the widget would take a refusal for a lost connection and retry. `checkOrigin` is the gate. */
const HEADERS = {
  'Access-Control-Allow-Origin': '*',
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
};

/** For callers that post `application/json`. The widget posts `text/plain`, which needs no preflight. */
const PREFLIGHT = {
  'Access-Control-Allow-Methods': 'GET, POST',
  'Access-Control-Allow-Headers': 'Content-Type',
  'Access-Control-Max-Age': '86400',
};

interface Route {
  method: string;
  answer(request: Request, database: Database, now: number): Promise<object>;
}

const ROUTES: Partial<Record<string, Route>> = {
  '/v1/results': {
    method: 'POST',
    async answer(request, database, now) {
      const result = readResult(await readBody(request), now);
      const summary = await record(database, result);
      return { ...summary, rank: rankOf(result.score, summary.today, GAMES[result.game]) };
    },
  },
  '/v1/summary': {
    method: 'GET',
    answer: ({ url }, database, now) =>
      summarise(database, readPuzzle(new URL(url).searchParams, now)),
  },
};

async function respond(
  request: Request,
  { DB, ORIGINS, LIMITER }: Bindings,
  now: number,
): Promise<Response> {
  const { pathname } = new URL(request.url);
  const route = ROUTES[pathname];
  if (!route)
    throw new Fault(
      404,
      `There is no route ${quote(pathname)}: use POST /v1/results or GET /v1/summary.`,
    );
  if (request.method === 'OPTIONS')
    return new Response(null, { status: 204, headers: { ...HEADERS, ...PREFLIGHT } });
  if (request.method !== route.method) {
    throw new Fault(405, `${pathname} takes the method ${route.method}, not ${request.method}.`, {
      Allow: route.method,
    });
  }
  checkOrigin(request, ORIGINS);
  await checkRate(request, LIMITER, now);
  return Response.json(await route.answer(request, DB, now), { headers: HEADERS });
}

/** A failure of the service's own, such as a spent quota. The widget sends its result again after any 5xx. */
function outage(error: unknown): Fault {
  console.error(`${error}`);
  return new Fault(503, 'The service cannot answer now: try again later. Its log has the cause.');
}

export default {
  async fetch(request: Request, bindings: Bindings): Promise<Response> {
    try {
      return await respond(request, bindings, Date.now());
    } catch (error) {
      const { status, message, headers } = error instanceof Fault ? error : outage(error);
      return Response.json({ error: message }, { status, headers: { ...HEADERS, ...headers } });
    }
  },

  scheduled: ({ scheduledTime }: { scheduledTime: number }, { DB }: Bindings): Promise<void> =>
    forgetIds(DB, scheduledTime),
};
