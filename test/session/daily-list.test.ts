// A publisher's list that has a word a day, from `words` or from a file.
import assert from 'node:assert/strict';
import { mock, test } from 'node:test';
import { assertHas } from '../support/has.js';
import { at, TODAY, visit } from './platform.js';
import { move, start, textIn, win } from './play.js';

/** Serves some text or bytes as a file, and gives the options of a list that starts today. */
function listed(file, more = {}) {
  mock.method(globalThis, 'fetch', async () => new Response(file));
  return { wordsSrc: 'list.csv', from: '2026-08-03', ...more };
}

async function answers(options, days) {
  const found: string[] = [];
  for (const day of days) {
    found.push((await start({ ...options, day: `${day}` })).state.puzzle.answer);
  }
  return found;
}

for (const words of ['kiwi lemon pumpkin', 'kiwi, Lemon,PUMPKIN', '\n  kiwi\n  lemon\n  pumpkin']) {
  test(`the words come one a day and wrap round: ${JSON.stringify(words)}`, async () => {
    assert.deepEqual(await answers({ words }, [0, 1, 2, 3]), ['kiwi', 'lemon', 'pumpkin', 'kiwi']);
  });
}

test('they start on `from`, with the ordinary game before', async () => {
  const [ordinary] = await answers({}, [9]);
  const list = { words: 'kiwi lemon', from: '2026-01-11' };
  assert.deepEqual(await answers(list, [9, 10, 11]), [ordinary, 'kiwi', 'lemon']);
});

test('a file’s words come in their order, at any length, and make one streak', async () => {
  const list = listed('kelp\nqwxzy\nanchor\nlobster\n', { name: 'Harbour' });
  let player = await start(list, at(TODAY - 1));
  assertHas(player.state, { edition: undefined, status: 'playing' });
  for (const [index, answer] of ['kelp', 'qwxzy', 'anchor', 'lobster', 'kelp'].entries()) {
    player = await player.reload(at(TODAY + index));
    assertHas(await win(player), { edition: 'list.csv', puzzle: { answer } });
  }
  assert.equal(player.screen.masthead.title, 'Harbour');
  assertHas(player.stats, { played: 5, streak: 5 });
});

test('an answer is always accepted, and other guesses need a list if there is one', async () => {
  const lengths = { qwxy: false, qwxyz: false, qwxyzq: false, qwxyzqw: true };
  for (const [answer, isAccepted] of Object.entries(lengths)) {
    const player = await start({ words: answer });
    await player.play('z'.repeat(answer.length));
    assert.equal(player.state.moves.length, Number(isAccepted), answer);
    await player.press(...Array(answer.length).fill('backspace'));
    await player.play(answer);
    assert.equal(player.state.status, 'won');
  }
});

const SAVED = {
  'CSV with a byte-order mark': Buffer.from(
    '\ufeffWord,Definition\r\nCrème,"Thick, and <b>rich</b>"\r\n,\r\n',
  ),
  'UTF-16 with tabs': Buffer.from('\ufeffCrème\tThick, and <b>rich</b>\r\n', 'utf16le'),
  'Windows-1252 with semicolons': Buffer.from(
    'mot;définition\r\nCrème;Thick, and <b>rich</b>\r\n',
    'latin1',
  ),
};

for (const [form, file] of Object.entries(SAVED)) {
  test(`a spreadsheet saved as ${form} keeps its accents and its definition`, async () => {
    const player = await start(listed(file, { encoding: form.match(/Windows-1252/)?.[0] }));
    assertHas(await win(player), { puzzle: { answer: 'creme' } });
    assert.match(textIn(player.screen.board.result.lead), /^Crème\nThick, and <b>rich<\/b>$/m);
  });
}

const REFUSED: [string, string, RegExp][] = [
  ['no words', '', /no words/],
  ['a web page', '<!doctype html><title>Sign in</title>', /is a web page/],
  ['over 1 MB', 'otter\n'.repeat(1_000_000), /1 MB/],
  ['over 10,000 words', 'otter\n'.repeat(10_001), /10,000 words/],
];

for (const [fault, file, message] of REFUSED) {
  test(`a file with ${fault} is refused with the reason`, async () => {
    const player = await start(listed(file));
    assertHas(player.state, { status: 'error' });
    assert.match(player.screen.standby.message, /a mistake in its word list/);
    assert.match(player.platform.warnings[0], message);
  });
}

test('a bad entry is named by its line, on its own day', async () => {
  const player = await start(listed('otter\n\no0x\n'), at(TODAY + 1));
  assertHas(player.state, { status: 'error' });
  assert.match(player.platform.warnings.at(-1), /Line 3.*“o0x”.*“words-src”/);
});

test('with `list-id`, a corrected word is a fresh board, and the streak stays', async () => {
  const first = await start(listed('otter\nheron\n', { listId: 'river' }));
  await win(first);
  await move(await first.reload(at(TODAY + 1)));
  const player = await visit(first.platform, listed('trout\nminnow\n', { listId: 'river' }));
  assertHas(player.state, { edition: 'river', puzzle: { answer: 'minnow' }, moves: [] });
  await win(player);
  assertHas(player.stats, { played: 2, streak: 2 });
});
