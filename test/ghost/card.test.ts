// What the builder copies for Ghost, pasted into Ghost's own editor and published.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CORS, hostFor, until, visitor } from '../pages/site/support.js';
import { gameOn } from '../support/visit.js';
import { startGhost } from './server.js';

const OWNER = { name: 'Writer', email: 'writer@example.com', password: 'Kq7-only-for-this-test' };

test('one paste gives the game on the web and the invitation in the email, both pinned', async (t) => {
  const { origin, stop } = await startGhost();
  t.after(stop);
  const { url } = await hostFor(t, { headers: CORS });
  const { context, page, game } = await visitor(t, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await context.clock.setSystemTime(Date.now());
  await context.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => route.abort(),
  );

  async function api(path: string, data?: object, method = data ? 'POST' : 'GET') {
    const options = { method, data, headers: { origin } };
    const response = await context.request.fetch(`${origin}/ghost/api/admin/${path}`, options);
    assert.ok(response.ok(), await response.text());
    return path === 'session/' ? {} : response.json();
  }
  await api('authentication/setup/', { setup: [{ ...OWNER, blogTitle: 'The Orchard' }] });
  await api('session/', { username: OWNER.email, password: OWNER.password });

  const field = (label: string) => page.getByLabel(label, { exact: true });
  async function publish(title: string) {
    await page.getByRole('button', { name: 'Copy for Ghost' }).click();
    const [{ id }] = (await api('posts/', { posts: [{ title }] })).posts;
    const editor = await context.newPage();
    await editor.goto(`${origin}/ghost/#/editor/post/${id}`);
    await editor.locator('[data-kg=editor] [contenteditable]').first().click();
    await editor.keyboard.type('/html', { delay: 100 });
    await editor.keyboard.press('Enter');
    await editor.locator('.cm-content').click();
    await editor.keyboard.press('Control+V');
    await editor.keyboard.press('Escape');
    await editor.keyboard.press('Control+S');
    const stored = async () => (await api(`posts/${id}/`)).posts[0];
    await until(async () => (await stored()).lexical.includes('five-letters'), true);
    await editor.close();
    const { updated_at } = await stored();
    const { posts } = await api(
      `posts/${id}/`,
      { posts: [{ status: 'published', updated_at }] },
      'PUT',
    );
    const [email] = (await api(`email_previews/posts/${id}/`)).email_previews;
    return { post: posts[0].url as string, email: email.html as string };
  }

  await page.goto(`${url}builder.html`);
  await field('Title').fill('The Orchard');
  await field('Word').fill('quince');
  await field('Clue').fill('Best as a jelly');
  await field('Where you publish').selectOption('Ghost');
  await field('Address of this post (optional)').fill(`${origin}/first/`);
  const first = await publish('First');
  await page.getByRole('button', { name: 'Next issue' }).click();
  await field('Word').fill('damson');
  const second = await publish('Second');

  for (const [index, { post }] of [first, second].entries()) {
    await page.goto(post);
    assert.equal((await game.state()).issue, index + 1);
    assert.equal((await game.element.boundingBox())!.height, 640);
    assert.equal(await page.getByRole('link', { name: /^Play No/ }).isVisible(), false);
    await game.element.getByRole('heading').first().click();
    await game.play(['quince', 'damson'][index]);
  }
  assert.equal((await game.stats()).streak, 2);

  for (const [index, { email }] of [first, second].entries()) {
    assert.doesNotMatch(email, /<script|loader\.js|640px|quince|damson/);
    const inbox = await context.newPage();
    await inbox.setContent(email);
    const tile = (await inbox.locator('[aria-hidden] td').first().boundingBox())!;
    assert.ok(Math.abs(tile.width - tile.height) < 4, 'Ghost has not stretched the tiles');
    const button = inbox.getByRole('link', { name: `Play No. ${index + 1}` });
    assert.equal(
      await button.evaluate((link) => getComputedStyle(link).color),
      'rgb(255, 255, 255)',
    );
    await inbox.goto((await button.getAttribute('href'))!);
    assert.ok(inbox.url().startsWith(index ? `${url}?play=` : first.post), inbox.url());
    assert.equal((await gameOn(inbox).state()).issue, index + 1);
  }
});
