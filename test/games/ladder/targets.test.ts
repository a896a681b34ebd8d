// The shipped ladders: the usual target, other targets, and what a change to the list does to them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { restore } from '../../../src/engine/player.js';
import { newSave } from '../../../src/engine/save.js';
import en from '../../../src/generated/sentences/en/ladder.js';
import ladder from '../../../src/games/ladder/game.js';
import { HINT } from '../../../src/games/ladder/board.js';
import { sourcesOf, textOf } from '../../../words/tools/lists.js';
import { ladderWords } from '../../../words/tools/pack.js';
import { listed, notesOf, open, playing, setupOf } from '../support.js';

const dealsOf = (game, days) => Array.from({ length: days }, (_, day) => game.deal(day).split(' '));

for (const [lang, target] of [
  ['en', 'poop'],
  ['fr', 'caca'],
]) {
  const rows = sourcesOf(lang)
    .rows('starts.tsv')
    .filter(([word]) => word !== target);

  test(`deals each listed start once in a round, at its listed par (${lang})`, async () => {
    const game = await open('ladder', lang, 0);
    assert.deepEqual(
      dealsOf(game, rows.length).sort(),
      rows.map(([start, par]) => [start, target, par]),
    );
    assert.equal(game.deal(rows.length + 3), game.deal(3));
  });

  test(`every week mixes its pars (${lang})`, async () => {
    const pars = dealsOf(await open('ladder', lang, 0), rows.length + 6).map(([, , par]) => par);
    for (let day = 0; day < rows.length; day++)
      assert.ok(new Set(pars.slice(day, day + 7)).size > 1, `the week from day ${day}`);
  });

  test(`another target has familiar starts and saves of its own (${lang})`, async () => {
    const [usual, other] = [
      await open('ladder', lang, 0, { target }),
      await open('ladder', lang, 0, { target: 'mare' }),
    ];
    assert.deepEqual(
      [usual.edition, other.edition],
      [undefined, { id: 'mare', series: 'to-mare', label: 'MARE' }],
    );
    assert.equal(restore(other, newSave(usual.deal(0))), undefined);
    const familiar = new Set(listed(lang, 'familiar-4.txt'));
    assert.deepEqual(
      dealsOf(other, 365).filter(([start, to]) => !familiar.has(start) || to !== 'mare'),
      [],
    );
  });
}

test('reads a target whatever its case, accents and outer spaces', async () => {
  assert.equal((await open('ladder', 'fr', 0, { target: ' MÈRE\n' })).edition.id, 'mere');
  assert.equal((await open('ladder', 'en', 0, { target: ' ' })).edition, undefined);
});

test('refuses a target that is not listed, or that too few words reach', async () => {
  for (const target of ['zzzz', 'apple', 'cat', '<b>', 'x'.repeat(1e6)]) {
    const shown = target.slice(0, 40);
    const message = `target takes a listed four-letter word, not “${shown}”`;
    await assert.rejects(open('ladder', 'en', 0, { target }), { message });
  }
  await assert.rejects(open('ladder', 'en', 0, { target: 'ugly' }), /too few lead to UGLY/);
});

test('only a ladder without hints goes to the community service', async () => {
  const game = await open('ladder', 'en');
  assert.deepEqual(
    [[], [HINT]].map((inputs) => game.proof(playing(game, game.deal(0), inputs).board)),
    [{}, undefined],
  );
});

test('a new word shortens ladders from its day on, and moves no start or earlier par', async () => {
  const packed = ladderWords(sourcesOf('en'));
  const added = ['paop', 'peop', 'piop', 'poap'];
  const lines = added.map((word) => `2026-04-11\tallowed-4\tadd\t${word}`);
  const edits = {
    'allowed-4.txt': textOf([...listed('en', 'allowed-4.txt'), ...added].sort()),
    'changes.tsv': textOf([...lines, ...sourcesOf('en').lines('changes.tsv')]),
  };
  const changed = ladder(en, ladderWords(sourcesOf('en', undefined, edits)));
  const opened = [
    ladder(en, packed).open(await setupOf('en', 99)),
    changed.open(await setupOf('en', 99)),
    changed.open(await setupOf('en', 100)),
  ];
  const [original, before, since] = await Promise.all(opened);
  assert.deepEqual(dealsOf(before, 365), dealsOf(original, 365));
  assert.deepEqual(
    dealsOf(since, 365).map(([start]) => start),
    dealsOf(original, 365).map(([start]) => start),
  );

  const day = dealsOf(since, 99).findIndex(
    ([, , par], index) => par < original.deal(index).split(' ')[2],
  );
  assert.ok(day >= 0);
  const routeOf = (game) =>
    notesOf(game.resultNotes(game.start(game.deal(100)), newSave(''), day)).at(-1).route;
  assert.deepEqual(
    routeOf(since),
    routeOf(original),
    'an earlier day’s route uses that day’s words',
  );
});
