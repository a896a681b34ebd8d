// Every way of saving a puzzle: nothing is lost, and nothing faulty or unasked reaches readers.
import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { eventually } from '../pages/player.js';
import * as wp from './site.js';
import { suite } from './suite.js';
import { admin, cell, editUrl, savePuzzle, signIn } from './visitors.js';

const listOf = (...words: string[]) => ({ rows: words.map((word) => ({ word })) });
const DRAFT = { post_status: 'draft' };

async function type(page, number: number, word: string) {
  await cell(page, 'Word', number).fill(word);
  await cell(page, 'Word', number).blur();
}

async function refusalOf(page, button = '#publish') {
  await page.locator(button).click();
  return page.locator('#five-letters-refusal:visible').innerText();
}

const autosave = (page) =>
  page.evaluate(`new Promise((done) => {
    jQuery(document).one('after-autosave', () => done());
    wp.autosave.server.triggerSave();
  })`);

describe('saving a puzzle', () => {
  const open = suite();
  beforeEach(() => wp.setTime('2027-01-02T12:00Z'));

  async function screenOf(id: number) {
    const { page } = await open({ as: 'author' });
    await page.goto(editUrl(id));
    return page;
  }

  it('does not let a second tab erase the first one’s words, by Update or by autosave', async () => {
    const id = wp.addPuzzle(listOf('maple', 'honey', 'peach'), DRAFT);
    const first = await screenOf(id);
    const second = await first.context().newPage();
    await second.goto(editUrl(id));
    await type(first, 2, 'lemon');
    await autosave(first);
    await type(second, 3, 'quince');
    await autosave(second);
    assert.match(await refusalOf(second), /saved elsewhere/);
    assert.deepEqual(wp.wordsOf(id), ['maple', 'lemon', 'peach']);
    assert.match(wp.php('return wp_get_post_autosave($input)->post_content;', id), /quince/);

    await savePuzzle(first);
    await refusalOf(second);
    await savePuzzle(second, second.getByRole('button', { name: 'Save anyway' }));
    assert.deepEqual(wp.wordsOf(id), ['maple', 'honey', 'quince']);
  });

  it('keeps edits through a dropped connection, a closed page and a fresh sign-in', async () => {
    const id = wp.addPuzzle(listOf('maple', 'honey'), { post_title: 'Tom & Jo' });
    const page = await screenOf(id);
    assert.equal(await page.locator('#title').inputValue(), 'Tom & Jo');
    await type(page, 2, 'lemon');
    await page.context().setOffline(true);
    assert.match(await refusalOf(page), /offline or signed out/);
    await page.context().setOffline(false);

    page.on('dialog', (dialog) => dialog.accept());
    await page.reload();
    await page.getByRole('button', { name: 'Restore the backup' }).click();
    await eventually(async () => assert.equal(await cell(page, 'Word', 2).inputValue(), 'lemon'));

    await page.context().clearCookies();
    await signIn(page.context(), 'author');
    await savePuzzle(page);
    assert.deepEqual(wp.wordsOf(id), ['maple', 'lemon']);
  });

  it('autosaves a published puzzle apart from it when an editor takes over', async () => {
    const id = wp.addPuzzle(listOf('maple', 'honey'));
    const page = await screenOf(id);
    await type(page, 2, 'lemon');
    wp.php("update_post_meta($input, '_edit_lock', time() . ':1');", id);
    await page.evaluate('wp.heartbeat.connectNow()');
    await page.getByText('Your latest changes were saved as a revision.').waitFor();
    assert.deepEqual(wp.wordsOf(id), ['maple', 'honey']);
    assert.match(wp.php('return wp_get_post_autosave($input)->post_content;', id), /lemon/);
  });

  it('waits for a file’s question, and keeps a faulty list only as a draft', async () => {
    const id = wp.addPuzzle(listOf('maple', 'honey'), DRAFT);
    const page = await screenOf(id);
    await type(page, 2, 'h0ney');
    await page.getByLabel('Link from the title').fill('javascript:alert(1)');
    assert.match(await refusalOf(page), /word of No\. 2\. “Link from the title” must look like/);
    await savePuzzle(page, page.locator('#save-post'));
    assert.deepEqual([wp.statusOf(id), wp.wordsOf(id)], ['draft', ['maple', 'h0ney']]);

    const file = { name: 'more.csv', mimeType: 'text/csv', buffer: Buffer.from('word\nplum') };
    await page.locator('five-list-editor input[type=file]').setInputFiles(file);
    await page.getByRole('button', { name: 'Replace my list' }).waitFor();
    assert.match(await refusalOf(page, '#save-post'), /words are waiting to be added/);

    await page.goto(admin('edit.php?post_type=five_letters_puzzle'));
    await page.locator(`#post-${id} .editinline`).dispatchEvent('click');
    const quickEdit = page.locator(`#edit-${id}`);
    await quickEdit.locator('[name=_status]').selectOption('publish');
    await quickEdit.locator('.save').click();
    await quickEdit.getByText('Correct the word of No. 2.').waitFor();
    assert.equal(wp.statusOf(id), 'draft');
  });

  it('asks before a past issue changes, also after a spell as a draft or by a revision', async () => {
    const id = wp.addPuzzle(listOf('maple', 'honey'));
    const revision = wp.php('return _wp_put_post_revision($input);', id);
    wp.updatePost(id, DRAFT);
    const page = await screenOf(id);
    await type(page, 1, 'lemon');
    await savePuzzle(page, page.locator('#save-post'));
    assert.match(await refusalOf(page), /may already have played: No\. 1\./);
    await savePuzzle(page, page.getByRole('button', { name: 'Save anyway' }));

    await page.goto(admin(`revision.php?revision=${revision}`));
    await page.getByText('Language of the words · English').first().waitFor();
    await page.getByRole('button', { name: /Restore This Revision/ }).click();
    await page.getByText('may already have played: No. 1.').waitFor();
    assert.deepEqual(wp.wordsOf(id), ['lemon', 'honey']);
    await page.getByRole('link', { name: 'Restore it anyway' }).click();
    await page.getByText('The earlier version of the puzzle is restored.').waitFor();
    assert.deepEqual(wp.wordsOf(id), ['maple', 'honey']);
  });

  it('holds a program and a schedule to the same rule', () => {
    const faulty = wp.puzzleContent(listOf('h0ney'));
    const id = wp.addPuzzle(listOf('maple'));
    const stored = wp.contentOf(id);
    for (const post_content of [faulty, '{"list":{"ro', wp.puzzleContent(listOf('lemon'))]) {
      wp.updatePost(id, { post_content });
      assert.deepEqual([wp.statusOf(id), wp.contentOf(id)], ['publish', stored]);
    }
    const later = { post_status: 'future', post_date: '2099-01-01 09:00:00' };
    const badLink = { rows: [{ word: 'fig', link: 'javascript:alert(1)' }] };
    const tooMany = listOf(...Array(10_001).fill('fig'));
    for (const list of [listOf('h0ney'), listOf(), badLink, tooMany]) {
      assert.equal(wp.statusOf(wp.addPuzzle(list, later)), 'draft');
    }
    const due = wp.storePost({ ...later, post_type: 'five_letters_puzzle', post_content: faulty });
    wp.php('wp_publish_post($input);', due);
    assert.equal(wp.statusOf(due), 'draft');
  });

  it('gives a copy an id of its own, keeps a published id, and comes back from the bin', () => {
    const idOf = (id: number) => JSON.parse(wp.contentOf(id)).settings['list-id'];
    const file = { ...listOf('maple'), settings: { 'list-id': 'file' } };
    const [first, copy] = [wp.addPuzzle(file), wp.addPuzzle(file)];
    assert.match(idOf(copy), /^[\da-f]{16}$/);
    wp.updatePost(first, { post_content: wp.puzzleContent(listOf('maple', 'honey')) });
    wp.php('wp_trash_post($input); wp_untrash_post($input);', first);
    assert.deepEqual(
      [idOf(first), wp.statusOf(first), wp.wordsOf(first)],
      ['file', 'publish', ['maple', 'honey']],
    );
  });
});
