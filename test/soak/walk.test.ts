// A short soak, and proof that the soak notices faults. `npm run soak` is the long one.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { launch } from '../support/browser.js';
import { onlyInFull } from '../support/full.js';
import { walk } from './walk.js';

const WALK = { seed: 6, steps: 120 };

const KINDS = [
  'presses',
  'jumps',
  'restores',
  ...['guess', 'ladder', 'squares', 'weekly', 'sequence'].map((name) => `finishes ${name}`),
  'replays',
  'takes the next word',
  'repeats a word',
  'types a blank',
  'asks for a clue',
  'gives a word up',
  'reloads',
  'adds a tab',
  'flies',
];

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

test('a random walk throws nothing, and loses and doubles no result', onlyInFull, async () => {
  const counts = await walk(browser, WALK);
  assert.deepEqual(
    KINDS.filter((kind) => !counts[kind]),
    [],
    'The walk should do something of every kind.',
  );
});

/** Each spoils the page's storage once a game is finished. */
const SABOTAGES = {
  'a lost result': [
    `(key, value) => value.includes('scores') ? this.removeItem(key) : write(key, value)`,
    /stored:/,
  ],
  'a doubled result': [
    `(key, value) => write(key, value.replace(/"scores":\\[(\\w+)/, '$&,$1'))`,
    /stored:/,
  ],
  'a lost grid': [
    `(key, value) => write(key, value.replace('"earlier"', '"later"'))`,
    /lostGrids:/,
  ],
  'an exception': [
    `(key, value) => (write(key, value), value.includes('scores') && reportError(new Error('Spoilt')))`,
    /errors:.*Spoilt/s,
  ],
};

for (const [fault, [spoil, message]] of Object.entries<any>(SABOTAGES)) {
  test(`the walk notices ${fault}`, onlyInFull, async () => {
    const sabotage = `const real = Storage.prototype.setItem;
      Storage.prototype.setItem = function (...given) { const write = real.bind(this); (${spoil})(...given); };`;
    await assert.rejects(walk(browser, { ...WALK, patience: 500, sabotage }), message);
  });
}
