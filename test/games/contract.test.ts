// What the player loop and the elements may expect of every game, in every language.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { begin, press, restore } from '../../src/engine/player.js';
import { newSave, readSave, writeSave } from '../../src/engine/save.js';
import { statsOf } from '../../src/engine/statistics.js';
import { GAMES, MANIFESTS } from '../../src/games/catalogue.js';
import { LANGUAGES } from '../../src/languages/languages.js';
import { notesOf, open, playing, runs } from './support.js';

const DAY = 358;

const strays = fc.oneof(
  fc.constantFrom(...'aeqs<?', 'enter', 'backspace', 'draw', 'nonsense', '', 1.5),
  fc.integer({ min: -1, max: 25 }),
);

const textsIn = (value) =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsIn);

function assertReadable(lang, value) {
  for (const text of textsIn(value)) {
    assert.doesNotMatch(text, /undefined|NaN|null|\[object|Infinity| {2}|'/);
    if (lang === 'fr') assert.doesNotMatch(text, /[^\u00a0\u202f][:;!?»%]|«[^\u00a0]/);
  }
}

function frozen(value) {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function contract(name, lang, choice, game, examples) {
  const deal = game.deal(DAY);
  const win = examples.win(game, deal);
  /** Part of a winning game, then any presses. */
  const walks = fc
    .tuple(fc.nat(win.length), fc.array(strays, { maxLength: 25 }))
    .map(([part, rest]) => [...win.slice(0, part), ...rest]);

  test('deals a playable puzzle on any day, the same each time', async () => {
    const other = await open(name, lang, DAY, choice);
    for (const day of [-2557, -1, 0, DAY, 100_000]) {
      assert.equal(other.deal(day), game.deal(day));
      assert.equal(game.result(begin(game, game.deal(day)).board), undefined);
    }
  });

  test('can be won, and then takes no press', () => {
    const play = playing(game, deal, win);
    assert.deepEqual(play.refusals, []);
    const { scale } = MANIFESTS[name];
    const [score] = play.save.scores;
    assert.equal(typeof score, 'number');
    assert.ok(score >= scale.lowest && score <= scale.highest);
    assert.deepEqual(play.save.scores, [game.report(play.board, '', false).score]);
    fc.assert(
      fc.property(strays, (input) => press(game, play, input) === undefined),
      runs(50),
    );
  });

  test('changes no board, explains each press, and restores exactly what was stored', () => {
    const property = fc.property(walks, fc.boolean(), (inputs, hard) => {
      let play = begin(game, deal);
      for (const input of inputs) {
        const outcome = press(game, frozen(play), input, hard ? ['hard'] : []);
        if (outcome?.refusal) assert.equal(outcome.play, play);
        const said = outcome?.refusal
          ? game.explain(outcome.refusal)
          : outcome?.move && game.tell(outcome.play.board);
        if (outcome?.refusal || outcome?.move) assert.match(said, /\w/);
        assertReadable(lang, said);
        play = outcome?.play ?? play;
      }
      const restored = restore(game, readSave(writeSave(play.save)));
      assert.deepEqual([restored.board, restored.save.draft], [play.board, play.save.draft]);
    });
    fc.assert(property, runs(40));
  });

  test('draws a rectangle whose marks are in the legend', () => {
    const property = fc.property(walks, (inputs) => {
      const { board, save } = playing(game, deal, inputs);
      const { grid, status, aside, aids = [] } = game.view(board, save.draft);
      assert.equal(new Set(grid.rows.map(({ cells }) => cells.length)).size, 1);
      for (const { letter, mark } of grid.rows.flatMap(({ cells }) => cells)) {
        assert.ok(/^[a-z]?$/.test(letter) && (!mark || grid.legend[mark]));
      }
      assert.ok(status);
      assertReadable(lang, [
        grid,
        status,
        aside,
        aids.map(({ label, confirm }) => [label, confirm]),
      ]);
    });
    fc.assert(property, runs(40));
  });

  test('draws whatever it agrees to restore from a damaged save', () => {
    const { moves } = playing(game, deal, win).save;
    const junk = fc.oneof(
      fc.string(),
      fc.constantFrom(...moves, deal, deal.toUpperCase(), '<', '?', '!', 'a25', 'a07'),
    );
    const saves = fc.record({
      deal: fc.oneof(fc.constant(deal), junk),
      moves: fc.array(junk, { maxLength: 3 }),
      draft: junk,
    });
    const property = fc.property(saves, (fields) => {
      const play = restore(game, { ...newSave(deal), ...fields });
      if (!play) return;
      assert.match(play.save.draft, /^[a-z]{0,7}$/);
      assertReadable(lang, [
        game.view(play.board, play.save.draft).status,
        game.report(play.board, play.save.draft, true),
      ]);
    });
    fc.assert(property, runs(300));
  });

  test('shares a result with no letters in it', () => {
    const { board, save } = playing(game, deal, win);
    const { score, picture, sentence } = game.share(board, save);
    assert.match(score, /^\d+\/\d+$/);
    assert.match(picture.join('\n'), /^\P{L}+$/u);
    for (const word of [deal, ...save.moves]) assert.ok(!sentence.split(/\P{L}+/u).includes(word));
    assertReadable(lang, sentence);
  });

  test('writes help, notes on the result, and statistics with or without a history', async () => {
    const { board, save } = playing(game, deal, win);
    await game.prepare?.(board);
    const [own] = save.scores;
    const record = (history) =>
      game.statistics({ stats: statsOf(history, DAY), figures: [], history, today: DAY, own });
    for (const notes of [
      game.help(),
      notesOf(game.resultNotes(board, save)),
      record(new Map()),
      record(new Map([[DAY, save]])),
    ]) {
      assert.ok(notes.length);
      assertReadable(
        lang,
        notes.map(({ heading, lines, bars, figures }) => [heading, lines, bars, figures]),
      );
      for (const { value } of notes.flatMap(({ figures = [] }) => figures))
        assert.ok(Number.isFinite(value));
    }
    assert.deepEqual(
      game
        .chart({ [own]: 2 }, own)
        .filter((bar) => bar.own || bar.count)
        .map((bar) => [bar.own, bar.count]),
      [[true, 2]],
    );
  });
}

for (const name of GAMES) {
  const { default: examples } = await import(`../../src/games/${name}/examples.js`);
  for (const lang of LANGUAGES) {
    for (const choice of examples.choices(lang)) {
      const game = await open(name, lang, DAY, choice);
      const title = [name, lang, ...Object.values(choice)].join(' ');
      describe(title, () => contract(name, lang, choice, game, examples));
    }
  }
}
