// What a screen reader is given: names, states and announcements.
import { expect } from '@open-wc/testing';
import { answerOf, fillGrid, GAMES, giveUp, misses, routeOf, win } from './support/games.js';
import { activate, openPanel, play, push, spell, use } from './support/input.js';
import { change, mount, remount, until } from './support/page.js';
import {
  all,
  announced,
  announcer,
  key,
  nameOf,
  names,
  one,
  parts,
  roleOf,
  textOf,
  tiles,
  under,
} from './support/roles.js';

describe('names', () => {
  it('the buttons and switches that pages rely on', async () => {
    const game = await mount('mode="practice"');
    expect(names(parts(game, 'header')[0], 'button')).to.eql(['Menu', 'Statistics', 'Settings']);
    await win(game);
    expect(names(one(game, 'group', 'Result'), 'button')).to.include.members([
      'Share',
      'Play again',
    ]);
    expect(names(await openPanel(game, 'Settings'), 'switch')).to.include.members([
      'Hard mode',
      'High contrast',
    ]);
  });

  for (const name of GAMES) {
    it(`every control of ${name} has one`, async () => {
      const game = await mount(`game="${name}"`);
      for (const path of [[], ['Statistics'], ['Menu'], ['Archive'], ['Settings'], [/^Back up/]]) {
        if (path.length) await openPanel(game, ...path);
        const controls = under(game).filter((element) =>
          element.matches('button, select, textarea, input, [tabindex]'),
        );
        expect(
          controls
            .filter((control) => !/^(?!.*undefined).*\p{L}/u.test(nameOf(control)))
            .map(({ outerHTML }) => outerHTML),
        ).to.eql([]);
      }
    });
  }

  it('the board is read cell by cell, and keys say their state', async () => {
    const game = await mount('words="abbey"');
    await play(game, 'babes');
    await spell(game, 'a');
    const [first, second] = all(one(game, 'grid', 'Board'), 'row').map((row) =>
      names(row, 'gridcell'),
    );
    expect(first).to.eql([
      'B, wrong place',
      'A, wrong place',
      'B, right place',
      'E, right place',
      'S, not in the word',
    ]);
    expect(second).to.eql(['A', 'empty', 'empty', 'empty', 'empty']);
    expect([...'basz'].map((letter) => nameOf(key(game, letter)))).to.eql([
      'B, right place',
      'A, wrong place',
      'S, not in the word',
      'Z',
    ]);
  });

  it('a cell of Squares says where it is', async () => {
    const game = await mount('game="squares"');
    await fillGrid(game, 9);
    expect([0, 24].map((cell) => nameOf(tiles(game)[cell]))).to.eql([
      'T, in a word, row 1, column 1',
      'empty, row 5, column 5',
    ]);
  });

  it('a chart is read bar by bar, with the player’s own', async () => {
    const game = await mount();
    await win(game);
    expect(names(await openPanel(game, 'Statistics'), 'img')).to.eql([
      '1: 1, your result',
      '2: 0',
      '3: 0',
      '4: 0',
      '5: 0',
      '6: 0',
    ]);
  });
});

describe('announcements', () => {
  it('letters are echoed as they are typed and deleted', async () => {
    const game = await mount();
    await spell(game, 'ab');
    expect(announced(game)).to.equal('B');
    await push(game, 'Backspace');
    expect(announced(game)).to.equal('B deleted');
  });

  it('a repeat is said again, in regions that were there from the start', async () => {
    const game = await mount();
    const [region, status] = [announcer(game), one(game, 'status')];
    const heard: string[] = [];
    for (const [name, from] of [
      ['E', region],
      ['E', region],
      ['E', region],
      ['Enter', status],
      ['Enter', status],
    ]) {
      await push(game, name);
      expect(from.textContent).not.to.equal(heard.at(-1));
      heard.push(from.textContent);
    }
    expect(heard.map((text) => text.trim().slice(0, 16))).to.eql([
      'E',
      'E',
      'E',
      'Not in word list',
      'Not in word list',
    ]);
  });

  it('a row is one sentence, and the last one brings the outcome', async () => {
    const game = await mount('words="abbey"');
    await play(game, 'babes');
    expect(announced(game)).to.equal(
      'B wrong place, A wrong place, B right place, E right place, S not in the word.',
    );
    await play(game, 'abbey');
    expect(announced(game)).to.match(/Y right place\. .*Solved in two\.$/);
  });

  it('a loss gives the word', async () => {
    const game = await mount();
    await play(game, ...misses(answerOf(game)));
    expect(announced(game)).to.contain(`The word was ${answerOf(game).toUpperCase()}.`);
  });

  it('are French in French', async () => {
    const game = await mount('lang="fr" words="école"');
    await play(game, 'colle');
    await until(() => game.state.moves.length === 1);
    expect(announced(game)).to.equal(
      'C mal placé, O mal placé, L absent du mot, L bien placé, E bien placé.',
    );
  });

  it('a ladder tells its moves and its aids', async () => {
    const game = await mount('game="ladder"');
    const [word] = await routeOf(game);
    await play(game, word);
    expect(announced(game)).to.match(
      new RegExp(`^${word.toUpperCase()}, [0-3] of 4 letters in place\\.$`),
    );
    await push(game, 'Step back');
    expect(announced(game)).to.equal(`Back at ${game.state.puzzle.start.toUpperCase()}.`);
    await push(game, 'Give up');
    expect(announced(game)).to.equal('Really give up?');
    await spell(game, 'a');
    await giveUp(game);
    expect(announced(game)).to.contain('You gave up.');
  });

  it('a hint is told whole, also when asked again', async () => {
    const game = await mount('game="ladder"');
    for (let time = 0; time < 2; time++) {
      await push(game, 'Hint');
      expect(announced(game)).to.contain(game.state.draft.toUpperCase());
      await push(game, 'Backspace');
    }
  });

  it('Squares tells the letter drawn, each placing, any word made and whose turn it is', async () => {
    const game = await mount('game="squares"');
    await fillGrid(game, 9);
    expect(announced(game)).to.match(
      /^E in row 1, column 5\. table 5 points\. Press \? to draw letter 5 of 12\. Score \d+\.$/,
    );
    await push(game, 'Draw a letter');
    const letter = game.state.draft.toUpperCase();
    expect(announced(game)).to.match(new RegExp(`\\b${letter}\\b`));
    await activate(tiles(game)[24]);
    expect(announced(game)).to.contain(`${letter} in row 5, column 5. Pick your letter: 6 of 13.`);
  });

  it('a restored game says nothing, and the countdown is silent', async () => {
    await win(await mount());
    const game = await remount();
    const live = under(game).filter(
      (element) => element.matches('[aria-live]') || /status|alert|log/.test(roleOf(element)),
    );
    expect(live.map(textOf).join('')).to.equal('');
    expect(one(game, 'timer').hasAttribute('aria-live')).to.be.false;
  });

  it('nothing of one puzzle is left to be read in the next', async () => {
    const game = await mount();
    await win(game);
    await change(game, { day: '3' });
    expect(announced(game)).not.to.contain('Solved');
  });

  it('a new puzzle that the player asks for is announced', async () => {
    const game = await mount('mode="practice"');
    await win(game);
    await use(game, 'Play again');
    expect(announced(game)).to.contain('Guess the five-letter word.');
  });
});
