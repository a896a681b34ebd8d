// Who can read a puzzle's rows, and who can change them.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { BLANK_ROW } from '../../src/lists/model.js';
import { read } from '../../src/lists/read.js';
import { ENGLISH } from '../../src/languages/letters.js';
import { playerOf } from '../pages/player.js';
import * as wp from './site.js';
import { suite } from './suite.js';
import { admin } from './visitors.js';

const TIME = '2027-01-02T12:00Z';
const FUTURE = {
  word: 'quince',
  clue: 'hushclue',
  definition: 'hushdefinition',
  message: 'hushmessage',
  link: 'https://example.com/hushlink',
};
const SECRETS = /quince|hush|drafted/i;

async function publicRows(id) {
  const { rows, doubts } = read(await wp.textAt(wp.wordsUrl(id)), { alphabet: ENGLISH });
  assert.deepEqual(doubts, []);
  return rows;
}

describe('a puzzle', () => {
  const open = suite();
  let puzzle, draft, revision, post;

  before(() => {
    puzzle = wp.addPuzzle({ rows: [{ word: 'maple' }, FUTURE] });
    revision = wp.php('return _wp_put_post_revision($input);', puzzle);
    const unpublished = { post_status: 'draft', post_title: 'Drafted' };
    draft = wp.addPuzzle({ rows: [{ word: 'drafted' }] }, unpublished);
    const blocks = [{ puzzle }, { puzzle, issue: 2 }, { puzzle: draft }].map(wp.block);
    post = wp.postWith(`${blocks.join('')}[five-letters puzzle="${revision}"]`);
  });

  it('gives out a row at the site’s midnight, and not before', async (t) => {
    t.after(() => wp.php("delete_option('timezone_string'); update_option('gmt_offset', 0);"));
    const place = { ...BLANK_ROW, issue: '2', date: '2027-01-08' };
    for (const [option, value, zone, midnight] of [
      ['gmt_offset', 5.5, 'Asia/Colombo', '2027-01-07T18:30Z'],
      ['gmt_offset', -3, 'Etc/GMT+3', '2027-01-08T03:00Z'],
      ['timezone_string', 'America/Los_Angeles', 'America/Los_Angeles', '2027-01-08T08:00Z'],
    ] as const) {
      wp.setOption(option, value);
      wp.setOption('rig_time', Date.parse(midnight) / 1000 - 1);
      assert.deepEqual((await publicRows(puzzle))[1], { ...place, word: '?' });
      wp.setTime(midnight);
      assert.deepEqual((await publicRows(puzzle))[1], { ...place, ...FUTURE });
      assert.ok((await wp.textAt(post.url)).includes(`time-zone="${zone}"`), zone);
    }
    const { headers } = await fetch(wp.wordsUrl(puzzle));
    assert.match(headers.get('cache-control')!, /no-store/);
    assert.match(headers.get('content-type')!, /^text\/csv/);
  });

  it('is kept out of Jetpack’s copy, with its revisions', () => {
    const code = `return array_map(
      fn ($id) => apply_filters('jetpack_sync_prevent_sending_post_data', false, get_post($id)),
      $input);`;
    assert.deepEqual(wp.php(code, [puzzle, revision, post.id]), [true, true, false]);
  });

  it('withholds by each schedule’s own dates, and nothing in a sequence', async () => {
    wp.setTime('2027-01-02T00:00Z');
    const rows = [
      { word: 'fig', date: '2026-12-01' },
      { word: 'plum', date: '2027-02-01' },
      { word: 'pear', date: '2027-03-01' },
    ];
    const expected = {
      daily: ['fig', 'plum', '?'],
      dates: ['fig', '?', '?'],
      sequence: ['fig', 'plum', 'pear'],
    };
    for (const [schedule, words] of Object.entries(expected)) {
      const served = await publicRows(wp.addPuzzle({ rows, schedule }));
      assert.deepEqual(
        served.map(({ word }) => word),
        words,
      );
    }
  });

  it('reads back exactly as an Author wrote it', async () => {
    wp.setTime(TIME);
    const texts = ['=1+1', "'=x", '-', '0', 'a,b;c', '"Hi" \\" & &amp; <i>', '# é 🍁', '[gallery]'];
    const rows = texts.map((clue) => ({ word: 'Cœur', clue }));
    const served = await publicRows(wp.addPuzzle({ rows, schedule: 'sequence' }));
    assert.deepEqual(
      served.map(({ word, clue }) => ({ word, clue })),
      rows,
    );
  });

  it('shows no future row and no draft anywhere, except to those who may edit it', async () => {
    wp.setTime(TIME);
    const type = 'five_letters_puzzle';
    const queries = [
      ...[puzzle, draft, revision].flatMap((id) => [
        `p=${id}`,
        `p=${id}&post_type=${type}&preview=true`,
        `page_id=${id}`,
        `p=${id}&embed=true`,
        `rest_route=/wp/v2/posts/${id}`,
        `rest_route=/wp/v2/posts/${id}/revisions`,
        `rest_route=/five-letters/v1/puzzles/${id}/words`,
        `rest_route=/five-letters/v1/puzzles/${id}/preview`,
      ]),
      `p=${post.id}`,
      `post_type=${type}`,
      `feed=rss2&post_type=${type}`,
      'feed=atom',
      's=maple&post_type=any',
      `sitemap=posts&sitemap-subtype=${type}&paged=1`,
      `rest_route=/wp/v2/${type}`,
      'rest_route=/wp/v2/posts',
      'rest_route=/five-letters/v1/puzzles',
      'rest_route=/five-letters/v1/series',
      `p=${post.id}&preview=true`,
    ];
    for (const as of [undefined, 'subscriber', 'contributor']) {
      const { request } = (await open({ as })).page;
      const nonce = await (await request.get(admin('admin-ajax.php?action=rest-nonce'))).text();
      const headers = as ? { 'X-WP-Nonce': nonce } : {};
      const textAt = async (url) => (await request.get(url, { headers })).text();
      for (const query of queries) {
        assert.doesNotMatch(await textAt(`${wp.site.url}/?${query}`), SECRETS, `${as}: ${query}`);
      }
      // A search that found the puzzle would confirm a guess.
      const searches = [
        `${wp.site.url}/?s=quince`,
        wp.restUrl('/wp/v2/search&search=quince'),
        admin(`edit.php?post_type=${type}&s=quince&mode=excerpt`),
        admin(`edit.php?post_type=${type}&s=quince&all_posts=1&author_name=author`),
      ];
      for (const url of searches) {
        assert.doesNotMatch(await textAt(url), /Orchard(?! Letter)/, `${as}: ${url}`);
      }
      assert.doesNotMatch(await textAt(admin(`revision.php?revision=${revision}`)), SECRETS);
    }
    assert.equal((await fetch(wp.wordsUrl(draft))).status, 404);

    const { request } = (await open({ as: 'author' })).page;
    const nonce = await (await request.get(admin('admin-ajax.php?action=rest-nonce'))).text();
    const asAuthor = async (url) => (await request.get(`${url}&_wpnonce=${nonce}`)).text();
    assert.match(await asAuthor(wp.wordsUrl(puzzle).replace('words', 'preview')), /hushclue/);
    assert.doesNotMatch(await asAuthor(wp.wordsUrl(puzzle)), SECRETS);
  });

  it('stays right in a cached page, and a pinned post keeps its issue', async () => {
    wp.setTime(TIME);
    const { url } = wp.postWith(`${wp.block({ puzzle })}[five-letters puzzle=${puzzle} issue=1]`);
    const cached = await wp.textAt(url);
    const { page } = await open({ time: '2027-01-09T12:00Z' });
    await page.route(url, (route) => route.fulfill({ contentType: 'text/html', body: cached }));
    const [current, pinned] = [playerOf(page), playerOf(page, 1)];

    // A reader who puts their own clock forward gains nothing.
    await page.goto(url);
    await current.shows('This puzzle has not been published yet.');

    wp.setTime('2027-01-09T12:00Z');
    await current.open('Retry');
    await current.until({ issue: 2, status: 'playing' });
    await current.press(...'quince', 'enter');
    await current.shows('hushmessage');
    await pinned.until({ issue: 1, status: 'playing' });
  });

  it('cannot be changed by a Subscriber, a Contributor or a stranger', async () => {
    const stored = wp.contentOf(puzzle);
    for (const as of [undefined, 'subscriber', 'contributor']) {
      const { page } = await open({ as });
      const cookies = await page.context().cookies();
      const cookie = cookies.find(({ name }) => name.startsWith('wordpress_logged_in'));
      // Nonces that are valid for this user, so that only their capabilities stand in the way.
      const [_wpnonce, restNonce, optionsNonce] = wp.php(
        `$_COOKIE[LOGGED_IN_COOKIE] = urldecode($input['cookie']);
        wp_set_current_user((int) wp_validate_auth_cookie('', 'logged_in'));
        return array_map('wp_create_nonce', $input['actions']);`,
        {
          cookie: cookie?.value ?? '',
          actions: [`update-post_${puzzle}`, 'wp_rest', 'five-letters-options'],
        },
      );
      const edit = { action: 'editpost', post_ID: puzzle, _wpnonce };
      const form = { ...edit, content: wp.puzzleContent({ rows: [{ word: 'maple' }] }) };
      const answer = await page.request.post(admin('post.php'), { form });
      assert.match(await answer.text(), as ? /not allowed to edit/ : /Log In/);

      const settings = { action: 'update', option_page: 'five-letters', _wpnonce: optionsNonce };
      await page.request.post(admin('options.php'), {
        form: { ...settings, five_letters_service: 'https://example.com' },
      });
      // The check would say whether a guess at a row changes it.
      const check = `${wp.wordsUrl(puzzle).replace('words', 'check')}&_wpnonce=${restNonce}`;
      assert.equal((await page.request.post(check)).status(), as ? 403 : 401);
      assert.equal((await page.request.post(wp.wordsUrl(puzzle))).status(), 404);
    }
    assert.equal(wp.contentOf(puzzle), stored);
    assert.equal(wp.php("return get_option('five_letters_service');"), false);

    const { page } = await open({ as: 'subscriber' });
    const screen = await page.goto(admin('post-new.php?post_type=five_letters_puzzle'));
    assert.equal(screen!.status(), 403);
  });
});
