// No slip of the finger, reload or midnight costs a player anything.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { answersFrom } from '../../src/engine/schedule.js';
import { writeChallenge } from '../../src/games/guess/challenge/code.js';
import { challengeIn } from '../../src/platform/challenge-link.js';
import { sourcesOf } from '../../words/tools/lists.js';
import { themes } from '../../words/tools/pack.js';
import { open } from '../games/support.js';
import { assertHas } from '../support/has.js';
import { at, fakePlatform, TODAY, visit } from './platform.js';

const start = (options = {}, now = at(TODAY)) => visit(fakePlatform({ now }), options);

const fill = (picks) =>
  Array.from({ length: 25 }, (_, turn) => {
    const cell = turn % 2 ? 24 - (turn - 1) / 2 : turn / 2;
    return [turn % 2 ? 'draw' : picks[turn / 2], cell];
  }).flat();

const GOOD = fill('tableheartset');
const POOR = fill('qqqqqqqqqqqqq');

/** Makes one move that cannot end the game. */
async function begin(player) {
  if (player.state.game === 'squares') await player.press('a', 0);
  else if (player.state.game === 'ladder') await player.press('?', 'enter');
  else await player.play(player.state.puzzle.answer.length === 6 ? 'houses' : 'jumpy');
}

async function finish(player) {
  if (player.state.game === 'squares')
    await player.press(...GOOD.slice(2 * player.state.moves.length));
  else if (player.state.game === 'guess') await player.win();
  else while (player.state.status === 'playing') await player.press('?', 'enter');
}

for (const game of ['guess', 'ladder', 'squares']) {
  describe(game, () => {
    async function begunAfterAWin() {
      const first = await start({ game });
      await finish(first);
      const player = await first.reload(at(TODAY + 1, 23, 55));
      await begin(player);
      return player;
    }

    test('a game that runs past midnight holds the streak open for that day', async () => {
      const player = await begunAfterAWin();
      await player.platform.clock.runTo(at(TODAY + 2, 0, 5));
      assert.equal(player.stats.streak, 1);
      await player.platform.clock.runTo(at(TODAY + 3, 0, 5));
      assert.equal(player.stats.streak, 0);
    });

    for (const [days, streak] of [
      [2, 2],
      [3, 0],
    ]) {
      test(`a game finished ${days - 1} days on gives a streak of ${streak}, reloaded or not`, async () => {
        const open = await begunAfterAWin();
        await open.platform.clock.runTo(at(TODAY + days));
        const reloaded = await (await begunAfterAWin()).reload(at(TODAY + days));
        assert.equal(reloaded.labels.includes('Finish yesterday’s game'), streak > 0);
        await reloaded.run({ type: 'choose', choice: { day: `${TODAY + 1}` } });
        for (const player of [open, reloaded]) {
          await finish(player);
          assertHas(player.stats, { played: 2, streak });
        }
      });
    }

    for (const choice of [{ mode: 'practice' }, { day: '100' }]) {
      test(`a reload keeps ${JSON.stringify(choice)} while it is under way, until next day`, async () => {
        const player = await start({ game });
        await player.run({ type: 'choose', choice });
        await begin(player);
        const again = await player.reload(at(TODAY, 20));
        assert.deepEqual(again.state, player.state);
        assertHas((await again.reload(at(TODAY + 1))).state, { mode: 'daily', day: TODAY + 1 });
      });
    }

    test('a detour shows the way back, and outlives a reload, untouched or finished', async () => {
      const first = await start({ game });
      await first.run({ type: 'choose', choice: { day: '100' } });
      const player = await first.reload();
      assert.deepEqual(
        [player.state.day, player.screen.board.wayBack.label],
        [100, 'Today’s puzzle'],
      );
      await finish(player);
      const again = await player.reload();
      assertHas(again.state, { day: 100, status: 'won' });
      await again.push('Today’s puzzle');
      assertHas((await again.reload()).state, { mode: 'daily', day: TODAY });
    });
  });
}

describe('a theme or the weekend edition', () => {
  for (const [entry, edition] of [
    ['Theme: food', 'food'],
    ['Weekend edition', 'weekend'],
  ]) {
    test(`${edition} outlives a reload, offers the way back, and is gone next morning`, async () => {
      const first = await start();
      await first.pick(entry);
      await begin(first);
      const player = await first.reload();
      assertHas(player.state, { edition, moves: first.state.moves });
      await player.win();
      assert.ok(player.labels.includes('Today’s puzzle'));
      await player.platform.clock.runTo(at(TODAY + 1, 8));
      assertHas(player.state, { edition: undefined, day: TODAY + 1 });
    });
  }

  test('one that was left unfinished is gone next morning too, but the page’s own stays', async () => {
    const [picked, own] = [await start(), await start({ edition: 'food' })];
    await picked.pick('Theme: food');
    await begin(picked);
    for (const player of [picked, own]) await player.platform.clock.runTo(at(TODAY + 1, 8));
    assert.deepEqual([picked.state.edition, own.state.edition], [undefined, 'food']);
  });

  test('its review counts its own answers', async () => {
    const player = await start({ edition: 'space' });
    await player.win();
    await player.push('Review');
    const [{ bars }] = player.screen.panel.body.notes;
    assert.ok(bars[0].count > 20 && bars[0].count < 60, `${bars[0].count}`);
  });

  test('its practice never deals the day’s ordinary word', async () => {
    const ordinary = await open('guess', 'en', 0);
    const theme = answersFrom(themes(sourcesOf('en')).food.schedule, 0);
    const day = Array.from({ length: 390 }, (_, each) => each).find((each) =>
      theme.includes(ordinary.deal(each)),
    );
    const pool = (await open('guess', 'en', day, { edition: 'food' })).edition.practicePool();
    assert.deepEqual(
      theme.filter((word) => !pool.includes(word)),
      [ordinary.deal(day)],
    );
  });
});

describe('Five Squares', () => {
  test('the first and best grids stay, to see and to share, during and after replays', async () => {
    const player = await start({ game: 'squares' });
    const scores: number[] = [];
    for (const presses of [POOR, GOOD, POOR]) {
      await player.press(...presses);
      scores.push(player.state.score);
      await player.push('Play again');
    }
    const again = await player.reload();
    await again.push('Earlier grids');
    const [first, best, words] = again.screen.panel.body.notes;
    assert.deepEqual(
      [first.heading, best.heading, words.heading],
      [`First grid: ${scores[0]} points`, `Best grid: ${scores[1]} points`, 'Words of the day'],
    );
    for (const { shared } of [first, best]) await again.run({ type: 'share', shared });
    assert.deepEqual(
      again.platform.copied.map((text) => text.split('\n')[0]),
      [`Five Squares 214 ${scores[0]}/50`, `Five Squares 214 ${scores[1]}/50 (replay)`],
    );
  });

  test('a grid ends without the words of the day, which take their place once they come', async () => {
    const platform = fakePlatform();
    const { load } = platform.folder;
    platform.folder.load = (name) =>
      name === 'rare-en' ? Promise.reject(new Error()) : load(name);
    const player = await visit(platform, { game: 'squares' });
    const headings = () => player.screen.board.result.more.map(({ heading }) => heading);
    await player.press(...GOOD);
    const [words, best] = headings();
    assert.deepEqual([player.state.status, words], ['won', undefined]);
    platform.folder.load = load;
    player.session.wake();
    await platform.clock.idle();
    assert.deepEqual(headings(), ['Words of the day', best]);
  });

  test('two turns are guided, a key that is off says why, and a new score is marked', async () => {
    const player = await start({ game: 'squares' });
    const guides = new Set([player.screen.board.aside]);
    await player.press('draw');
    assert.equal(player.screen.flash, 'This letter is yours to choose');
    for (const input of GOOD.slice(0, 4)) {
      await player.press(input);
      guides.add(player.screen.board.aside);
    }
    assert.deepEqual([guides.size, player.screen.board.aside], [5, undefined]);
    await player.press(...GOOD.slice(4, 10));
    assertHas(player.screen.board.grid.rows[0].after, { word: 'tab', isNew: true });
    await player.press('backspace');
    assert.equal(player.screen.flash, 'Press ? to draw your letter first');
    await player.press(...GOOD.slice(10, 12));
    assert.equal(player.screen.board.grid.rows[0].after.isNew, false);
  });
});

describe('a row', () => {
  for (const game of ['guess', 'ladder']) {
    test(`${game}: a blank is kept over a reload, and refused for free`, async () => {
      const first = await start({ game });
      await first.press('a', '_');
      assert.equal(first.screen.announcement, 'blank');
      const player = await first.reload();
      await player.press('b', 'c', 'enter');
      assertHas(player.state, { draft: 'a_bc', moves: [] });
      assert.deepEqual(player.events.at(-1), { type: 'refuse', reason: 'has-blank' });
    });
  }

  test('a repeat is refused for free, though an old save may hold one', async () => {
    const stored = { 'five.guess.en.214': '{"v":1,"deal":"crane","moves":"house house"}' };
    const player = await visit(fakePlatform({ stored }));
    await player.play('house');
    assert.deepEqual(player.state.moves, ['house', 'house']);
    assert.equal(player.screen.flash, 'You have played that word already');
  });

  test('a full row that is no word is marked, and said to be so', async () => {
    const player = await start();
    const isMarked = () => player.screen.board.grid.rows[0].isUnlisted;
    await player.press(...'housz');
    assert.deepEqual([isMarked(), player.screen.announcement], [true, 'Z, not a listed word']);
    await player.press('backspace', 'e');
    assert.deepEqual([isMarked(), player.screen.announcement], [false, 'E']);
  });
});

test('giving up asks first, and names the streak that it ends', async () => {
  let player = await start();
  for (const day of [1, 2]) {
    await player.win();
    player = await player.reload(at(TODAY + day));
  }
  await player.pick('Give up');
  await player.push('Keep playing');
  assert.equal(player.state.status, 'playing');
  await player.pick('Give up');
  await player.push('Really give up?');
  await player.press();
  assertHas((await player.reload()).state, { status: 'lost', moves: [] });
  assert.match(player.screen.board.status, /The word was [A-Z]{5}\.$/);
  assert.deepEqual(player.screen.board.result.record, ['That ends a streak of 2.']);
});

test('giving up a practice game after midnight never gives up the new day’s', async () => {
  const player = await start({}, at(TODAY, 23, 20));
  await player.win();
  await player.pick('Practice');
  await begin(player);
  player.platform.clock.time = at(TODAY + 1, 0, 30);
  await player.run({ type: 'confirm', input: '!' });
  assertHas(player.state, { mode: 'practice', status: 'lost' });
  assertHas((await player.reload()).stats, { played: 1, streak: 1 });
});

test('today’s result leads to yesterday’s unfinished game, and does not spoil it', async () => {
  const first = await start({ game: 'ladder' });
  await begin(first);
  const player = await first.reload(at(TODAY + 1));
  await finish(player);
  assert.ok(player.labels.includes('Finish yesterday’s game'));
  assert.doesNotMatch(JSON.stringify(player.screen.board.result.more), /Yesterday/);
});

describe('a challenge', () => {
  test('its link opens whatever a chat has put after it', () => {
    const code = writeChallenge('en', 'crane');
    for (const end of ['.', ')', ').', '!%22', '%C2%BB', '…']) {
      assert.equal(challengeIn(`#five-challenge=${code}${end}`), code);
    }
  });

  test('a name takes any guess and says so, and a listed word does not', async () => {
    for (const [word, moves] of [
      ['sarah', ['david']],
      ['crane', []],
    ] as const) {
      const player = await start({ challenge: writeChallenge('en', word) });
      assert.equal(!!player.screen.board.aside, moves.length > 0);
      await player.play('david');
      assert.deepEqual(player.state.moves, moves);
    }
  });

  test('it does not come back next morning', async () => {
    const player = await start({ challenge: writeChallenge('en', 'crane') });
    await player.pick('Today’s puzzle');
    await player.platform.clock.runTo(at(TODAY + 1));
    assertHas(player.state, { mode: 'daily', day: TODAY + 1 });
  });
});

test('the menu says that entries are still to come, or that they failed to', async () => {
  const platform = fakePlatform();
  const { load } = platform.folder;
  let fail;
  platform.folder.present = undefined;
  platform.folder.load = (name) =>
    name !== 'more-sentences-en' ? load(name) : new Promise((_, reject) => (fail = reject));
  const player = await visit(platform);
  await player.open('menu');
  assert.equal(player.screen.panel.body.missing, 'Loading…');
  fail(new Error());
  await platform.clock.idle();
  assert.match(player.screen.panel.body.missing, /could not be loaded/);
});
