// The community service: a Cloudflare Worker with three routes and one scheduled job.
import { MANIFESTS } from '../games/catalogue.js';
import type { Bindings } from './bindings.js';
import { Fault, quote } from './fault.js';
import { checkOrigin, checkRate } from './gate.js';
import { makeRoomFor } from './lists.js';
import { readBody, readPage, readPuzzle, readResult } from './result.js';
import { forgetIds, readIssues, record, summarise } from './store.js';
import { rankOf } from './summary.js';

/**
 * Any page may read any answer, or the widget could not tell a refusal from a lost connection.
 * `checkOrigin` is the gate.
 */
const HEADERS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Expose-Headers': 'Retry-After',
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
};

/** For callers that post `application/json`. The widget's `text/plain` needs no preflight. */
const PREFLIGHT = {
  'Access-Control-Allow-Methods': 'GET, POST',
  'Access-Control-Allow-Headers': 'Content-Type',
  'Access-Control-Max-Age': '86400',
};

interface Route {
  method: string;
  answer(request: Request, bindings: Bindings, now: number): Promise<object>;
}

const ROUTES: Partial<Record<string, Route>> = {
  '/v1/results': {
    method: 'POST',
    async answer(request, bindings, now) {
      const result = readResult(await readBody(request), now);
      const room = await makeRoomFor(result, bindings);
      const summary = await record(bindings.DB, result, now, room);
      const rank = rankOf(result.score, summary.today, MANIFESTS[result.game].scale);
      return { ...summary, rank };
    },
  },
  '/v1/summary': {
    method: 'GET',
    answer: ({ url }, { DB }, now) => summarise(DB, readPuzzle(new URL(url).searchParams, now)),
  },
  '/v1/issues': {
    method: 'GET',
    answer({ url }, { DB }) {
      const { series, before } = readPage(new URL(url).searchParams);
      return readIssues(DB, series, before);
    },
  },
};

const ROUTE_NAMES = Object.entries(ROUTES).map(([path, route]) => `${route!.method} ${path}`);

async function respond(request: Request, bindings: Bindings, now: number): Promise<Response> {
  const { pathname } = new URL(request.url);
  const route = ROUTES[pathname];
  if (!route) {
    throw new Fault(404, `There is no route ${quote(pathname)}: use ${ROUTE_NAMES.join(' or ')}.`);
  }
  if (request.method === 'OPTIONS') {
    return new Response(null, { status: 204, headers: { ...HEADERS, ...PREFLIGHT } });
  }
  if (request.method !== route.method) {
    throw new Fault(405, `${pathname} takes the method ${route.method}, not ${request.method}.`, {
      Allow: route.method,
    });
  }
  checkOrigin(request, bindings.ORIGINS);
  await checkRate(request, bindings.LIMITER, now);
  return Response.json(await route.answer(request, bindings, now), { headers: HEADERS });
}

/** A failure of the service's own, such as a spent quota. The widget tries again after any 5xx. */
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
