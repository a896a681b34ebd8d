// Properties, and attributes in any order and at any time.
import { expect } from '@open-wc/testing';
import { camel, TEXT_ATTRIBUTES } from './support/attributes.js';
import { answerOf, begin, GAMES, win } from './support/games.js';
import { openPanel, pick, play, push, spell } from './support/input.js';
import {
  change,
  clipboard,
  mount,
  page,
  record,
  replace,
  setMotion,
  types,
  until,
} from './support/page.js';
import { has, markOf, message, one, parts, rows } from './support/roles.js';

const DEFAULTS = {
  game: 'guess',
  mode: 'daily',
  schedule: 'daily',
  keys: 'auto',
  theme: 'auto',
  count: false,
  debug: false,
};

const orders = (items) =>
  items.length
    ? items.flatMap((item) =>
        orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
      )
    : [[]];

describe('properties', () => {
  it('each attribute has a camel-case one, which goes back to its default with it', async () => {
    const game = await mount();
    expect(game).to.include(DEFAULTS);
    for (const name of ['lang', ...TEXT_ATTRIBUTES]) {
      game.setAttribute(name, 'x');
      expect(game[camel(name)], name).to.equal('x');
      game.removeAttribute(name);
      expect(game[camel(name)], name).to.equal(DEFAULTS[name] ?? '');
    }
    game.toggleAttribute('debug');
    expect(game.debug).to.be.true;
  });

  it('choose the same puzzle as attributes', async () => {
    const [byProperty, byAttribute] = [
      await mount(),
      await mount('lang="fr" game="ladder" target="rire" day="9" time-zone="Asia/Tokyo"'),
    ];
    await Object.assign(byProperty, {
      lang: 'fr',
      game: 'ladder',
      target: 'rire',
      day: 9,
      timeZone: 'Asia/Tokyo',
    }).ready;
    expect(byProperty.state)
      .to.include({ status: 'playing', edition: 'rire', day: 9 })
      .and.to.eql(byAttribute.state);
  });

  it('can be set before the element is upgraded', async () => {
    const template = Object.assign(document.createElement('template'), {
      innerHTML: '<five-letters></five-letters>',
    });
    const game: any = Object.assign(template.content.firstElementChild!, {
      words: 'crane lemon',
      day: 1,
      listId: 'mine',
      debug: true,
    });
    expect(game.state).to.be.undefined;
    const events = record();
    (await page('')).append(game);
    await game.ready;
    expect(game.state).to.deep.include({ day: 1, edition: 'mine', puzzle: { answer: 'lemon' } });
    expect(types(events)).to.eql(['fl-ready']);
    await Object.assign(game, { day: 2 }).ready;
    expect(game.state.puzzle.answer).to.equal('crane');
  });

  it('take a URL object for an address, and an array for words', async () => {
    const copied = clipboard();
    const game = await mount();
    await Object.assign(game, {
      shareUrl: new URL('https://example.com/play'),
      words: ['crane', 'lemon'],
    }).ready;
    await play(game, 'crane');
    await push(game, 'Share');
    expect(copied[0]).to.match(/1\/6\n🟩+.*\nhttps:\/\/example.com\/play$/u);
  });
});

describe('changes', () => {
  it('give the same puzzle in any order, at once or one by one', async () => {
    const game = await mount();
    const wanted = { lang: 'fr', words: 'table image porte', from: '2026-01-03', day: '4' };
    for (const [index, order] of orders(Object.keys(wanted)).entries()) {
      for (const name of order) {
        game.setAttribute(name, wanted[name]);
        if (index % 2) await game.ready;
      }
      await game.ready;
      expect([game.state.lang, game.state.day, answerOf(game)], `${order}`).to.eql([
        'fr',
        4,
        'porte',
      ]);
      await change(game, { lang: null, words: null, from: null, day: null });
    }
  });

  it('made together open one puzzle', async () => {
    const game = await mount();
    const events = record();
    await change(game, { game: 'ladder', day: '3', lang: 'fr' });
    expect(
      events.map(({ type, detail: { state } }) => [type, state.game, state.day, state.lang]),
    ).to.eql([['fl-ready', 'ladder', 3, 'fr']]);
  });

  it('keep each game’s board for the way back', async () => {
    const game = await mount();
    const states = {};
    for (const name of GAMES) {
      await change(game, { game: name });
      await begin(game);
      await (name === 'squares' ? push(game, 'Draw a letter') : spell(game, 'ab'));
      states[name] = [game.state, rows(game)];
    }
    for (const name of GAMES) {
      await change(game, { game: name });
      expect([game.state, rows(game)]).to.eql(states[name]);
      expect(game.state.moves).to.have.length(1);
    }
  });

  it('drop a load that comes late', async () => {
    let answer;
    replace(window, 'fetch', () => new Promise((resolve) => (answer = resolve)));
    const game = await mount();
    game.wordsSrc = '/slow.txt';
    await until(() => !!answer);
    expect(game.state.status).to.equal('loading');
    const [early, events] = [game.ready, record()];
    await change(game, { words: 'crane' });
    answer(new Response('lemon'));
    await early;
    expect([answerOf(game), types(events)]).to.eql(['crane', ['fl-ready']]);
  });

  it('do not keep `ready` waiting for a load that is no longer wanted', async () => {
    let isAsked = false;
    let isReady = false;
    replace(window, 'fetch', () => new Promise(() => (isAsked = true)));
    const game = await mount();
    game.wordsSrc = '/never.txt';
    void game.ready.then(() => (isReady = true));
    await until(() => isAsked);
    await change(game, { words: 'crane' });
    await until(() => isReady);
  });

  it('while tiles turn leave nothing of the old game', async () => {
    setMotion(true);
    const game = await mount();
    await win(game);
    await change(game, { day: '3' });
    expect(has(game, 'toolbar')).to.be.true;
    expect([...parts(game, 'tile'), ...parts(game, 'key')].map(markOf).join('')).to.equal('');
    expect(parts(game, 'tile').flatMap((tile) => tile.getAnimations())).to.have.length(0);
  });

  it('of puzzle close a panel and clear a refusal', async () => {
    const game = await mount();
    await play(game, 'zzzzz');
    await change(game, { game: 'squares' });
    expect(message(game)).to.equal('');
    await openPanel(game, 'Statistics');
    await change(game, { game: 'ladder' });
    expect(has(game, 'dialog')).to.be.false;
  });

  for (const [name, attributes] of [
    [
      'guess',
      {
        theme: 'dark',
        keys: 'focus',
        'share-url': '/play',
        debug: '',
        game: 'guess',
        lang: 'en-GB',
      },
    ],
    ['guess', { target: 'cold' }],
    ['ladder', { edition: 'food', words: 'crane', name: 'Mine', challenge: 'en-x' }],
  ] as const) {
    it(`of ${Object.keys(attributes).join(', ')} leave a game of ${name} alone`, async () => {
      const game = await mount(`game="${name}"`);
      await pick(game, 'Practice');
      await openPanel(game, 'Settings');
      const events = record();
      await change(game, attributes);
      expect([game.state.mode, types(events)]).to.eql(['practice', []]);
      expect(one(game, 'dialog').ariaLabel).to.equal('Settings');
    });
  }
});
