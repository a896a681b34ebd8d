// A writer's clue, reward and title.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isoDate } from '../../src/engine/calendar.js';
import { writeChallenge } from '../../src/games/guess/challenge/code.js';
import { at, fakePlatform, TODAY, visit } from './platform.js';

const words = [
  'word,clue,definition,message,link',
  'apple,It keeps doctors away,A fruit,,',
  'apple,It fell on Newton,,Well found,https://own.example/prize',
].join('\n');

const start = (more, day = TODAY) =>
  visit(fakePlatform({ now: at(day) }), { words, from: isoDate(TODAY), ...more });

test('by default a clue waits for the result, and each row keeps its own', async () => {
  for (const [day, clue] of ['It keeps doctors away', 'It fell on Newton'].entries()) {
    const player = await start({}, TODAY + day);
    assert.equal(player.screen.board.clue, undefined);
    await player.win();
    assert.equal(player.screen.board.result.clue, clue);
  }
});

test('a shown clue stands above the board, and is not marked', async () => {
  const player = await start({ clues: 'shown' });
  assert.deepEqual(player.screen.board.clue, { text: 'It keeps doctors away' });
  await player.win();
  await player.push('Share');
  assert.match(player.platform.copied[0], /1\/6\n/);
  assert.equal(player.screen.board.result.lead[0].definitions[0].meaning, 'A fruit');
});

test('an asked clue outlives a reload, and is marked in the result', async () => {
  let player = await start({ clues: 'asked' });
  assert.ok(!JSON.stringify(player.screen).includes('doctors'));
  await player.run(player.screen.board.clue.button.command);
  assert.equal(player.screen.announcement, 'It keeps doctors away');
  player = await player.reload();
  assert.deepEqual(player.screen.board.clue, { text: 'It keeps doctors away' });
  await player.win();
  await player.push('Share');
  assert.match(player.screen.board.status, /With the clue\./);
  assert.match(player.platform.copied[0], /1\/6 💡\n/);
});

const REWARD = { wonText: 'Ten per cent off', wonLink: 'https://shop.example:8443/a' };

test('a reward is for winners, shows its host, and gives way to the row’s own', async () => {
  const winner = await start(REWARD);
  await winner.win();
  assert.deepEqual(winner.screen.board.result.reward, {
    text: 'Ten per cent off',
    link: { href: 'https://shop.example:8443/a', host: 'shop.example:8443' },
  });
  const next = await winner.reload(at(TODAY + 1));
  await next.win();
  const { text, link } = next.screen.board.result.reward;
  assert.deepEqual([text, link.host], ['Well found', 'own.example']);

  const loser = await start(REWARD);
  await loser.run({ type: 'confirm', input: '!' });
  await loser.press();
  const { reward, slot } = loser.screen.board.result;
  assert.deepEqual([reward, slot], [undefined, 'lost']);
});

test('neither practice nor a home-made challenge earns the reward', async () => {
  const practising = await start(REWARD);
  await practising.pick('Practice');
  const challenged = await start({ ...REWARD, challenge: writeChallenge('en', 'crane') });
  for (const player of [practising, challenged]) {
    await player.win();
    const { reward, slot } = player.screen.board.result;
    assert.deepEqual([reward, slot], [undefined, undefined]);
  }
});

test('a link that is not http or https is named, and never shown', async () => {
  const player = await start({ name: 'Mine', wonLink: 'javascript:go()', homeUrl: 'data:,x' });
  await player.win();
  assert.match(player.screen.notices.join(' '), /“home-url”.*“won-link”/);
  assert.deepEqual(
    [player.screen.board.result.reward, player.screen.masthead.home],
    [undefined, undefined],
  );
});

test('the name is the heading, except over the ordinary word before a daily list begins', async () => {
  const named = { name: 'The  Friday\nWord', homeUrl: 'https://writer.example/' };
  const { title, home } = (await start(named)).screen.masthead;
  assert.deepEqual([title, home.host], ['The Friday Word', 'writer.example']);
  assert.equal((await start(named, TODAY - 1)).screen.masthead.title, 'Five Letters');
});
