// Which finishes a widget sends, and what it tells the player about everyone else's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isoDate } from '../../src/engine/calendar.js';
import { HINT } from '../../src/games/ladder/board.js';
import { eraseHistory } from '../../src/platform/backup/history.js';
import { at, fakePlatform } from '../session/platform.js';
import { openSquares, playSquares, today } from './client.js';
import { others, plays, reader, world } from './readers.js';

const FIRST = 'Nobody else has played yet.';
const REPEAT = 'This result was not counted: only the first on this device is.';
const LIST = { words: 'maple honey', listId: 'orchard', name: 'The Orchard', count: true };
const ISSUE = { ...LIST, words: '', word: 'maple', issue: '7' };
const WEEKLY = { ...LIST, schedule: 'weekly', from: isoDate(today - 3) };

const scores = (list, fields = {}) => list.map((score) => ({ score, ...fields }));

test('a loss is counted, under the language that it was played in', async () => {
  await others([...scores([4, null], { lang: 'fr' }), { score: 1 }]);
  const player = await reader({ lang: 'fr' });
  await player.finish(null);
  await player.says('Vous faites mieux que 0\u202f% des 2 autres joueurs.');
  assert.equal(player.bars().at(-1), 'X: 2 own');
  assert.equal((await world.service.summary('guess', 'fr')).today.lost, 2);
});

test('a player who did not beat everyone is never told 100%', async () => {
  const insert = world.database.prepare("INSERT INTO puzzles VALUES ('game:guess:en', ?1, ?1, ?2)");
  await insert.bind(today, '{"1":1,"4":1999}').run();
  const player = await reader();
  await player.finish(2);
  await player.says('You beat 99% of 2,000 other players.');
});

test('Five Ladder is compared by moves over par', async () => {
  await others(scores([0, 1, 2, 9, null], { game: 'ladder' }));
  const player = await reader({ game: 'ladder' });
  await player.climb();
  await player.says('You beat 80% of 5 other players.');
  const bars = ['Par: 2 own', '+1: 1', '+2: 1', '+3: 0', '+4: 0', '≥5: 1', 'X: 1'];
  assert.deepEqual(player.bars(), bars);
});

test('a hinted ladder sees the chart, and is not sent', async () => {
  await others(scores([0, 3], { game: 'ladder' }));
  const player = await reader({ game: 'ladder' });
  await player.press(HINT);
  await player.press('enter');
  await player.climb();
  await player.says('You beat 50% of 2 other players.', 'A result with a hint is not sent.');
  assert.deepEqual([player.waiting(), world.relay.posted()], [[], []]);
});

test('Five Squares has its figures and its place from the first grid alone', async () => {
  const rules = await openSquares('en', today);
  const grids = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => playSquares(rules, today, seed));
  grids.sort((a, b) => b.score - a.score);
  const [own, replay] = [grids[3], grids[0]];
  await others(grids.filter((grid) => grid !== own).map((grid) => ({ game: 'squares', ...grid })));
  await world.database.exec(`INSERT INTO puzzles VALUES ('game:squares:en', 0, 0, '{"50":2}')`);

  const player = await reader({ game: 'squares' });
  await player.fill(own.moves);
  const points = grids.map(({ score }) => score);
  const place = `Your place today: ${1 + points.indexOf(own.score)} of 8.`;
  await player.says(place);
  const sum = points.reduce((a, b) => a + b);
  const top = [`Top scores: ${points.slice(0, 5).join(', ')}`];
  const shown = ({ heading, figures, lines }) => [heading, figures.map((f) => f.value), lines];
  assert.deepEqual(player.notes().slice(1, 4).map(shown), [
    ['Everyone today', [8, sum / 8], top],
    ['Everyone this month', [8, sum / 8], top],
    ['Everyone since launch', [10, (sum + 100) / 10], undefined],
  ]);
  const { bars } = player.notes()[3];
  assert.deepEqual([bars.length, bars.at(-1).count], [8, 2]);
  const [low, high] = bars.find((bar) => bar.own).label.match(/\d+/g);
  assert.ok(+low <= own.score && own.score <= +high);

  await player.push('Play again');
  await player.fill(replay.moves);
  await player.says(place);
  const posted = world.relay.posted().map(({ moves, score }) => ({ moves, score }));
  assert.deepEqual([posted, await plays('squares'), player.waiting()], [[own], 8, []]);
});

const UNCOUNTED = {
  'a practice game': { mode: 'practice' },
  'a day from the archive': { day: `${today - 1}` },
  'a theme': { edition: 'animals', listId: 'orchard', count: true },
  'a ladder to another target': { game: 'ladder', target: 'cold' },
  'a preview': { preview: isoDate(today) },
  'a list without `count`': { ...LIST, count: false },
  'a list without a `list-id`': { ...LIST, listId: '' },
  'a one-off': { ...ISSUE, issue: '' },
  'an issue known only by its title': { ...ISSUE, listId: '' },
  'practice on a list’s page': { ...WEEKLY, mode: 'practice' },
  'a past day of a daily list': { ...LIST, day: `${today - 1}` },
};

for (const [name, options] of Object.entries<any>(UNCOUNTED)) {
  test(`${name} is neither sent nor compared`, async () => {
    const player = await reader(options);
    await (options.game ? player.climb() : player.finish(1));
    assert.ok(player.events.some(({ type }) => type === 'end'));
    // A result is marked before it is sent, so one with no mark will never go.
    assert.deepEqual([player.waiting(), player.marks()], [[], []]);
    assert.deepEqual([await plays(), world.relay.requests], [0, []]);
    const isWarned = /"count" needs a "list-id"/.test(`${player.platform.warnings}`);
    assert.equal(isWarned, options.listId === '' || options.issue === '');
  });
}

test('a game is not sent if `debug` was on at any moment, and the player is told', async () => {
  await others(scores([1, 4]));
  const player = await reader();
  player.session.configure({ ...player.page, timeZone: 'UTC', debug: true });
  player.session.configure({ ...player.page, timeZone: 'UTC' });
  await player.finish(1);
  const beat = 'You beat 50% of 2 other players.';
  await player.says(beat, 'This result was not counted: a game played with “debug” is not sent.');
  await (await player.again()).says(beat, 'Your result was not counted.');
  assert.deepEqual(world.relay.posted(), []);
});

test('with "Send my scores" off the service hears nothing, then or later', async () => {
  await others(scores([1, 4]));
  const player = await reader();
  player.session.changeSetting('send', false);
  await player.finish(1);
  assert.deepEqual([await plays(), world.relay.requests, player.lines()], [2, [], []]);

  player.session.changeSetting('send', true);
  const later = await player.again();
  await later.says('You beat 50% of 2 other players.', 'Your result was not counted.');
  assert.deepEqual(world.relay.posted(), []);
});

test('a day counts once through an erase, and the first finish is not another player', async () => {
  await others(scores([2, 5]));
  let player = await reader();
  await player.finish(4);
  await player.says('You beat 50% of 2 other players.');
  for (const [guesses, beaten] of [
    [1, '100%'],
    [4, '50%'],
  ]) {
    await eraseHistory(player.platform.store);
    player = await player.again();
    await player.finish(guesses);
    await player.says(`You beat ${beaten} of 2 other players.`, REPEAT);
  }
  assert.deepEqual((await world.service.summary()).today.top, [2, 4, 5]);
});

test('of a finish that left no mark, the widget says only what is certain', async () => {
  const player = await reader({ tally: '' });
  await player.finish(3);
  assert.deepEqual(player.marks(), []);
  const tally = world.relay.url;
  await others(scores([2, 5]));
  const second = await player.again({ tally });
  await second.says('You beat 50% of 2 other players.', 'Your result was not counted.');
  await others(scores([3, 6]));
  await (await second.again()).says('You beat 50% of the 4 results so far.');
  assert.deepEqual(world.relay.posted(), []);
});

test('marks are deleted as their days close, even while nothing is sent', async () => {
  let player = await reader({}, fakePlatform({ now: at(today - 10) }));
  player.session.changeSetting('send', false);
  for (let day = today - 10; day <= today; day++) {
    player = await player.again({}, at(day));
    await player.finish(1);
  }
  const kept = [today - 1, today].map((day) => `five.counted.guess.en.${day}`);
  assert.deepEqual(player.marks(), kept);
});

test('an issue is counted under its list and number, with no word or name', async () => {
  await others([...scores([1, 1]), ...scores([2, 6], { list: 'orchard', issue: 1 })]);
  const player = await reader(WEEKLY);
  await player.finish(3);
  await player.says('You beat 50% of 2 other players.');
  assert.equal(player.notes()[1].heading, 'Everyone on this puzzle');
  const [{ id, ...sent }] = world.relay.posted();
  assert.deepEqual(sent, { game: 'guess', lang: 'en', issue: 1, list: 'orchard', score: 3 });
  const kept = player.marks().map((key) => key + player.platform.storage[key]);
  assert.doesNotMatch(`${kept}`, new RegExp(`maple|honey|orchard|${id}`, 'i'));
  assert.doesNotMatch(JSON.stringify(world.relay.requests), /maple|honey|The.Orchard/i);
  assert.equal(await plays(), 2);

  const inFrench = await player.again({ lang: 'fr' });
  if (inFrench.state.status === 'playing') await inFrench.finish(1);
  assert.deepEqual([inFrench.waiting(), world.relay.posted().length], [[], 1]);
});

const DATED = `word,date\nmaple,${isoDate(today - 50)}\nhoney,${isoDate(today - 9)}`;

/** Each has the page's options, and the number and language that are sent. */
const ISSUES = {
  'a single issue': [ISSUE, 7, 'en'],
  'a phrase in Spanish': [{ ...ISSUE, word: 'año nuevo', wordLang: 'es' }, 7, 'es'],
  'a Russian word': [{ ...ISSUE, word: 'книга', wordLang: 'ru', listId: 'книги' }, 7, 'ru'],
  'a weekly issue of two years ago': [{ ...WEEKLY, from: isoDate(today - 730), day: '2' }, 2, 'en'],
  'a past issue with a date': [{ ...LIST, words: DATED, schedule: 'dates', day: '1' }, 1, 'en'],
  'a word at the reader’s own pace': [{ ...LIST, schedule: 'sequence', firstIssue: '4' }, 4, 'en'],
};

for (const [name, [options, issue, lang]] of Object.entries<any>(ISSUES)) {
  test(`${name} is counted by its number, in one request`, async () => {
    const player = await reader(options);
    await player.finish(1);
    await player.says(FIRST);
    const [sent] = world.relay.posted();
    assert.deepEqual(sent, {
      id: sent.id,
      game: 'guess',
      lang,
      list: options.listId,
      issue,
      score: 1,
    });
    assert.equal(world.relay.requests.length, 1);
    assert.equal((await world.service.ofList(options.listId, { issue })).today.plays, 1);
  });
}

test('an issue counts once through a correction, a list, an erase and the years', async () => {
  let player = await reader({ ...ISSUE, issue: '1', word: 'mable', guesses: 'any' });
  await player.finish(2);
  await player.says(FIRST);
  player = await player.again({ word: 'maple' });
  await player.finish(1);
  await player.says(FIRST, REPEAT);

  await eraseHistory(player.platform.store);
  player = await player.again({ ...WEEKLY, word: '', issue: '', day: '1' }, at(today + 800));
  await player.finish(3);
  await player.says(FIRST, REPEAT);
  assert.deepEqual((await world.service.ofList('orchard')).overall.top, [2]);
});

test('a daily list is counted by its day', async () => {
  const player = await reader(LIST);
  await player.finish(1);
  await player.says(FIRST);
  assert.deepEqual([(await world.service.ofList('orchard')).today.plays, await plays()], [1, 0]);
});
