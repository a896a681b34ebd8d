// A writer's list under the schedules `weekly`, `dates` and `sequence`.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { isoDate } from '../../src/engine/calendar.js';
import { assertHas } from '../support/has.js';
import { at, fakePlatform, visit } from './platform.js';

/** Friday 25 December 2026. */
const FIRST = 358;
const WEEKLY = {
  schedule: 'weekly',
  words: 'maple honey syrup',
  from: isoDate(FIRST),
  listId: 'w',
};

const datedList = (...rows) => ({
  schedule: 'dates',
  listId: 'd',
  words: ['word,date', ...rows.map(([word, day]) => `${word},${isoDate(day)}`)].join('\n'),
});

const start = (options, now = at(FIRST)) => visit(fakePlatform({ now }), options);

const answerOf = (player) => player.state.puzzle.answer;

describe('weekly', () => {
  test('an issue is numbered from 1, and is on time until the next one opens', async () => {
    const player = await start({ ...WEEKLY, name: 'Friday Word' }, at(FIRST + 6, 23));
    assertHas(player.state, { issue: 1, day: FIRST, mode: 'daily' });
    assertHas(player.screen.masthead, {
      title: 'Friday Word',
      dateline: { labels: 'No. 1', date: 'Friday 25 December' },
    });
    await player.win();
    await player.push('Share');
    assert.match(player.platform.copied[0], /^Friday Word No. 1 1\/6\n/);
    assert.equal(player.screen.board.result.countdown.until, at(FIRST + 7, 0));

    await player.platform.clock.runTo(at(FIRST + 8));
    assertHas(player.state, { issue: 2, day: FIRST + 7, status: 'playing' });
    await player.win();
    assertHas(player.stats, { played: 2, streak: 2 });
  });

  test('a missed issue breaks the streak, and playing it mends the run', async () => {
    const first = await start(WEEKLY);
    await first.win();
    const player = await first.reload(at(FIRST + 14));
    assert.equal(player.stats.streak, 0);
    await player.win();
    await player.run({ type: 'choose', choice: { day: '2' } });
    assertHas(player.state, { issue: 2, mode: 'archive' });
    await player.win();
    assertHas(player.stats, { played: 3, streak: 3, bestStreak: 3 });
    assert.equal(player.screen.masthead.dateline.labels, 'No. 2');
    assert.ok(player.labels.includes('Today’s puzzle'));
  });

  test('the last issue stays, is on time for seven days, and promises no other', async () => {
    const player = await start(WEEKLY, at(FIRST + 20));
    await player.win();
    assert.equal(player.screen.board.result.countdown, undefined);
    const later = await player.reload(at(FIRST + 400));
    assertHas(later.state, { issue: 3, mode: 'archive', status: 'won' });
    assert.deepEqual([later.labels, later.stats.streak], [['Share', 'Review'], 1]);
  });

  test('before the first issue it says when that opens, and then opens it', async () => {
    const player = await start({ ...WEEKLY, name: 'Friday Word' }, at(FIRST - 3));
    assertHas(player.state, { status: 'upcoming', issue: 1, puzzle: {} });
    assert.equal(player.screen.standby.message, 'This puzzle opens on Friday 25 December.');
    await player.platform.clock.runTo(at(FIRST - 1, 10, 1));
    assertHas(player.state, { status: 'playing', puzzle: { answer: 'maple' } });
  });

  test('a link sent from London in the morning plays in Los Angeles', async () => {
    const link = { ...WEEKLY, words: 'maple honey', timeZone: 'America/Los_Angeles' };
    assert.equal(answerOf(await start(link, at(FIRST + 7, 7))), 'honey');
    assert.equal(answerOf(await start({ ...link, day: '2' }, at(FIRST + 6, 11))), 'honey');
    assert.equal((await start({ ...link, day: '2' }, at(FIRST + 6, 9))).state.status, 'upcoming');
  });

  for (const [about, second, number] of [
    ['the earlier rows', { words: 'maple honey' }, 2],
    ['its own row and number', { words: 'honey', from: isoDate(FIRST + 7), firstIssue: '2' }, 2],
    ['its own row alone', { words: 'honey', from: isoDate(FIRST + 7) }, 1],
  ] as const) {
    test(`a streak runs across links of which each holds ${about}`, async () => {
      const firstLink = { ...WEEKLY, words: 'maple' };
      const player = await start(firstLink);
      await player.win();
      player.platform.clock.time = at(FIRST + 8);
      const next = await visit(player.platform, { ...WEEKLY, ...second });
      assertHas(next.state, { issue: number, status: 'playing' });
      await next.win();
      const old = await player.reload();
      assertHas(old.state, { issue: 1, moves: ['maple'] });
      assert.deepEqual([next.stats.streak, old.stats.streak], [2, 2]);
    });
  }

  test('it needs a first day, and an issue that exists', async () => {
    const messageOf = async (more) =>
      (await start({ ...WEEKLY, ...more })).platform.warnings.join();
    assert.match(await messageOf({ from: '' }), /“from”/);
    assert.match(await messageOf({ day: '9' }), /No. 9, but this list runs from No. 1 to No. 3/);
    assert.match(await messageOf({ schedule: 'monthly' }), /“schedule” takes daily, weekly/);
    assert.match(await messageOf({ firstIssue: '0' }), /“first-issue” takes a whole number/);
  });

  test('a withheld row gives a countdown, and a retry if its day comes first', async () => {
    const player = await start({ ...WEEKLY, words: 'word\nmaple\n?' });
    await player.win();
    assert.equal(player.screen.board.result.countdown.until, at(FIRST + 7, 0));
    assert.deepEqual(player.platform.warnings, []);
    const later = await player.reload(at(FIRST + 7));
    assert.deepEqual([later.state.status, later.labels], ['error', ['Retry']]);
  });
});

describe('dates', () => {
  test('rows play in the order of their dates, however long the gaps', async () => {
    const list = datedList(['honey', FIRST + 30], ['syrup', FIRST + 31], ['maple', FIRST]);
    const player = await start(list, at(FIRST + 29));
    for (const [issue, day, answer] of [
      [1, FIRST, 'maple'],
      [2, FIRST + 30, 'honey'],
      [3, FIRST + 31, 'syrup'],
    ] as const) {
      assertHas(player.state, { issue, day, mode: 'daily', puzzle: { answer } });
      await player.win();
      await player.platform.clock.runTo(at(FIRST + 29 + issue));
    }
    assertHas(player.stats, { streak: 3 });
  });

  test('appending, correcting or moving a future row changes no issue and no streak', async () => {
    const past = [
      ['maple', FIRST],
      ['honey', FIRST + 3],
    ];
    const player = await start(datedList(...past, ['syrup', FIRST + 9]));
    await player.win();
    await player.platform.clock.runTo(at(FIRST + 4));
    await player.win();
    const edited = datedList(...past, ['sugar', FIRST + 20], ['pecan', FIRST + 12]);
    const again = await visit(player.platform, edited);
    assert.deepEqual([again.state, again.stats], [player.state, player.stats]);
    assert.equal(again.stats.streak, 2);
  });

  test('with no list-id, a row that is added on top changes nothing', async () => {
    const rows = [
      ['honey', FIRST + 7],
      ['maple', FIRST],
    ];
    const player = await start({ ...datedList(...rows), listId: '' });
    await player.win();
    const longer = { ...datedList(['syrup', FIRST + 14], ...rows), listId: '' };
    assert.equal((await visit(player.platform, longer)).stats.streak, 1);
  });

  for (const gap of [3, 30]) {
    test(`a streak runs across links of one row that are ${gap} days apart`, async () => {
      const platform = fakePlatform();
      let player;
      for (const [index, word] of ['maple', 'honey', 'syrup'].entries()) {
        platform.clock.time = at(FIRST + gap * index);
        player = await visit(platform, datedList([word, FIRST + gap * index]));
        await player.win();
      }
      assertHas(player.stats, { played: 3, streak: 3 });
    });
  }

  test('an issue from before 2026 is kept over a reload, and counts as played', async () => {
    const first = await start(datedList(['maple', -27], ['honey', FIRST]));
    await first.run({ type: 'choose', choice: { day: '1' } });
    await first.play('house');
    const player = await first.reload();
    await player.win();
    assert.deepEqual([player.state.moves, player.stats.played], [['house', 'maple'], 1]);
  });

  test('without the attribute the list is daily, and the console names the attribute', async () => {
    const list = { ...datedList(['maple', FIRST], ['honey', FIRST + 5]), schedule: '' };
    const player = await start({ ...list, from: isoDate(FIRST) }, at(FIRST + 1));
    assert.deepEqual([answerOf(player), player.state.issue], ['honey', undefined]);
    assert.match(player.platform.warnings[0], /schedule="dates"/);
  });
});

describe('sequence', () => {
  const SEQUENCE = { schedule: 'sequence', words: 'word\ncat\nb4d\nkitchen\nplum', name: 'Quiz' };

  test('it is played once through, resumes on any day, and ends with a summary', async () => {
    let player = await start(SEQUENCE);
    assert.equal(player.screen.masthead.dateline.labels, 'No. 1 of 4');
    await player.win();
    await player.push('Next word');
    assertHas(player.state, { issue: 3, status: 'playing' });
    await player.play('zzzzzzz');

    player = await player.reload(at(FIRST + 50));
    assertHas(player.state, { issue: 3, moves: ['zzzzzzz'] });
    await player.run({ type: 'confirm', input: '!' });
    await player.press();
    await player.push('Next word');
    await player.win();
    assert.ok(!player.labels.includes('Next word'));
    await player.push('Share');
    assert.deepEqual(player.platform.copied, ['Quiz 2/3\n1️⃣ ❌ 1️⃣']);
    assertHas(player.stats, { played: 3, won: 2, streak: 1 });
    assertHas((await player.reload()).state, { issue: 4, status: 'won' });
  });

  test('midnight leaves a finished word on the board', async () => {
    const player = await start(SEQUENCE);
    await player.win();
    await player.platform.clock.runTo(at(FIRST + 1));
    assertHas(player.state, { issue: 1, status: 'won' });
  });
});

describe('any list', () => {
  test('a bad row stops only its own day, and the console lists every bad row', async () => {
    const list = { words: 'word\nmaple\nh0ney\nsyrup\na', from: isoDate(FIRST) };
    const statuses: string[] = [];
    for (const day of [0, 1, 2]) statuses.push((await start(list, at(FIRST + day))).state.status);
    assert.deepEqual(statuses, ['playing', 'error', 'playing']);
    assert.match((await start(list, at(FIRST + 1))).platform.warnings.at(-1), /^Line 3/);
    assert.match((await start(list)).platform.warnings[0], /Line 3.*\n.*Line 5/);
  });

  test('a streak steps over a bad issue, and an open tab gets past it', async () => {
    const first = await start({ ...WEEKLY, words: 'word\nmaple\nh0ney\nsyrup' });
    await first.win();
    const player = await first.reload(at(FIRST + 7));
    assert.equal(player.state.status, 'error');
    player.platform.clock.time = at(FIRST + 14);
    player.session.wake();
    await player.platform.clock.idle();
    await player.win();
    assert.equal(player.stats.streak, 2);
  });

  test('an ordinary word that stands in for the list leads to no other, and earns nothing', async () => {
    const practising = await start(WEEKLY);
    await practising.pick('Practice');
    await practising.open('menu');
    assert.ok(!practising.labels.some((label) => /Archive|Theme/.test(label)));
    const early = await start({ ...WEEKLY, schedule: '', wonText: 'CODE' }, at(FIRST - 3));
    await early.win();
    assert.equal(early.screen.board.result.reward, undefined);
  });

  for (const schedule of ['daily', 'weekly']) {
    test(`${schedule}: practice deals only words that the player has finished, or else ours`, async () => {
      const list = { ...WEEKLY, schedule, words: 'aaaaa bbbbb ccccc ddddd eeeee' };
      const step = schedule === 'daily' ? 1 : 7;
      const platform = fakePlatform({ now: at(FIRST + 3 * step) });
      assert.ok(
        !list.words.includes(answerOf(await visit(platform, { ...list, mode: 'practice' }))),
      );
      for (const turn of [0, 2]) {
        await (await visit(platform, { ...list, day: isoDate(FIRST + turn * step) })).win();
      }
      const player = await visit(platform, { ...list, mode: 'practice' });
      const dealt = new Set();
      for (let round = 0; round < 6; round++) {
        dealt.add(answerOf(player));
        await player.win();
        await player.push('Play again');
      }
      assert.deepEqual([...dealt].sort(), ['aaaaa', 'ccccc']);
    });
  }

  test('guesses are checked up to six letters, and beyond that it says so', async () => {
    for (const [words, isChecked] of [
      ['cat', true],
      ['quartz', true],
      ['wellington', false],
    ] as const) {
      const player = await start({ words });
      assert.equal(
        player.screen.board.aside,
        isChecked ? undefined : 'Any ten letters are accepted as a guess.',
      );
      await player.play('q'.repeat(words.length));
      assert.equal(player.state.moves.length, isChecked ? 0 : 1);
    }
  });
});
