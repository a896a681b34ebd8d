// A `?play=` code and a shared result each keep their own list of what one issue consists of.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { attributeOf, PROPERTY_NAMES } from '../../src/attributes.js';
import { playCode, readPlayCode } from '../../src/links/play.js';
import { shared, start } from './play.js';

const OF_A_LIST = ['words', 'wordsSrc', 'encoding', 'schedule', 'from', 'firstIssue', 'day'];
const OF_OUR_GAMES = ['game', 'games', 'mode', 'timeZone', 'edition', 'target', 'challenge'];
const OF_THE_HOST_PAGE = ['keys', 'tally', 'assets', 'debug'];
const NOT_IN_A_CODE = [...OF_A_LIST, ...OF_OUR_GAMES, ...OF_THE_HOST_PAGE];

/** A friend gets no reward. The page adds its own theme, and `share-url` replaces the link. */
const NOT_SHARED = ['wonText', 'wonLink', 'theme', 'shareUrl'];

const attributesBut = (names: string[]) =>
  PROPERTY_NAMES.filter((name) => !names.includes(name))
    .map(attributeOf)
    .sort();

test('a code holds every attribute but those that are no part of one issue', () => {
  const all = Object.fromEntries(attributesBut([]).map((name) => [name, 'x']));
  assert.deepEqual(Object.keys(readPlayCode(playCode(all))!).sort(), attributesBut(NOT_IN_A_CODE));
});

test('a shared result’s link holds the same, but for what a friend should not get', async () => {
  const player = await start({
    ...{ word: 'quince', issue: '7', clue: 'A jelly', definition: 'A fruit', clues: 'asked' },
    ...{ name: 'The Orchard', listId: 'orchard', homeUrl: 'https://orchard.example/', count: true },
    ...{ wordLang: 'en', alphabet: 'quince', guesses: 'any', guessesSrc: 'guesses.txt' },
    ...{ wonText: 'JELLY10', wonLink: 'https://shop.example/' },
  });
  await player.win();
  await shared(player);
  assert.deepEqual(
    Object.keys(player.platform.links[0]).sort(),
    [...attributesBut([...NOT_IN_A_CODE, ...NOT_SHARED]), 'lang'].sort(),
  );
});

test('a friend gets the definition as a clue only where the sharer did', async () => {
  for (const [clues, clue] of [
    ['shown', 'A fruit'],
    ['after', undefined],
  ]) {
    const player = await start({ words: 'word,definition\nquince,A fruit', clues });
    await player.win();
    await shared(player);
    assert.equal(player.platform.links[0].clue, clue);
  }
});
