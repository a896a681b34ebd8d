// The block's controls and the puzzle screen, as an Author uses them.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { eventually, playerOf } from '../pages/player.js';
import { addPuzzle, contentOf, php, setOption, setTime, textAt, wordsUrl } from './site.js';
import { suite } from './suite.js';
import { admin, cell, newPostWithBlock, publishPost, savePuzzle, writePuzzle } from './visitors.js';

const FIRST_WEEK = '2027-01-02T12:00Z';
const SECOND_WEEK = '2027-01-09T12:00Z';
const THIRD_WEEK = '2027-01-16T12:00Z';

const puzzleId = (page) => Number(new URL(page.url()).searchParams.get('post'));
const editUrl = (id) => admin(`post.php?post=${id}&action=edit`);
const stateOf = (board) => board.evaluate((game: any) => game.ready.then(() => game.state));

describe('an Author', () => {
  const open = suite();

  it('writes a weekly puzzle and edits it, and a reader’s streak runs on', async () => {
    setTime(FIRST_WEEK);
    const { page } = await open({ as: 'author', time: FIRST_WEEK });
    await writePuzzle(page, 'Tom & Jo’s "Orchard"', '2027-01-01', 'maple\nhoney\npeach');
    const clue = 'Sap & <b>"syrup"</b>, a \\ and 🍁';
    await cell(page, 'Clue', 1).fill(clue);
    await page.frameLocator('#five-letters-board').getByText(clue).waitFor();
    await savePuzzle(page);
    const id = puzzleId(page);
    assert.equal(await cell(page, 'Clue', 1).inputValue(), clue);

    const editor = await newPostWithBlock(page, 'This week');
    await editor.choose('Words', 'Orchard');
    await editor.board.getByText(clue).waitFor();
    const url = await publishPost(page);

    const visit = await open({ time: FIRST_WEEK });
    const reader = playerOf(visit.page);
    async function win(time, word) {
      setTime(time);
      await visit.page.clock.setSystemTime(time);
      await visit.page.goto(url);
      await reader.shows('Tom & Jo’s "Orchard"');
      await reader.play(word);
      await reader.result.waitFor();
      return [(await reader.state()).issue, (await reader.stats()).streak];
    }
    assert.deepEqual(await win(FIRST_WEEK, 'maple'), [1, 1]);
    assert.deepEqual(await win(SECOND_WEEK, 'honey'), [2, 2]);

    await page.clock.setSystemTime(SECOND_WEEK);
    await page.goto(editUrl(id));
    await cell(page, 'Word', 2).fill('lemon');
    await page.keyboard.press('Tab');
    await page.getByRole('alertdialog').getByText('8 January 2027').waitFor();
    await page.getByRole('button', { name: 'Leave them as they are' }).click();
    await eventually(async () => assert.equal(await cell(page, 'Word', 2).inputValue(), 'honey'));
    await cell(page, 'Word', 3).fill('quince');
    await savePuzzle(page);
    assert.deepEqual(await win(THIRD_WEEK, 'quince'), [3, 3]);

    await page.locator('.misc-pub-revisions a').click();
    await page.getByText('2027-01-15 · quince').first().waitFor();
    await page.getByRole('button', { name: 'Previous' }).click();
    await page.getByRole('button', { name: /Restore This Revision/ }).click();
    await page.getByText('The earlier version of the puzzle is restored.').waitFor();
    assert.equal(await cell(page, 'Word', 3).inputValue(), 'peach');
    assert.equal(await cell(page, 'Clue', 1).inputValue(), clue);
  });

  it('cannot publish a faulty list, but keeps it as a draft', async () => {
    const { page } = await open({ as: 'author', time: FIRST_WEEK });
    await writePuzzle(page, 'Unfinished', '2027-01-01', 'maple\nhoney');
    await page.getByLabel('Your words').fill('peach');
    await page.locator('#publish').click();
    await page.getByText('First add the words that you typed').waitFor();
    await page.getByLabel('Your words').clear();
    await cell(page, 'Word', 2).fill('h0ney');
    await page.locator('#publish').click();
    await page.getByText('Not saved. Correct the marked cells first (1).').waitFor();
    await page.locator('#save-post').click();
    await page.getByText('Draft saved. Readers cannot play it yet.').waitFor();
    assert.equal(await cell(page, 'Word', 2).inputValue(), 'h0ney');

    await cell(page, 'Word', 2).fill('honey');
    const warning = page.waitForEvent('dialog');
    await page.evaluate(() => void setTimeout(() => location.reload()));
    assert.equal((await warning).type(), 'beforeunload');
    await (await warning).dismiss();
    await savePuzzle(page);
    assert.match(await textAt(wordsUrl(puzzleId(page))), /maple/);
  });

  it('loses nothing to a form that is damaged, too long or stale', async () => {
    const id = addPuzzle({ rows: [{ word: 'maple' }] });
    const stored = contentOf(id);
    const { page } = await open({ as: 'author' });
    await page.goto(editUrl(id));
    const form = await page
      .locator('#post')
      .evaluate((post: any) => Object.fromEntries(new FormData(post)));
    const list = (rows) => ({ 'five_letters[list]': JSON.stringify({ rows }) });
    const mistakes = [
      [{ 'five_letters[list]': '{"rows":[{"wo' }, 400, /arrived damaged/],
      [list(Array(10_001).fill({ word: 'fig' })), 413, /too many rows/],
      [{ ...list([]), five_letters_nonce: 'stale' }, 403, /expired/],
    ] as const;
    for (const [change, status, message] of mistakes) {
      const answer = await page.request.post(admin('post.php'), { form: { ...form, ...change } });
      assert.equal(answer.status(), status);
      assert.match(await answer.text(), message);
      assert.equal(contentOf(id), stored);
    }
  });

  it('sets the game, edition, target, language and colours, or pins an issue', async () => {
    setTime(SECOND_WEEK);
    const rows = [{ word: 'maple' }, { word: 'honey' }, { word: 'peach', clue: 'Furry fruit' }];
    addPuzzle({ rows, settings: { clues: 'shown' } }, { post_title: 'Pinned' });
    const { page } = await open({ as: 'author', time: SECOND_WEEK });
    const { board, sidebar, choose } = await newPostWithBlock(page, 'Choices');
    const boardHas = (name, value) =>
      eventually(async () => assert.equal((await stateOf(board))[name], value));

    await choose('Edition', 'Animals');
    await boardHas('edition', 'animals');
    await choose('Words', 'Pinned');
    await boardHas('issue', 2);
    await choose('Issue', 'No. 3');
    await board.getByText('Furry fruit').waitFor();

    await choose('Game', 'Five Ladder');
    await choose('Target', 'A word of my own');
    await sidebar.getByLabel('Four-letter word').fill('gold');
    await boardHas('edition', 'gold');
    await choose('Target', 'A new target each day');
    await choose('Language', 'Français');
    await boardHas('lang', 'fr');

    const [{ name, color }] = php("return wp_get_global_settings(['color', 'palette', 'theme']);");
    await sidebar.getByRole('button', { name: 'Background' }).click();
    await page.getByLabel(new RegExp(`^(Color: )?${name}$`)).click();
    await page.keyboard.press('Escape');
    const url = await publishPost(page);

    await page.goto(url);
    const reader = playerOf(page);
    await reader.until({ game: 'ladder', lang: 'fr', status: 'playing' });
    assert.equal(await reader.element.getAttribute('target'), 'daily');
    const paper = await reader.element.evaluate((game) =>
      game.style.getPropertyValue('--fl-paper'),
    );
    assert.equal(paper, color.toLowerCase());
  });

  it('gets the plugin’s screens in French on a French site', async (t) => {
    setOption('rig_locale', 'fr_CA');
    t.after(() => setOption('rig_locale', ''));
    const { page } = await open({ as: 'author' });
    await page.goto(admin('post-new.php?post_type=five_letters_puzzle'));
    await page.getByRole('heading', { name: 'Ajouter une énigme' }).waitFor();
    await page.getByRole('button', { name: 'Ouvrir un fichier' }).waitFor();
    assert.equal(await page.getByLabel('Langue', { exact: true }).inputValue(), 'fr');

    const { sidebar, board } = await newPostWithBlock(page, 'Le mot du jour');
    await sidebar.getByText('Un jeu de lettres quotidien, ou une énigme').waitFor();
    await sidebar.getByLabel('Édition').waitFor();
    assert.equal((await stateOf(board)).lang, 'fr');
  });
});
