// Five Ladder's refusals, aids, scrolling and result.
import { expect } from '@open-wc/testing';
import { changesOf, fourLetterWords, giveUp, routeOf } from './support/games.js';
import { openPanel, play, press, push, spell } from './support/input.js';
import {
  change,
  clipboard,
  mount,
  nextTask,
  record,
  remount,
  types,
  until,
} from './support/page.js';
import {
  all,
  has,
  markOf,
  message,
  names,
  one,
  parts,
  rows,
  textOf,
  tiles,
  under,
} from './support/roles.js';

const upper = (words) => words.map((word) => word.toUpperCase());

async function ladder(attributes = '') {
  const game = await mount(`game="ladder" ${attributes}`);
  return { game, route: await routeOf(game), ...game.state.puzzle };
}

describe('a ladder', () => {
  it('refuses at no cost, and says why', async () => {
    const { game, start } = await ladder();
    for (const [word, refusal] of [
      ['zz', 'Not in word list: four letters are needed'],
      ['zzzz', 'Not in word list'],
      [start, 'Change exactly one letter'],
      ['poop', 'Change exactly one letter'],
    ]) {
      await play(game, word);
      expect([message(game), game.state.moves], word).to.eql([refusal, []]);
      while (game.state.draft) await push(game, 'Backspace');
    }
  });

  it('marks the letters that match the target', async () => {
    const { game, route } = await ladder();
    await play(game, ...route.slice(0, -1));
    const marks = parts(all(game, 'row')[route.length - 1], 'tile').map(markOf);
    expect(marks).to.eql(
      [...route.at(-2)].map((letter, index) => (letter === 'poop'[index] ? 'green' : '')),
    );
  });

  it('steps back a rung, whose move still counts, also after a reload', async () => {
    const { game, route, start } = await ladder();
    expect(one(game, 'button', 'Step back').ariaDisabled).to.equal('true');
    await play(game, route[0]);
    await push(game, 'Step back');
    const again = await remount('game="ladder"');
    expect(rows(again).filter(Boolean)).to.eql(upper([start, 'poop']));
    await play(again, ...route);
    expect(again.state).to.deep.include({ status: 'won', score: 1, moves: [route[0], ...route] });
  });

  it('hints lead there at par, and are marked in the result', async () => {
    const copied = clipboard();
    const { game, par } = await ladder();
    for (let move = 0; move < par; move++) {
      await push(game, 'Hint');
      expect(textOf(game)).to.contain(`Try ${game.state.draft.toUpperCase()}.`);
      await push(game, 'Enter');
    }
    expect(textOf(game)).to.contain(`Reached in ${par} moves: par, with ${par} hints.`);
    await push(game, 'Share');
    expect(copied[0].split('\n')[0]).to.equal(`Five Ladder 214 ${par}/${par} 💡`);
  });

  it('typing replaces a hint, also after a reload', async () => {
    await push((await ladder()).game, 'Hint');
    const game = await remount('game="ladder"');
    expect(game.state.draft).to.have.length(4);
    await spell(game, 'zo');
    expect(game.state.draft).to.equal('zo');
  });

  it('Enter plays a hint that was asked for by keyboard', async () => {
    const { game } = await ladder();
    one(game, 'button', 'Hint').focus();
    await press('Enter');
    const hint = game.state.draft;
    await press('Enter');
    expect(hint).to.have.length(4);
    expect(game.state).to.deep.include({ moves: [hint], draft: '' });
  });

  it('offers a daily target, which has statistics of its own', async () => {
    const { game, route } = await ladder();
    await play(game, ...route);
    await openPanel(game, 'Menu');
    await push(game, 'A new target each day');
    await until(() => expect(game.state).to.include({ edition: 'daily', status: 'playing' }));
    expect([game.stats.played, textOf(game).includes('POOP')]).to.eql([0, false]);
    await play(game, ...(await routeOf(game)));
    expect([game.state.score, game.stats.played]).to.eql([0, 1]);
  });

  it('asks before giving up, and any other press withdraws the question', async () => {
    const { game } = await ladder();
    await push(game, 'Give up');
    await spell(game, 'a');
    await push(game, 'Give up');
    expect([game.state.status, has(game, 'button', 'Really give up?')]).to.eql(['playing', true]);
  });

  it('is not given up by a double click', async () => {
    const { game } = await ladder();
    for (const detail of [1, 2]) {
      one(game, 'button', /give up/i).dispatchEvent(
        new MouseEvent('click', { detail, bubbles: true, composed: true }),
      );
      await nextTask();
    }
    expect(game.state.status).to.equal('playing');
  });

  it('giving up is a loss, and shows a shortest route', async () => {
    const { game, start, par } = await ladder();
    const events = record();
    await giveUp(game);
    expect([game.state.status, types(events).at(-1)]).to.eql(['lost', 'fl-end']);
    expect(game.stats).to.include({ played: 1, won: 0 });
    const shown = names(one(game, 'group', 'Result'), 'listitem').slice(0, par + 1);
    expect([shown[0], shown.at(-1)]).to.eql(upper([start, 'poop']));
    expect(
      shown
        .slice(1)
        .every((word, index) => changesOf(word.toLowerCase()).includes(shown[index].toLowerCase())),
    ).to.be.true;
  });

  it('afterwards tells which moves got closer, and yesterday’s route', async () => {
    const yesterday = (await ladder('day="213"')).start;
    const { game, route, start } = await ladder();
    await play(game, route[0]);
    await push(game, 'Step back');
    await play(game, ...route);
    const [from, first, second] = upper([start, ...route]);
    await until(() =>
      expect(textOf(game)).to.contain(`Yesterday’s best route ${yesterday.toUpperCase()}`),
    );
    expect(textOf(game)).to.contain(
      `${from} to ${first}: closer. ${from} to ${first}: closer. ${first} to ${second}: closer.`,
    );
    expect(textOf(await openPanel(game, 'Statistics'))).to.contain('Average: 1 over par.');
  });

  it('lists the target’s neighbours: in the help, and in French beside the board', async () => {
    expect(textOf(await openPanel((await ladder()).game, 'Menu', 'How to play'))).to.match(
      /One move from POOP.*\bLOOP\b/,
    );
    expect(textOf((await ladder('lang="fr"')).game)).to.match(
      /À un coup du but.*\bCALA\b.*\bCASA\b/,
    );
  });

  it('keeps another target’s saves and statistics apart', async () => {
    const { game, route } = await ladder('target="Cold"');
    await play(game, ...route);
    expect(game.state).to.include({ status: 'won', edition: 'cold' });
    await change(game, { target: 'poop' });
    expect([game.state.moves, game.state.edition, game.stats.played]).to.eql([[], undefined, 0]);
  });

  it('says when too few words reach a target', async () => {
    const words = new Set(await fourLetterWords('en'));
    const lonely = [...words].find((word) => !changesOf(word).some((other) => words.has(other)))!;
    expect(message(await mount(`debug game="ladder" target="${lonely}"`))).to.contain(
      `too few lead to ${lonely.toUpperCase()}.`,
    );
  });
});

describe('a long ladder', () => {
  async function long() {
    const { game, start } = await ladder();
    const { height } = game.getBoundingClientRect();
    const unused = new Set(await fourLetterWords('en', game.state.day));
    const nextTo = (word) => changesOf(word).filter((next) => unused.has(next));
    let top = start;
    for (let rung = 0; rung < 14; rung++) {
      unused.delete(top);
      // The best connected word is no dead end.
      [top] = nextTo(top).sort((a, b) => nextTo(b).length - nextTo(a).length);
      await play(game, top);
    }
    expect(game.getBoundingClientRect().height).to.equal(height);
    return game;
  }

  function isSeen(tile) {
    const { left, top, width, height } = tile.getBoundingClientRect();
    return tile.getRootNode().elementFromPoint(left + width / 2, top + height / 2) === tile;
  }

  /** Whether the start, the active row and the target can be seen. */
  const seen = (game) => [0, -5, -1].map((index) => isSeen(tiles(game).at(index)));

  const scrollUp = (game) =>
    under(game)
      .find(
        (element) =>
          element.scrollHeight > element.clientHeight + 100 && parts(element, 'tile').length,
      )!
      .scrollBy(0, -9999);

  it('scrolls inside the board, with the active row and the target in view', async () => {
    expect(seen(await long())).to.eql([false, true, true]);
    expect(seen(await remount('game="ladder"'))).to.eql([false, true, true]);
  });

  it('stays where the player has scrolled it, until the next letter', async () => {
    const game = await long();
    scrollUp(game);
    expect(seen(game)).to.eql([true, false, true]);
    await change(game, { theme: 'dark' });
    expect(seen(game)).to.eql([true, false, true]);
    await spell(game, 'a');
    await new Promise(requestAnimationFrame);
    expect(seen(game)).to.eql([false, true, true]);
  });
});
