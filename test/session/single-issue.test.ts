// An issue that stands alone: `word`, `issue`, `clue` and `definition`.
import assert from 'node:assert/strict';
import { describe, mock, test } from 'node:test';
import { isoDate } from '../../src/engine/calendar.js';
import { veil } from '../../src/engine/veil.js';
import { assertHas } from '../support/has.js';
import { at, fakePlatform, TODAY, visit } from './platform.js';
import { shared, start, textIn } from './play.js';

const SERIES = { listId: 'orchard', name: 'The Orchard' };
const SEVENTH = { ...SERIES, issue: '7', word: 'quince', clue: 'Best as a jelly' };
const issue = (number, word = 'maple') => ({ ...SERIES, issue: `${number}`, word });

const giveUp = async (player) => {
  await player.run({ type: 'confirm', input: '!' });
  await player.press();
};

/** A device on which some issues were won, and those with a negative number lost. */
async function having(...numbers) {
  const platform = fakePlatform();
  for (const number of numbers) {
    const player = await visit(platform, issue(Math.abs(number)));
    await (number > 0 ? player.win() : giveUp(player));
  }
  return platform;
}

test('it plays the same word on any day, in any time zone, with no date and nothing late', async () => {
  for (const [now, timeZone] of [
    [at(-400), 'Pacific/Kiritimati'],
    [at(TODAY, 0), 'America/Los_Angeles'],
    [at(4000), 'local'],
  ] as const) {
    const player = await start(
      { ...SEVENTH, timeZone, day: '3', words: 'otter', edition: 'food' },
      now,
    );
    assertHas(player.state, {
      issue: 7,
      mode: 'daily',
      status: 'playing',
      puzzle: { answer: 'quince' },
    });
    assertHas(player.screen.masthead, {
      title: 'The Orchard',
      dateline: { labels: 'No. 7', date: '' },
    });
    assert.deepEqual(player.screen.board.clue, { text: 'Best as a jelly' });
    await player.win();
    await player.platform.clock.runTo(now + 3 * 86_400_000);
    assertHas(player.state, { status: 'won' });
    assert.equal(player.screen.board.result.countdown, undefined);
  }
});

test('it needs neither our answers nor the reader of lists', async () => {
  const platform = fakePlatform();
  const load = mock.method(platform.folder, 'load');
  await (await visit(platform, SEVENTH)).win();
  const names = new Set(load.mock.calls.map((call) => call.arguments[0]));
  assert.deepEqual([...names].sort(), [
    'guess',
    'later',
    'more-sentences-en',
    'sentences-en',
    'words-6-en',
  ]);
});

test('its word, definition and reward may be veiled, and a damaged veil is no puzzle', async () => {
  const secrets = {
    word: veil('Quince'),
    definition: veil('A hard fruit.'),
    wonText: veil('JELLY10'),
  };
  const player = await start({ ...SEVENTH, ...secrets });
  await player.win();
  assert.match(textIn(player.screen.board.result), /JELLY10\n[^]*Quince\nA hard fruit\./);
  const cut = await start({ ...SEVENTH, word: secrets.word.slice(0, -2) });
  assert.deepEqual([cut.state.status, cut.labels], ['error', []]);
  assert.match(cut.screen.standby.message, /damaged/);
});

test('spaces round its number do no harm', async () => {
  assertHas((await start({ ...SEVENTH, issue: ' 7\n' })).state, { issue: 7 });
});

test('a save that is restored under another language’s key comes on to the open board', async () => {
  const elsewhere = await start({ ...SEVENTH, lang: 'es' });
  await elsewhere.play('garden');
  const player = await start(SEVENTH);
  await player.press('h');
  const [[key, text]] = Object.entries(elsewhere.platform.storage);
  player.platform.store.set(key, text);
  assert.deepEqual(player.state.moves, ['garden']);
  await player.win();
  assert.deepEqual(player.stats.distribution, { 2: 1 });
});

test('an issue whose word was left out is no puzzle, and never our daily word', async () => {
  const player = await start({ ...SEVENTH, word: '' });
  assert.equal(player.state.status, 'error');
  assert.match(player.platform.warnings[0], /“word” takes the answer/);
});

test('a bad number is put to the reader plainly, and to the writer in the console', async () => {
  for (const number of ['0', '7.5', 'seven', '-1']) {
    const { screen, platform } = await start({ ...SEVENTH, issue: number });
    assert.match(screen.standby.message, /^This puzzle cannot be played/);
    assert.doesNotMatch(screen.standby.message, /attribute/i);
    assert.match(platform.warnings[0], /“issue” takes a whole number/);
  }
});

describe('the streak', () => {
  for (const [about, played, shown, streak] of [
    ['ends just before an unplayed issue', [5, 6], 7, 2],
    ['holds the issue on the screen, whatever the order of play', [8, 5, 7, 6], 6, 4],
    ['is broken by a missed issue', [4, 5, 7], 7, 1],
    ['is none after a gap', [4, 5], 7, 0],
    ['is none on a lost issue', [5, 6, -7], 7, 0],
    ['is not broken by a mistyped number', [5, 6, 70, 7], 7, 3],
  ] as const) {
    test(about, async () => {
      const player = await visit(await having(...played), issue(shown));
      assert.equal(player.stats.streak, streak);
    });
  }

  test('stands in the ending, beside how many are solved', async () => {
    const player = await visit(await having(-1, 2), {
      ...issue(3),
      homeUrl: 'https://orchard.example/',
    });
    await player.win();
    const { record, home } = player.screen.board.result;
    assert.deepEqual(record, ['2 in a row.', 'Solved 2 of 3']);
    assert.deepEqual(
      [home.label, home.link.href],
      ['More from The Orchard', 'https://orchard.example/'],
    );
  });

  test('is one record for single issues, a weekly list and a dated one', async () => {
    const platform = await having(1);
    const weekly = {
      ...SERIES,
      schedule: 'weekly',
      words: 'maple honey',
      from: isoDate(TODAY - 7),
    };
    await (await visit(platform, weekly)).win();
    const words = `issue,word,date\n2,honey,${isoDate(TODAY - 9)}\n3,syrup,${isoDate(TODAY)}`;
    await (await visit(platform, { ...SERIES, schedule: 'dates', words })).win();
    const second = await visit(platform, issue(2, 'honey'));
    assert.equal(second.state.status, 'won');
    assertHas(second.stats, { played: 3, streak: 3 });
  });

  test('is no part of a one-off, which is saved and shared all the same', async () => {
    const first = await start({ word: 'party', name: 'Birthday' });
    await first.win();
    const player = await first.reload(at(TODAY + 9));
    assertHas(player.state, { status: 'won', issue: undefined });
    assert.deepEqual([player.stats.streak, player.screen.board.result.record], [0, []]);
    assert.match(await shared(player), /^Birthday 1\/6\n/);
    assertHas((await visit(player.platform, { word: 'cakes', name: 'Birthday' })).state, {
      moves: [],
    });
  });
});

describe('a correction', () => {
  test('of the clue or the reward shows in a game that has begun', async () => {
    const first = await start(SEVENTH);
    await first.play('houses');
    const player = await visit(first.platform, { ...SEVENTH, clue: 'Yellow', wonText: 'New' });
    assert.deepEqual(
      [player.state.moves, player.screen.board.clue],
      [['houses'], { text: 'Yellow' }],
    );
    await player.win();
    assert.equal(player.screen.board.result.reward.text, 'New');
  });

  test('of the word is a fresh board, and a win of either counts once', async () => {
    for (const finishes of [
      ['win', 'win'],
      ['win', 'lose'],
      ['lose', 'win'],
    ]) {
      const platform = await having(6);
      let player;
      for (const [index, word] of ['quinse', 'quince'].entries()) {
        player = await visit(platform, issue(7, word));
        assertHas(player.state, { status: 'playing', moves: [] });
        await (finishes[index] === 'win' ? player.win() : giveUp(player));
      }
      assertHas(player.stats, { played: 2, won: 2, streak: 2 });
    }
  });

  test('of the word gives the same statistics in whatever order the saves are listed', async () => {
    const platform = fakePlatform();
    await (await visit(platform, issue(7, 'quinse'))).play('garden', 'quinse');
    await (await visit(platform, issue(7, 'quince'))).win();
    const saves = Object.entries(platform.storage);
    for (const listed of [saves, saves.toReversed()]) {
      const player = await visit(fakePlatform({ stored: Object.fromEntries(listed) }), issue(8));
      assert.deepEqual(player.stats.distribution, { 2: 1 });
    }
  });

  test('of the first word of a list with no list-id keeps the streak', async () => {
    const list = { schedule: 'weekly', from: isoDate(TODAY) };
    const first = await start({ ...list, words: 'mapel honey syrup' });
    await first.win();
    const { platform } = first;
    await (await first.reload(at(TODAY + 7))).win();
    assert.equal((await visit(platform, { ...list, words: 'maple honey syrup' })).stats.streak, 2);
    assert.equal(
      (await visit(platform, { ...list, words: 'otter honey trout', listId: 'a' })).stats.played,
      0,
    );
    assert.equal((await visit(platform, { ...list, words: 'otter heron trout' })).stats.played, 0);
  });

  test('of a file’s first word keeps the streak, and another file has its own', async () => {
    const serve = (text) => mock.method(globalThis, 'fetch', async () => new Response(text));
    const list = { wordsSrc: 'https://blog.example/a.txt', from: isoDate(TODAY) };
    serve('mapel\nhoney');
    const player = await start(list);
    await player.win();
    const other = await visit(player.platform, { ...list, wordsSrc: 'https://blog.example/b.txt' });
    assert.equal(other.stats.played, 0);
    serve('maple\nhoney');
    assert.equal((await player.reload(at(TODAY + 1))).stats.streak, 1);
  });
});

test('a shared result names the issue, and links to it without the reward', async () => {
  const player = await start({ ...SEVENTH, wonText: 'JELLY10', wonLink: 'https://shop.example/' });
  await player.play('houses', 'garden', 'quince');
  const lines = (await shared(player)).split('\n');
  assert.deepEqual(
    [lines[0], lines.length, lines[4]],
    ['The Orchard No. 7 3/6', 5, 'https://blog.example/post'],
  );
  assert.deepEqual(player.platform.links, [
    {
      word: 'quince',
      issue: '7',
      clue: 'Best as a jelly',
      clues: 'shown',
      'list-id': 'orchard',
      name: 'The Orchard',
      lang: 'en',
    },
  ]);
});

test('its menu leads to none of our puzzles but practice, and back from that', async () => {
  const player = await start(SEVENTH);
  await player.open('menu');
  assert.deepEqual(player.labels, ['How to play', 'Practice', 'Challenge a friend', 'Give up']);
  await player.push('Practice');
  assert.equal(player.state.puzzle.answer.length, 5);
  await player.push('Back to The Orchard');
  assertHas(player.state, { issue: 7 });
});

test('a daily list numbers its days from its first', async () => {
  const player = await start({ words: 'maple honey', from: isoDate(TODAY - 1) });
  assert.equal(player.screen.masthead.dateline.labels, 'No. 2');
});
