// A challenge is set on one device, and its link followed on another.
import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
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

for (const [lang, word, answer] of [
  ['en', 'Otter', 'otter'],
  ['en', 'lobster', 'lobster'],
  ['fr', 'Forêt', 'foret'],
]) {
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
    assert.equal(page.url(), link.href);
  });
}

test('a link followed on a page that is already open reaches the guessing game alone', async (t) => {
  const { hash } = await setChallenge(t, 'otter');
  const { page, player } = await visit(
    t,
    `<a href="${hash}">Try mine</a>${widget()}${widget({ game: 'ladder' })}`,
  );
  await player.move();
  const today = await player.state();
  await page.getByRole('link').click();
  await player.until({ mode: 'challenge', moves: [], puzzle: { answer: 'otter' } });
  assertHas(await playerOf(page, 1).state(), { mode: 'daily', status: 'playing' });
  await page.goBack();
  await player.until(today);
});

test('a link that was cut short says so, and offers today’s puzzle', async (t) => {
  const link = await setChallenge(t, 'otter');
  const { player } = await (await visit(t, widget())).newTab(link.href.slice(0, -1));
  await player.says(/damaged or cut short/);
  await player.open('Today’s puzzle');
  await player.until({ mode: 'daily', status: 'playing' });
});

test('a word that the friend could not guess gets no link', async (t) => {
  const { player } = await visit(t, widget());
  await player.open('Menu', 'Challenge a friend');
  for (const [word, message] of [
    ['qwxzy', /Not in word list/],
    ['ox', /four to seven letters/],
  ] as const) {
    await player.panel.getByRole('textbox').fill(word);
    await player.open('Make the link');
    await player.says(message);
    assert.equal(await player.panel.getByRole('textbox').count(), 1);
  }
});
