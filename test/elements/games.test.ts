// Several games in one box.
import { expect } from '@open-wc/testing';
import { begin, finish, giveUp, win } from './support/games.js';
import { activate, click, press, push, type } from './support/input.js';
import {
  change,
  clipboard,
  listen,
  mount,
  remount,
  replace,
  setDay,
  TODAY,
  until,
} from './support/page.js';
import { all, focus, has, message, nameOf, names, one, textOf } from './support/roles.js';

const SET = 'debug games="guess ladder squares" time-zone="local"';

const standings = (game) => all(game, 'tab').map(textOf);
const openTab = (game) => nameOf(all(game, 'tab').find((tab) => tab.ariaSelected === 'true'));

async function open(game, name) {
  await activate(one(game, 'tab', name));
  await game.ready;
}

describe('games', () => {
  it('gives tabs in its own order, and opens `game` if that is among them', async () => {
    const game = await mount('games="squares, ladder"');
    expect([names(game, 'tab'), game.state.game]).to.eql([['Squares', 'Ladder'], 'squares']);
    await change(game, { game: 'ladder' });
    expect([openTab(game), game.state.game]).to.eql(['Ladder', 'ladder']);
    await change(game, { games: null });
    expect([has(game, 'tab'), game.state.game]).to.eql([false, 'ladder']);
  });

  it('names a value that is no game, and plays the others', async () => {
    const game = await mount('games="ladder chess"');
    expect(message(game)).to.include('“games”');
    expect([has(game, 'tab'), game.state.game]).to.eql([false, 'ladder']);
  });

  it('a tab changes `game` and `state`, and says so before the game is ready', async () => {
    const game = await mount(SET);
    const heard: unknown[] = [];
    for (const type of ['fl-tab', 'fl-ready'])
      listen(document, type, ({ detail }) => heard.push([type, detail.state.game]));
    await open(game, 'Ladder');
    await until(() => heard.length === 2);
    expect(heard).to.eql([
      ['fl-tab', 'ladder'],
      ['fl-ready', 'ladder'],
    ]);
    expect(game.game).to.equal('ladder');
  });

  it('shows how each game stands today, and starts afresh tomorrow', async () => {
    await giveUp(await mount('game="ladder"'));
    await begin(await remount('game="squares" time-zone="local"'));
    const game = await remount(SET);
    expect(standings(game)).to.eql(['Letters Play', 'Ladder Finished: Gave up', 'Squares 1 of 25']);
    await win(game);
    expect(standings(game)[0]).to.equal('Letters Finished: 1/6');
    setDay(TODAY + 1);
    expect(standings(await remount(SET))).to.eql(['Letters Play', 'Ladder Play', 'Squares Play']);
  });

  it('leads from each finished game to the next, and shares the set', async () => {
    const copied = clipboard();
    const game = await mount(`${SET} game="ladder" word="crane" share-url="https://example.com/"`);
    for (const next of ['Five Squares', 'Five Letters']) {
      await finish(game);
      await push(game, `Next: ${next}`);
      await game.ready;
    }
    await win(game);
    expect(has(game, 'button', /^Next:/)).to.be.false;
    await push(game, 'Share the day’s set');
    await until(() => copied.length === 1);
    expect(copied[0]).to.match(
      /^The day’s set, No\. 214\nFive Letters 1\/6\nFive Ladder Par\nFive Squares \d+ pts\nhttps:\/\/example\.com\/$/,
    );
  });

  it('with `day`, the tabs and the set are that day’s', async () => {
    const copied = clipboard();
    const game = await mount('debug games="guess ladder" day="2026-04-11"');
    await win(game);
    await push(game, 'Next: Five Ladder');
    await game.ready;
    await giveUp(game);
    await push(game, 'Share the day’s set');
    await until(() => copied.length === 1);
    expect(copied).to.eql(['The day’s set, No. 100\nFive Letters 1/6\nFive Ladder Gave up']);
  });

  it('a challenge opens its own tab, whichever game the page puts first', async () => {
    const game = await mount(`${SET} game="ladder" challenge="en-hhypf7790"`);
    expect([openTab(game), game.state.mode]).to.eql(['Letters', 'challenge']);
    await open(game, 'Ladder');
    expect(game.state.game).to.equal('ladder');
  });

  it('arrows move among the tabs and open nothing; after a click, keys play', async () => {
    const game = await mount(SET);
    one(game, 'tab', 'Letters').focus();
    await press('End');
    expect([focus(), game.state.game]).to.eql(['tab Squares', 'guess']);
    await press('Enter');
    await game.ready;
    expect([focus(), game.state.game]).to.eql(['tab Squares', 'squares']);
    await click(one(game, 'tab', 'Ladder'));
    await game.ready;
    await type('ab');
    expect(game.state).to.include({ game: 'ladder', draft: 'ab' });
  });

  it('a reload returns to the open tab, and a new visit does not', async () => {
    let type = 'reload';
    replace(performance, 'getEntriesByType', () => [{ type }]);
    await open(await mount(SET), 'Squares');
    expect((await remount(SET)).state.game).to.equal('squares');
    type = 'navigate';
    expect((await remount(SET)).state.game).to.equal('guess');
  });

  it('after a reload on another tab, a writer’s tab still says how it stands', async () => {
    replace(performance, 'getEntriesByType', () => [{ type: 'reload' }]);
    const game = await mount(`${SET} word="crane"`);
    await win(game);
    await open(game, 'Ladder');
    const again = await remount(`${SET} word="crane"`);
    expect([openTab(again), standings(again)[0]]).to.eql(['Ladder', 'Letters Finished: 1/6']);
  });

  it('no tab moves while a game loads', async () => {
    const game = await mount(`${SET} style="width: 360px"`);
    const places = () => all(game, 'tab').map((tab) => tab.getBoundingClientRect().x);
    const before = places();
    // The tabs are drawn, and the game is not, while its error stands in for it.
    await change(game, { mode: 'unknown' });
    expect([game.state.status, places()]).to.eql(['error', before]);
  });
});
