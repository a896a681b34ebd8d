// Saves across reloads and widgets, and storage that is blocked, full or damaged.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Store } from '../../src/platform/store.js';
import { assertHas } from '../support/has.js';
import { at, fakePlatform, TODAY, visit } from './platform.js';
import { GAMES, LANGS, move, start, win } from './play.js';

function refuse(): never {
  throw new Error('Refused');
}

const BROKEN_STORAGE = {
  blocked: refuse,
  full: () => Object.create({ getItem: () => null, setItem: refuse, removeItem() {} }),
};

const damaged = (text: string) => [
  text.slice(0, -9),
  'null',
  '[]',
  '7',
  '',
  '{"v":1,"deal":7,"moves":{}}',
  '{"v":1,"deal":"?","moves":"? ?"}',
];

for (const game of GAMES) {
  const keyOn = (day) => `five.${game}.en.${day}`;

  describe(game, () => {
    test('a reload restores the board and the draft, from one key', async () => {
      const player = await start({ game });
      await move(player);
      await player.press(game === 'squares' ? 'draw' : 'a');
      assert.equal(player.state.draft.length, 1);
      const again = await player.reload();
      assert.deepEqual(again.state, player.state);
      assert.deepEqual(again.screen.board.grid, player.screen.board.grid);
      assert.deepEqual(Object.keys(player.platform.storage), [keyOn(TODAY)]);
    });

    test('two widgets show the same board and count one result', async () => {
      const player = await start({ game });
      const other = await visit(player.platform, { game });
      await move(player);
      assert.deepEqual(other.state, player.state);
      assert.deepEqual(other.screen.board.grid, player.screen.board.grid);
      assert.deepEqual(await win(other), player.state);
      assert.equal(player.labels[0], 'Share');
      for (const each of [player, other]) assertHas(each.stats, { played: 1, won: 1, streak: 1 });
    });

    for (const [fault, storage] of Object.entries(BROKEN_STORAGE)) {
      test(`with storage ${fault} it plays from memory, and says so once`, async () => {
        const platform = { ...fakePlatform(), store: new Store(storage) };
        const players = [await visit(platform, { game }), await visit(platform, { game })];
        const notices = () => players.flatMap(({ screen }) => screen.notices);
        const [player] = players;
        await move(player);
        assert.deepEqual(notices(), ['This browser cannot save your game. You can still play.']);
        player.session.dismissNotices();
        await win(player);
        assertHas(player.stats, { played: 1, streak: 1 });
        assert.deepEqual(notices(), []);
      });
    }

    test('a damaged value loses that value alone', async () => {
      let player = await start({ game });
      await win(player);
      const { storage } = player.platform;
      const history = { ...storage };
      for (const value of damaged(history[keyOn(TODAY)])) {
        for (const key of ['five.settings', keyOn(TODAY - 1), keyOn(TODAY + 1)]) {
          storage.setItem(key, value);
        }
        player = await player.reload(at(TODAY + 1));
        assertHas(player.state, { status: 'playing', moves: [] });
        assertHas(player.stats, { played: 1, streak: 1 });
      }
      await win(player);
      assertHas(player.stats, { played: 2, streak: 2 });
      assertHas(storage, history);
    });

    test('a save in a newer format is left as it is', async () => {
      const stored = { [keyOn(TODAY)]: '{"v":99,"board":"kept"}' };
      const player = await visit(fakePlatform({ stored }), { game });
      await win(player);
      assert.deepEqual({ ...player.platform.storage }, stored);
    });
  });
}

test('each game in each language has its own puzzle, save and statistics', async () => {
  const platform = fakePlatform();
  const puzzles = new Set();
  for (const game of GAMES) {
    for (const lang of LANGS) {
      const player = await visit(platform, { game, lang });
      assertHas(player.state, { moves: [], lang });
      assertHas(player.stats, { played: 0 });
      puzzles.add(JSON.stringify((await win(player)).puzzle));
    }
  }
  assert.equal(puzzles.size, 6);
});
