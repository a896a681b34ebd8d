// A writer's words in any language, names and phrases, the guesses they take, and own sentences.
import assert from 'node:assert/strict';
import { describe, mock, test } from 'node:test';
import { LoadError } from '../../src/engine/extras.js';
import { assertHas } from '../support/has.js';
import { fakePlatform, visit } from './platform.js';
import { start, textIn } from './play.js';

for (const [lang, word, answer, guess] of [
  ['es', 'año', 'año', 'ano'],
  ['es-MX', 'Camio\u0301n', 'camion', 'ñññaaa'],
  ['de', 'Größe', 'größe', 'grüße'],
  ['pl', 'łódka', 'łódka', 'lodka'],
  ['tr', 'IŞIK', 'ışık', 'işik'],
  ['el', 'Λόγος', 'λογοσ', 'αβγδε'],
  ['ru', 'ёжик', 'ежик', 'шкаф'],
]) {
  test(`${lang}: ${word} is played as ${answer}, and outlives a reload`, async () => {
    const first = await start({ lang, word });
    assert.ok(
      [...answer].every((letter) => first.screen.board.keyboard.rows.join('').includes(letter)),
    );
    await first.play(guess);
    const player = await first.reload();
    assertHas(player.state, {
      lang: lang.slice(0, 2),
      status: 'playing',
      moves: [guess],
      puzzle: { answer },
    });
    await player.win();
    assert.equal(player.state.status, 'won');
  });
}

test('a language with no list says once that any letters will do, and offers nothing of ours', async () => {
  const player = await start({ wordLang: 'de', word: 'Haus', listId: 'a', issue: '1' });
  assert.deepEqual(
    [player.screen.lang, player.screen.board.aside],
    ['en', 'Any four letters are accepted as a guess.'],
  );
  await player.open('menu');
  assert.deepEqual(player.labels, ['How to play', 'Give up']);
  player.session.closePanel();
  await player.play('äöüß');
  assert.equal(player.screen.board.aside, undefined);
  await player.win();
  assert.deepEqual(player.labels, ['Share']);
});

test('our own game stays English on a page in another language', async () => {
  const { state, screen } = await start({ lang: 'es', wordLang: 'de', alphabet: 'abc' });
  assert.deepEqual(
    [state.lang, screen.lang, state.puzzle],
    ['en', 'en', (await start()).state.puzzle],
  );
});

test('an interface that we lack is English, and marked so', async () => {
  const { screen } = await start({ lang: 'pl', word: 'żółw' });
  assert.deepEqual(
    [screen.lang, screen.alphabet.lang, screen.strings.share],
    ['en', 'pl', 'Share'],
  );
});

test('a word that cannot be played is refused by name', async () => {
  for (const [options, named] of [
    [{ word: 'größe' }, /“ß”, which is not on its keyboard/],
    [{ word: 'año', lang: 'es', alphabet: 'abc def' }, /«ñ»/],
    [{ word: 'ねこ', lang: 'ja' }, /“ね”, and the game has only Latin/],
    [{ word: 'a' }, /2 to 15 letters/],
    [{ word: 'cat', wordLang: 'Spanish' }, /“word-lang”/],
  ] as const) {
    assert.match((await start(options)).screen.standby.message, named);
  }
});

test('`alphabet` is the keyboard, and other letters cannot be typed', async () => {
  const player = await start({ word: 'bad', alphabet: 'abc def' });
  await player.press('z', 'f');
  assert.deepEqual([player.screen.board.keyboard.rows, player.state.draft], [['abc', 'def'], 'f']);
});

test('a phrase has its gaps from the start, and takes any letters', async () => {
  const player = await start({ word: 'Ice cream' });
  assert.ok(
    player.screen.board.grid.rows.every(({ gaps, cells }) => gaps[3] === ' ' && cells.length === 8),
  );
  const name = await start({ word: "O'Brien" });
  await name.play('zzzzzz', 'obrien');
  assertHas(name.state, {
    status: 'won',
    moves: ['zzzzzz', 'obrien'],
    puzzle: { answer: 'obrien' },
  });
  assert.deepEqual(name.labels, ['Share', 'Practice']);
});

describe('guesses', () => {
  test('`any` takes any letters in English too', async () => {
    const player = await start({ word: 'crane', guesses: 'any' });
    await player.play('zzzzz');
    assert.deepEqual(player.state.moves, ['zzzzz']);
  });

  test('the writer’s own list replaces ours, and the answer needs no place in it', async () => {
    mock.method(globalThis, 'fetch', async () => new Response('Niño\ncasa\n'));
    const player = await start({ lang: 'es', word: 'leña', guessesSrc: 'guesses.txt' });
    await player.play('niño', 'nino');
    assert.deepEqual(player.events.at(-1), { type: 'refuse', reason: 'unknown-word' });
    await player.press(...Array(4).fill('backspace'));
    await player.win();
    assert.deepEqual(player.state.moves, ['niño', 'leña']);
  });

  test('a writer’s list with no word of the answer’s length takes any letters, and says so', async () => {
    mock.method(globalThis, 'fetch', async () => new Response('pear\nplum\n'));
    const player = await start({ word: 'quince', guessesSrc: 'guesses.txt' });
    assert.match(player.screen.board.aside, /^Any six letters/);
    await player.play('zzzzzz');
    assert.deepEqual(player.state.moves, ['zzzzzz']);
  });

  test('the help and a short guess speak of words only where a guess must be one', async () => {
    for (const [options, mustBeWord] of [
      [{ word: 'crane' }, true],
      [{ word: 'crane', guesses: 'any' }, false],
      [{ word: 'hot dog' }, false],
      [{ word: 'thanksgiving' }, false],
    ] as const) {
      const player = await start(options);
      await player.play('ab');
      assert.equal(/word list/.test(textIn(player.screen)), mustBeWord, options.word);
      await player.open('help');
      assert.equal(/must be a word/.test(textIn(player.screen.panel)), mustBeWord, options.word);
    }
  });

  /** A device on which the accepted words come only when the test says how. */
  function slowWords() {
    const platform = fakePlatform();
    const { load } = platform.folder;
    const requests: any[] = [];
    platform.folder.load = (name) =>
      name.startsWith('words-')
        ? new Promise((resolve, reject) =>
            requests.push({ arrive: () => resolve(load(name)), reject }),
          )
        : load(name);
    const settle = async (how) => {
      requests.splice(0).forEach(how);
      await platform.clock.idle();
    };
    return { platform, settle };
  }

  test('one that is typed before its list has come waits, with the presses after it', async () => {
    const { platform, settle } = slowWords();
    const player = await visit(platform, { word: 'quince' });
    await player.play('houses', 'zzzzzz');
    assert.deepEqual([player.state.moves, player.screen.flash], [[], 'Loading the word list…']);
    await settle(({ arrive }) => arrive());
    assertHas(player.state, { moves: ['houses'], draft: 'zzzzzz' });
    assert.equal(player.screen.flash, 'Not in word list');
  });

  test('a list that fails or stalls is named, and the row stays for another try', async () => {
    const { platform, settle } = slowWords();
    const player = await visit(platform);
    await player.play('house');
    await settle(({ reject }) => reject(new LoadError()));
    assert.match(player.screen.flash, /^The word list has not loaded/);
    await player.press('enter');
    await platform.clock.runTo(platform.clock.time + 10_000);
    assert.match(player.screen.flash, /^The word list has not loaded/);
    await settle(({ arrive }) => arrive());
    await player.press('enter');
    assert.deepEqual(player.state.moves, ['house']);
  });

  test('a writer’s word whose list is not there at all says so, and plays', async () => {
    const { platform, settle } = slowWords();
    const player = await visit(platform, { word: 'quince' });
    await player.play('zzzzzz');
    await settle(({ reject }) => reject(Object.assign(new LoadError(), { isMissing: true })));
    assert.deepEqual(player.state.moves, ['zzzzzz']);
    assert.match(player.screen.board.aside, /could not be loaded, so any six letters/);
  });
});

test('`strings` replaces sentences by name, in any section, and leaves the rest', async () => {
  const strings = {
    share: 'Podziel się',
    guess: { opening: 'Liter: {length}' },
    'panels.help': 'Pomoc',
    'ladder.aids.hint': 'Podpowiedź',
    'review.chart': 'Wykres',
    close: 7,
  };
  const player = await start({ strings });
  assert.deepEqual(
    [player.screen.board.status, player.screen.strings.close],
    ['Liter: 5', 'Close'],
  );
  await player.win();
  assert.deepEqual(player.labels.slice(0, 2), ['Podziel się', 'Review']);
  await player.push('Review');
  assert.equal(player.screen.panel.body.notes[0].heading, 'Wykres');
  await player.open('menu');
  assert.equal(player.labels[0], 'Pomoc');
  assert.equal((await start({ game: 'ladder', strings })).screen.board.aids[1].label, 'Podpowiedź');
});

test('the marks are explained until the first guess of a first visit', async () => {
  const player = await start();
  await player.press('a');
  assert.deepEqual(
    player.screen.board.example.map(({ mark }) => mark),
    ['green', 'yellow', 'grey'],
  );
  await player.press('backspace');
  await player.play('house');
  assert.equal(player.screen.board.example, undefined);
  assert.equal((await visit(player.platform, { word: 'crane' })).screen.board.example, undefined);
});

test('a page that names its language late, as the one in use, leaves the player where they are', async () => {
  const player = await start();
  await player.pick('Practice');
  player.session.configure({ timeZone: 'UTC', lang: 'en-GB' });
  await player.press();
  assert.equal(player.state.mode, 'practice');
});
