// A result that the service does not take at once: it waits, goes again, and counts once.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isoDate } from '../../src/engine/calendar.js';
import { hash } from '../../src/engine/random.js';
import { eraseHistory } from '../../src/platform/backup/history.js';
import { at, fakePlatform, MINUTE } from '../session/platform.js';
import { result as resultOf, today } from './client.js';
import { others, plays, reader, until, world } from './readers.js';

const FIRST = 'Nobody else has played yet.';
const LATER = 'The scores cannot be reached just now. Yours will be sent later.';
const NOT_YET =
  'Your result was not counted, as this site is not set up for it yet. ' +
  'It will be sent again later.';
const LIST = { words: 'maple honey', listId: 'orchard', count: true };
const ISSUE = { word: 'maple', issue: '7', listId: 'orchard', count: true };

/** The timers that are due within an hour. At noon, the change of day is not among them. */
function retriesOf({ platform: { clock } }) {
  return [...clock.timers].map(({ due }) => due - clock.time).filter((wait) => wait < 60 * MINUTE);
}

/** Finishes a game that the service does not take, and waits for its retry to be planned. */
async function waitingReader(trouble, line = LATER, options = {}) {
  world.relay.trouble = trouble;
  const player = await reader(options);
  await player.finish(2);
  await player.says(line);
  await until(() => retriesOf(player).some((wait) => wait >= 5000));
  return player;
}

async function runNextRetry(player) {
  const wait = Math.max(...retriesOf(player));
  await player.platform.clock.runTo(player.platform.clock.time + wait);
  return wait;
}

const TROUBLES = {
  down: [LATER, /gave no answer.*connect-src/],
  'over quota': [LATER, /answered 503/],
  limiting: [LATER, /answered 429/],
  'losing its answers': [LATER, /gave no answer/],
  forbidding: [NOT_YET, /answered 403.*Add this site/],
  misaddressed: [NOT_YET, /answered 404.*Check that "tally"/],
} as const;

for (const [trouble, [line, cause]] of Object.entries(TROUBLES)) {
  test(`a service that is ${trouble} is named, and counts the result once later`, async () => {
    const player = await waitingReader(trouble, line);
    assert.match(`${player.platform.warnings}`, cause);
    assert.equal(await plays(), trouble === 'losing its answers' ? 1 : 0);

    world.relay.trouble = undefined;
    const later = await player.again();
    await later.says(FIRST);
    assert.equal(new Set(world.relay.posted().map(({ id }) => id)).size, 1);
    assert.deepEqual([await plays(), later.waiting()], [1, []]);
  });
}

test('a page left open backs off, warns once, and has no timer once the result is in', async () => {
  const player = await waitingReader('over quota');
  const waits = [];
  for (let retry = 0; retry < 10; retry++) {
    waits.push((await runNextRetry(player)) / 1000);
    await until(() => retriesOf(player).length);
  }
  assert.deepEqual(waits, [5, 10, 20, 40, 80, 160, 320, 640, 900, 900]);
  assert.deepEqual([world.relay.posted().length, player.platform.warnings.length], [11, 1]);

  world.relay.trouble = undefined;
  await runNextRetry(player);
  await player.says(FIRST);
  assert.deepEqual([retriesOf(player), await plays()], [[], 1]);
});

test('a rate limit is given its minute', async () => {
  assert.equal(await runNextRetry(await waitingReader('limiting')), MINUTE);
});

const RETRY_AFTERS = {
  seconds: ['limiting', '120'],
  'a date': ['over quota', new Date(at(today, 12, 2)).toUTCString()],
};

for (const [form, [trouble, retryAfter]] of Object.entries(RETRY_AFTERS)) {
  test(`a page asks nothing during a Retry-After in ${form}, even for its next issue`, async () => {
    world.relay.retryAfter = retryAfter;
    const first = await waitingReader(trouble, LATER, ISSUE);
    world.relay.reset();
    const player = await first.again({ word: 'honey', issue: '8' });
    await player.finish(1);
    await player.says(LATER);
    await player.platform.clock.runTo(at(today, 12, 2) - 1000);
    await until(() => retriesOf(player).length);
    assert.deepEqual(world.relay.requests, []);
    await runNextRetry(player);
    await player.says(FIRST);
    await until(() => !player.waiting().length);
    assert.equal((await world.service.issues({ list: 'orchard' })).issues.length, 2);
  });
}

test('nothing more is sent once the setting is off, or the widget has left the page', async () => {
  const [quiet, gone] = [await waitingReader('down'), await waitingReader('down')];
  world.relay.reset();
  quiet.session.changeSetting('send', false);
  await runNextRetry(quiet);
  gone.session.disconnect();
  assert.deepEqual([retriesOf(quiet), retriesOf(gone).filter((wait) => wait >= 5000)], [[], []]);
  const later = await quiet.again();
  assert.deepEqual([await plays(), world.relay.requests, later.waiting().length], [0, [], 1]);
});

test('a slow service does not hold up the result, and a reload meanwhile counts once', async () => {
  world.relay.trouble = 'slow';
  const player = await reader();
  await player.finish(2);
  await world.relay.heard();
  assert.deepEqual([player.labels.includes('Share'), await plays()], [true, 0]);

  // A new page knows nothing of the old one's request.
  player.session.disconnect();
  world.relay.trouble = undefined;
  const stored = { ...player.platform.storage };
  await (await reader({}, fakePlatform({ now: at(today), stored }))).says(FIRST);
  await world.relay.catchUp();
  assert.deepEqual([world.relay.posted().length, await plays()], [2, 1]);
});

test('a waiting result follows a corrected address, and outlives an erase', async () => {
  const player = await waitingReader(undefined, NOT_YET, { tally: `${world.relay.url}/v1` });
  await (await player.again({ tally: world.relay.url })).says(FIRST);

  const second = await waitingReader('down');
  await eraseHistory(second.platform.store);
  world.relay.trouble = undefined;
  const later = await second.again();
  await until(() => !later.waiting().length);
  assert.equal(await plays(), 2);
});

test('a result that can never count is dropped, and the others are numbered rightly', async () => {
  await others([{ score: 2 }, { score: 5 }]);
  world.relay.trouble = 'rejecting';
  const player = await reader();
  await player.finish(2);
  const lines = ['You beat 50% of 2 other players.', 'Your result was not counted.'];
  await player.says(...lines);
  assert.match(`${player.platform.warnings}`, /answered 422/);
  await (await player.again()).says(...lines);
  assert.deepEqual([world.relay.posted().length, player.waiting()], [1, []]);
});

const LAST_DAYS = {
  'the ordinary game waits until its day closes': [{}, today],
  'an issue waits for 60 days': [ISSUE, today + 60],
  'a daily list waits for 60 days': [LIST, today + 60],
} as const;

for (const [name, [options, lastDay]] of Object.entries(LAST_DAYS)) {
  test(`a result of ${name}`, async () => {
    const player = await waitingReader('forbidding', NOT_YET, options);
    const justInTime = await player.again({}, at(lastDay + 2, 11, 59));
    await until(() => retriesOf(justInTime).length);
    assert.equal(justInTime.waiting().length, 1);
    const tooLate = await justInTime.again({}, at(lastDay + 2, 12));
    assert.deepEqual([tooLate.waiting(), retriesOf(tooLate)], [[], []]);
  });
}

/** What version 1 stored for the first issue of a weekly list while the service was away. */
function leftByVersion1(listTo) {
  const result = { ...resultOf({ day: today - 3, list: 'orchard' }), score: 2 };
  const name = `list-${hash('orchard').toString(36)}.${result.day}`;
  const stored = {
    [`five.outbox.${name}`]: JSON.stringify({ v: 1, listTo, lastDay: today + 3, result }),
    [`five.counted.${name}`]: JSON.stringify({ v: 1, score: 2, lastDay: result.day + 366 }),
  };
  return fakePlatform({ now: at(today), stored });
}

test('an issue’s result that version 1 left is sent from any page of the site', async () => {
  const player = await reader({}, leftByVersion1(`${world.relay.url}/`));
  await until(() => !player.waiting().length);
  assert.deepEqual((await world.service.ofList('orchard', { day: today - 3 })).today.top, [2]);
});

test('it follows a corrected address too, and its issue is not counted again', async () => {
  const weekly = { ...LIST, schedule: 'weekly', from: isoDate(today - 3) };
  const player = await reader(weekly, leftByVersion1(`${world.relay.url}/v1`));
  await player.finish(1);
  await player.says(FIRST, 'This result was not counted: only the first on this device is.');
  assert.deepEqual((await world.service.ofList('orchard')).overall.top, [2]);
});
