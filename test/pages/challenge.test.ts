// A challenge is set on one device, and its link followed on another.
import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import { writeChallenge } from '../../src/games/guess/challenge/code.js';
import { sliceOrFull } from '../support/full.js';
import { entering } from './moves.js';
import { assertHas, playerOf } from './player.js';
import { visit, widget } from './stage.js';

const BUTTONS: Record<string, string[]> = {
  en: ['Challenge a friend', 'Make the link'],
  fr: ['Défier un ami', 'Créer le lien'],
};

async function setChallenge(t: TestContext, word: string, lang = 'en') {
  const { page, player } = await visit(t, widget({ lang }));
  await player.open('Menu', BUTTONS[lang][0]);
  await player.panel.getByRole('textbox').pressSequentially(word);
  await player.open(BUTTONS[lang][1]);
  const link = new URL(
    await player.panel.getByRole('textbox', { name: /^(Link|Lien)$/ }).inputValue(),
  );
  assert.equal(link.origin + link.pathname, page.url());
  assertHas(await player.state(), { draft: '' });
  return link;
}

const WORDS = [
  ['fr', 'Forêt', 'foret'],
  ['en', 'Otter', 'otter'],
  ['en', 'lobster', 'lobster'],
];

const OTTER = `#five-challenge=${writeChallenge('en', 'otter')}`;

for (const [lang, word, answer] of sliceOrFull(WORDS.slice(0, 1), WORDS)) {
  test(`${word}: the link hides the word, opens it on another device, and touches no statistics`, async (t) => {
    const link = await setChallenge(t, word, lang);
    assert.doesNotMatch(decodeURIComponent(link.href), RegExp(`${word}|${answer}`, 'i'));
    const { page, player } = await (await visit(t, widget())).newTab(link.href);
    assertHas(await player.win(), { mode: 'challenge', lang, puzzle: { answer } });
    assertHas(await player.stats(), { played: 0 });
    await page.reload();
    assertHas(await player.state(), { mode: 'challenge', status: 'won' });
    await player.element.getByRole('button', { name: /^(Today’s puzzle|Partie du jour)$/ }).click();
    await player.until({ mode: 'daily', lang, moves: [] });
    assert.equal(page.url(), link.href.split('#')[0]);
  });
}

test('a link followed on a page that is already open reaches the guessing game alone', async (t) => {
  const { page, player } = await visit(
    t,
    `<a href="${OTTER}">Try mine</a>${widget()}${widget({ game: 'ladder' })}`,
  );
  await player.move();
  const today = await player.state();
  await page.getByRole('link').click();
  await player.until({ mode: 'challenge', moves: [], puzzle: { answer: 'otter' } });
  assertHas(await playerOf(page, 1).state(), { mode: 'daily', status: 'playing' });
  await page.goBack();
  await player.until(today);
});

test('a challenge that was left stays away after a reload, until its link is opened', async (t) => {
  const { page, player } = await visit(t, `<a href="${OTTER}">Try mine</a>${widget()}`);
  for (const reloads of [false, false, true]) {
    await page.getByRole('link').click();
    await player.until({ mode: 'challenge', puzzle: { answer: 'otter' } });
    await player.open('Menu', 'Today’s puzzle');
    await player.until({ mode: 'daily' });
    if (reloads) await page.reload();
    assertHas(await player.state(), { mode: 'daily' });
  }
});

test('a link opens as a chat or a mailer delivers it, but not when cut short', async (t) => {
  const { host, newTab } = await visit(t, widget());
  const link = `${host.url}post.html${OTTER}`;
  for (const address of [`${link}?utm_source=mail).`, link.replace('#', '?p=12%23')]) {
    const { player } = await newTab(address);
    assertHas(await player.state(), { mode: 'challenge', puzzle: { answer: 'otter' } });
  }
  const { player } = await newTab(link.slice(0, -1));
  await player.says(/damaged or cut short/);
  await player.open('Today’s puzzle');
  await player.until({ mode: 'daily', status: 'playing' });
});

test('a name gets a link after a warning, and the link leaves the edition behind', async (t) => {
  const { host, newTab } = await visit(t, widget());
  const { player } = await newTab(`${host.url}index.html?edition=food`);
  const boxes = player.panel.getByRole('textbox');
  await player.until({ edition: 'food' });
  await player.open('Menu', 'Challenge a friend');
  for (const [word, message] of [
    ['ox', /four to seven letters/],
    ['Sarah', /Not in word list/],
  ] as const) {
    await boxes.fill(word);
    await player.open('Make the link');
    await player.says(message);
    assert.equal(await boxes.count(), 1);
  }
  await player.open('Use it anyway');
  await player.says(/guesses will not be checked/);
  const link = await boxes.last().inputValue();
  assert.doesNotMatch(link, /edition|food/);

  const { player: friend } = await newTab(link);
  await friend.shows('Any five letters are accepted');
  await friend.press(...entering('david'), ...entering('sarah'));
  assertHas(await friend.state(), { mode: 'challenge', status: 'won', score: 2 });
});
