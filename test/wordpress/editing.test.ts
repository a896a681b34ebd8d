// The block's controls and the puzzle screen, as an Author uses them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { eventually, playerOf } from '../pages/player.js';
import { addPost, addPuzzle, block, contentOf, php, setOption, setTime, site } from './site.js';
import { puzzleContent, storePost, textAt, updatePost, wordsOf } from './site.js';
import { suite } from './suite.js';
import { admin, cell, editUrl, newPostWithBlock, openPost, publishPost } from './visitors.js';
import { savePuzzle, writePuzzle } from './visitors.js';

const FIRST_WEEK = '2027-01-02T12:00Z';
const SECOND_WEEK = '2027-01-09T12:00Z';
const THIRD_WEEK = '2027-01-16T12:00Z';

const PAST = '2020-01-01 09:00:00';

const saved = JSON.parse(readFileSync(new URL('saved-by-1.1.json', import.meta.url), 'utf8'));

const puzzleId = (page) => Number(new URL(page.url()).searchParams.get('post'));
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

    const { page: postPage } = await open({ as: 'author' });
    const editor = await newPostWithBlock(postPage, 'This week');
    await editor.choose('Words', 'Orchard');
    await editor.board.getByText(clue).waitFor();
    assert.equal(await editor.sidebar.getByLabel('Issue', { exact: true }).inputValue(), '1');
    await editor.choose('Issue', 'Always the current one');
    const url = await publishPost(postPage);

    const visit = await open({ time: FIRST_WEEK });
    const reader = playerOf(visit.page);
    async function win(time, word, address = url) {
      setTime(time);
      await visit.page.clock.setSystemTime(time);
      await visit.page.goto(address);
      await reader.shows('Tom & Jo’s "Orchard"');
      await reader.play(word);
      await reader.result.waitFor();
      return [(await reader.state()).issue, (await reader.stats()).streak];
    }
    assert.deepEqual(await win(FIRST_WEEK, 'maple'), [1, 1]);
    assert.deepEqual(await win(SECOND_WEEK, 'honey'), [2, 2]);

    await page.clock.setSystemTime(SECOND_WEEK);
    await page.goto(editUrl(id));
    await cell(page, 'Word', 3).fill('quince');
    await page.getByLabel('Language of the words').selectOption('fr');
    await savePuzzle(page);
    assert.deepEqual(await win(THIRD_WEEK, 'quince'), [3, 3]);

    const { 'list-id': series } = JSON.parse(contentOf(id)).settings;
    const single = { word: 'plum', issue: 4, 'list-id': series, name: 'Tom & Jo’s "Orchard"' };
    const post = addPost({ post_content: block(single) });
    assert.deepEqual(await win(THIRD_WEEK, 'plum', post.url), [4, 4]);
  });

  it('pins a scheduled post to the issue of its date, which no deleted row shifts', async () => {
    // WordPress schedules a post only for a date that is still to come by the real clock.
    const thirdWeek = '2099-01-16T12:00Z';
    setTime('2099-01-02T12:00Z');
    const puzzle = addPuzzle({
      from: '2099-01-01',
      rows: ['maple', 'honey', 'peach', 'lemon'].map((word) => ({ word })),
    });
    const post_content = block({ puzzle, issue: 1, pinnedFor: '2099-01-02' });
    const { id, url } = addPost({ post_status: 'draft', post_content });
    const { page } = await open({ as: 'author', time: thirdWeek });
    await page.goto(editUrl(puzzle));

    // The puzzle's screen was open before this pin was made.
    updatePost(id, { post_status: 'future', post_date: '2099-01-16 09:00:00', edit_date: true });
    assert.match(contentOf(id), /"issue":3/);
    await cell(page, 'Word', 2).click();
    await page.getByRole('button', { name: 'Delete No. 2' }).click();
    await savePuzzle(page);
    assert.deepEqual(wordsOf(puzzle), ['maple', 'peach', 'lemon']);

    setTime(thirdWeek);
    php('wp_publish_post($input);', id);
    await page.goto(url);
    await playerOf(page).press(...'peach', 'enter');
    await playerOf(page).until({ issue: 3, status: 'won' });

    // Neither a new date nor an editor's older copy of the block moves it now.
    for (const change of [{ post_date: PAST, post_date_gmt: PAST }, { post_content }]) {
      updatePost(id, change);
      assert.match(contentOf(id), /"issue":3/);
    }
  });

  it('numbers a daily list for readers as its table does, also once it starts again', async () => {
    const time = '2027-01-04T12:00Z';
    setTime(time);
    const puzzle = addPuzzle({ rows: [{ word: 'maple' }, { word: 'honey' }], schedule: 'daily' });
    const post_content = block({ puzzle, issue: 2 }) + block({ puzzle, pinnedFor: 'none' });
    const { id, url } = addPost({
      post_content,
      post_status: 'draft',
      post_date: '2027-01-03 09:00:00',
      post_date_gmt: '2027-01-03 09:00:00',
    });
    php('wp_publish_post($input);', id);
    const { page } = await open({ time });
    await page.goto(url);
    await playerOf(page).shows(/No\.\s2\b/);
    await playerOf(page, 1).shows(/No\.\s3\b/);

    const rows = ['fig', 'plum', 'quince'].map((word) => ({ word }));
    const future = { schedule: 'daily', from: '2027-02-01' };
    const later = addPuzzle({ ...future, rows });
    const pinned = addPost({ post_content: block({ puzzle: later, issue: 3 }) });
    updatePost(later, { post_content: puzzleContent({ ...future, rows: rows.slice(1) }) });
    assert.match(await textAt(pinned.url), / day="2027-02-02"/);
  });

  it('opens the puzzle and the blocks that version 1.1 saved, on a Spanish site too', async (t) => {
    setTime(SECOND_WEEK);
    const [list, pinned, ladder] = saved.map(({ ID, ...post }) => ({
      ...post,
      ID: 9000 + Number(ID),
    }));
    const puzzle = storePost(list);
    storePost({ ...pinned, post_content: pinned.post_content.replace(':4,', `:${puzzle},`) });
    storePost(ladder);
    php("delete_option('five_letters_indexed');");
    setOption('rig_locale', 'es_ES');
    t.after(() => setOption('rig_locale', ''));

    const { page } = await open({ as: 'author', time: SECOND_WEEK });
    await page.goto(editUrl(puzzle));
    assert.equal(await page.locator('#title').inputValue(), 'Tom & Jo');
    await savePuzzle(page);
    const [before, after] = [list.post_content, contentOf(puzzle)].map((text) => JSON.parse(text));
    assert.deepEqual(after.settings, { ...before.settings, 'word-lang': 'fr' });
    const rows = before.list.rows.map(({ opens, ...row }) => {
      return { ...row, issue: opens === '2027-01-08' ? '2' : '' };
    });
    assert.deepEqual(after.list, { ...before.list, rows });

    await (await openPost(page, pinned.ID)).board.getByText('Il bat').waitFor();
    await page.goto(`${site.url}/?p=${pinned.ID}`);
    await playerOf(page).press(...'coeur', 'enter');
    await playerOf(page).until({ issue: 2, lang: 'fr', status: 'won' });
    await page.goto(`${site.url}/?p=${ladder.ID}`);
    await playerOf(page).until({ game: 'ladder', lang: 'fr' });
  });

  it('sets the game, edition, target, language and colours, or pins an issue', async () => {
    setTime(SECOND_WEEK);
    const rows = [{ word: 'maple' }, { word: 'honey' }, { word: 'peach', clue: 'Furry fruit' }];
    addPuzzle({ rows, settings: { clues: 'shown' } }, { post_title: 'Pinned' });
    const { page } = await open({ as: 'author' });
    const { board, sidebar, choose } = await newPostWithBlock(page, 'Choices');
    const boardHas = (name, value) =>
      eventually(async () => assert.equal((await stateOf(board))[name], value));

    await choose('Edition', 'Animals');
    await boardHas('edition', 'animals');
    await choose('Words', 'Pinned');
    await boardHas('issue', 2);
    await choose('Issue', 'No. 3');
    await board.getByText('Furry fruit').waitFor();

    await choose('Game', 'All three');
    await board.getByRole('tab', { name: 'Squares' }).waitFor();
    await choose('Game', 'Five Ladder');
    await choose('Target', 'A word of my own');
    await sidebar.getByLabel('Four-letter word').fill('gold');
    await boardHas('edition', 'gold');
    await choose('Target', 'A new target each day');
    await choose('Language of the game', 'French');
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
    assert.equal(await page.getByLabel('Langue des mots').inputValue(), 'fr');

    const { sidebar, board } = await newPostWithBlock(page, 'Le mot du jour');
    await sidebar.getByText('Un jeu de lettres quotidien, ou une énigme').waitFor();
    await sidebar.getByLabel('Édition').waitFor();
    assert.equal((await stateOf(board)).lang, 'fr');
  });
});
