// A block that holds its own word: writing it, and who can read it.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { veil } from '../../src/engine/veil.js';
import { eventually, playerOf } from '../pages/player.js';
import * as wp from './site.js';
import { suite } from './suite.js';
import { newPostWithBlock, openPost, publishPost } from './visitors.js';

const CLUE = 'Jam & <b>"jelly"</b> [sweet]';
const ALL_CONTENT = `return json_encode([
  $GLOBALS['wpdb']->get_results('SELECT * FROM wp_posts'),
  $GLOBALS['wpdb']->get_results('SELECT * FROM wp_postmeta'),
]);`;

describe('a word in a post', () => {
  const open = suite();

  it('is typed and published by an Author, week after week, and readers keep a streak', async () => {
    const { page } = await open({ as: 'author' });
    const first = await newPostWithBlock(page, 'First week');
    await first.field('Word').pressSequentially('quince');
    await first.field('Clue').fill(CLUE);
    await first.board.getByText(CLUE).waitFor();
    assert.equal(await first.field('Title').inputValue(), 'The Orchard Letter');
    await first.field('Title').fill('Tom & Jo');
    await first.sidebar.getByLabel('Link for winners').fill('example.com/jam');
    await first.field('Title').focus();
    const firstUrl = await publishPost(page);
    const id = Number(new URL(firstUrl).searchParams.get('p'));
    assert.equal(await page.evaluate('wp.data.select("core/editor").isEditedPostDirty()'), false);
    assert.doesNotMatch(wp.php(ALL_CONTENT), /quince/i);
    const invitation = `<p><a href="${firstUrl}">Play Tom &amp; Jo No. 1</a><br>Jam &amp; &lt;b`;
    assert.ok(wp.contentOf(id).includes(invitation), wp.contentOf(id));

    const reopened = await openPost(page, id);
    assert.equal(await reopened.field('Word').inputValue(), 'quince');
    assert.equal(await reopened.field('Clue').inputValue(), CLUE);

    const second = await newPostWithBlock(page, 'Second week');
    await second.field('Word').fill('año 2');
    await second.block.getByText('“2” is not a letter').waitFor();
    await second.field('Word').fill('ice cream');
    await eventually(async () =>
      assert.equal(await second.field('Issue number').inputValue(), '2'),
    );
    await second.field('Issue number').fill('1');
    await second.block.getByText('No. 1 is already in use').waitFor();
    await second.block.getByRole('button', { name: 'Use No. 2' }).click();
    const secondUrl = await publishPost(page);

    const visit = await open({ viewport: { width: 360, height: 640 } });
    const reader = playerOf(visit.page);
    for (const [url, word] of [
      [firstUrl, 'quince'],
      [secondUrl, 'icecream'],
    ]) {
      await visit.page.goto(url);
      await reader.element.scrollIntoViewIfNeeded();
      assert.equal(await reader.element.getAttribute('share-url'), url);
      await reader.press(...word, 'enter');
      await reader.result.waitFor();
      if (url === firstUrl)
        await reader.element.locator('[href="https://example.com/jam"]').waitFor();
    }
    assert.deepEqual([(await reader.state()).issue, (await reader.stats()).streak], [2, 2]);

    await reader.element.getByRole('link', { name: 'Tom & Jo' }).first().click();
    for (const name of ['First week', 'Second week']) {
      await visit.page.getByRole('link', { name }).first().waitFor();
    }
  });

  it('is veiled however it is saved, and reaches the public only once it is published', async () => {
    wp.resetSite();
    const issue = { word: 'medlar', definition: 'hushdefinition', 'list-id': 'b', issue: 1 };
    const content = `${wp.block({ ...issue, clue: 'hushclue', name: 'hushtitle' })}
      [five-letters word=“medlar” clue=“A “late” fruit”]`;
    const hidden = [
      { post_status: 'draft' },
      { post_status: 'private' },
      { post_status: 'future', post_date: '2099-01-01 09:00:00' },
      { post_password: 'pips' },
    ].map((post) => wp.addPost({ ...post, post_content: content }).id);
    assert.doesNotMatch(wp.php(ALL_CONTENT), /medlar|hushdefinition/);

    const queries = (id: number) => [
      `p=${id}`,
      `p=${id}&preview=true`,
      `p=${id}&embed=true`,
      `rest_route=/wp/v2/posts/${id}`,
      'rest_route=/five-letters/v1/series',
      'feed=rss2',
      's=post',
    ];
    for (const query of new Set(hidden.flatMap(queries))) {
      const text = await wp.textAt(`${wp.site.url}/?${query}`);
      assert.doesNotMatch(text, /medlar|veiled:|hush/, query);
    }

    const { id, url } = wp.postWith(content);
    for (const query of queries(id)) {
      assert.doesNotMatch(await wp.textAt(`${wp.site.url}/?${query}`), /medlar|hushdef/, query);
    }
    assert.equal(await wp.textAt(wp.restUrl('/wp/v2/search&search=medlar')), '[]');
    const html = await wp.textAt(url);
    assert.deepEqual(html.match(/(?<= word=")[^"]+/g), [veil('medlar'), veil('medlar')]);
    assert.match(html, /clue="A “late” fruit"/);
    assert.ok(wp.contentOf(id).includes(`<a href="${url}">Play hushtitle No. 1</a>`));
  });

  it('gives way to the game’s own word when it is cleared', async () => {
    const { id, url } = wp.postWith(wp.block({ issue: 4, name: 'Orchard', 'list-id': 'a' }));
    assert.match(wp.contentOf(id), />Play Five Letters</);
    assert.doesNotMatch(await wp.textAt(url), / (issue|list-id)=/);
  });

  it('plays in its author’s Preview, as does a puzzle’s future issue', async () => {
    wp.setTime('2027-01-02T12:00Z');
    const puzzle = wp.addPuzzle({ rows: [{ word: 'maple' }, { word: 'honey' }] });
    const content = wp.block({ word: 'año', 'word-lang': 'es' }) + wp.block({ puzzle, issue: 2 });
    const { id } = wp.addPost({ post_status: 'draft', post_content: content });
    const { page } = await open({ as: 'author' });
    await page.goto(`${wp.site.url}/?p=${id}&preview=true`);
    for (const [index, word] of ['año', 'honey'].entries()) {
      await playerOf(page, index).press(...word, 'enter');
      await playerOf(page, index).until({ status: 'won' });
    }
  });
});
