// Each game in each language from first move to result, by real keys alone or real clicks alone.
import { expect } from '@open-wc/testing';
import { sliceOrFull } from '../support/full.js';
import { cellOf, PICKS, routeOf } from './support/games.js';
import { click, press, type, typeWord } from './support/input.js';
import { mount, record, types, until } from './support/page.js';
import {
  focus,
  has,
  key,
  markOf,
  names,
  one,
  parts,
  rows,
  textOf,
  tiles,
} from './support/roles.js';

const LANGUAGES = {
  en: {
    answer: 'abbey',
    guess: 'babes',
    marks: ['yellow', 'yellow', 'green', 'green', 'grey'],
    target: 'poop',
    enter: 'Enter',
    result: 'Result',
  },
  fr: {
    answer: 'école',
    guess: 'colle',
    marks: ['yellow', 'yellow', 'grey', 'green', 'green'],
    target: 'caca',
    enter: 'Entrée',
    result: 'Résultat',
  },
};

async function walk(from, to) {
  const repeat = (steps, back, forth) => Array(Math.abs(steps)).fill(steps < 0 ? back : forth);
  await press(
    ...repeat(Math.floor(to / 5) - Math.floor(from / 5), 'ArrowUp', 'ArrowDown'),
    ...repeat((to % 5) - (from % 5), 'ArrowLeft', 'ArrowRight'),
  );
}

const HANDS = {
  keys: {
    start: () => press('Tab'),
    word: (_game, word) => typeWord(word),
    async place(_game, turn) {
      await type(turn % 2 ? '?' : PICKS[turn / 2]);
      await walk(turn ? cellOf(turn - 1) : 0, cellOf(turn));
      await (turn % 3 ? press('Enter') : type(' '));
    },
  },
  clicks: {
    start() {},
    async word(game, word) {
      for (const letter of word) await click(key(game, letter));
      await click(one(game, 'button', LANGUAGES[game.state.lang].enter));
    },
    async place(game, turn) {
      await click(turn % 2 ? parts(game, 'draw')[0] : key(game, PICKS[turn / 2]));
      await click(tiles(game)[cellOf(turn)]);
    },
  },
};

for (const [lang, { answer, guess, marks, target, result }] of Object.entries(LANGUAGES)) {
  for (const by of sliceOrFull([lang === 'en' ? 'keys' : 'clicks'], Object.keys(HANDS))) {
    const hands = HANDS[by];

    describe(`a whole game, ${lang}, by ${by}`, function () {
      this.timeout(120_000);

      async function expectEnd(game, events, moves) {
        await until(() => expect(focus()).to.equal(`group ${result}`));
        expect(has(game, 'toolbar'), 'the keyboard').to.be.false;
        expect(types(events)).to.eql([...Array(moves).fill('fl-move'), 'fl-end']);
        expect(game.state).to.include({ status: 'won', lang, draft: '' });
        expect(game.stats).to.eql({
          played: 1,
          won: 1,
          streak: 1,
          bestStreak: 1,
          distribution: { [game.state.score]: 1 },
        });
      }

      it('Five Letters', async () => {
        const game = await mount(`lang="${lang}" words="${answer}" keys="focus"`);
        const events = record();
        const plain = answer.replace('é', 'e');
        await hands.start();
        await hands.word(game, guess);
        // A first guess waits for the accepted words.
        await until(() => expect(tiles(game).slice(0, 5).map(markOf)).to.eql(marks));
        await hands.word(game, plain);

        await expectEnd(game, events, 2);
        expect(game.state).to.deep.include({
          moves: [guess, plain],
          marks: [marks, Array(5).fill('green')],
          score: 2,
        });
        expect(rows(game)).to.eql([guess.toUpperCase(), plain.toUpperCase(), '', '', '', '']);
        expect(textOf(one(game, 'group', result))).to.contain(answer);
      });

      it('Five Ladder', async () => {
        const game = await mount(`lang="${lang}" game="ladder" keys="focus"`);
        const events = record();
        const route = await routeOf(game);
        expect(game.state.puzzle).to.include({ target, par: route.length });
        await hands.start();
        for (const word of route) await hands.word(game, word);

        await expectEnd(game, events, route.length);
        expect(game.state).to.deep.include({ moves: route, score: 0 });
        expect(rows(game)).to.eql(
          [game.state.puzzle.start, ...route].map((word) => word.toUpperCase()),
        );
      });

      it('Five Squares', async () => {
        const game = await mount(`lang="${lang}" game="squares" keys="focus" debug`);
        const events = record();
        const { dealt } = game.state.puzzle;
        await hands.start();
        for (let turn = 0; turn < 25; turn++) await hands.place(game, turn);

        await expectEnd(game, events, 25);
        const lastRow = `s${dealt[10]}e${dealt[11]}t`;
        expect(rows(game)).to.eql(
          ['table', dealt.slice(0, 5), 'image', dealt.slice(5, 10), lastRow].map((row) =>
            row.toUpperCase(),
          ),
        );
        const lines = names(one(game, 'grid'), 'gridcell').filter((name) =>
          /\d points?$/.test(name),
        );
        expect(lines)
          .to.have.length(10)
          .and.to.include.members(['table 5 points', 'image 5 points']);
        expect(game.state.score).to.equal(
          lines.reduce((sum, line) => sum + +/\d/.exec(line)![0], 0),
        );
      });
    });
  }
}
