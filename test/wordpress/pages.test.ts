// What the block and the shortcode put in pages, feeds, excerpts and emails.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { startTally } from '../../scripts/tally-server.js';
import { playerOf } from '../pages/player.js';
import * as wp from './site.js';
import { suite } from './suite.js';
import { admin } from './visitors.js';

const attributesOf = (element) =>
  element.evaluate((game) =>
    Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value])),
  );

describe('a page', () => {
  const open = suite();

  it('loads nothing of the plugin if it has no game', async () => {
    const { url } = wp.postWith('No game here.');
    assert.doesNotMatch(await wp.textAt(url), /five.?letters/i);
  });

  it('takes the element’s attributes from a shortcode, as text, and no others', async () => {
    const name = '&quot;&gt;&lt;img src=x&gt; &amp;amp; &#91;gallery&#93;';
    const { url } = wp.postWith(
      `[five-letters words="maple honey" name="${name}" list-id="x" count time-zone="UTC"
        fl-paper="#ffeedd" fl-ink="red;position:fixed" style="color:red" onclick="alert(1)"
        assets="https://example.com/" tally="https://example.com/" DEBUG="1" debug]
      ${wp.block({ debug: true, tally: '/x', assets: '/x', target: '"[gallery]', palette: 'x' })}`,
    );
    const { page } = await open();
    await page.goto(url);
    const [shortcode, block] = [playerOf(page), playerOf(page, 1)];
    const usual = {
      lang: 'en',
      'share-url': url,
      assets: `${wp.site.url}/wp-content/plugins/five-letters/game/`,
      style: 'display:block;height:var(--fl-height,min(640px,100vh))',
    };
    assert.deepEqual(await attributesOf(shortcode.element), {
      ...usual,
      words: 'maple honey',
      name: '"><img src=x> &amp; [gallery]',
      'list-id': 'x',
      count: 'true',
      'time-zone': 'UTC',
      style: `${usual.style};--fl-paper:#ffeedd`,
    });
    assert.deepEqual(await attributesOf(block.element), { ...usual, target: '"[gallery]' });
    await shortcode.shows('"><img src=x> &amp; [gallery]');
  });

  it('takes a list’s address only if it is on the same site', async () => {
    const own = ['/list.csv', `${wp.site.url}/list.csv`];
    const others = [
      'https://example.com/list.csv',
      '//example.com/list.csv',
      '/&#92;example.com/list.csv',
      '/&#9;/example.com/list.csv',
      `${wp.site.url}@example.com/list.csv`,
    ];
    const shortcodes = [...own, ...others].map((src) => `[five-letters words-src="${src}"]`);
    shortcodes.push(`[five-letters word="fig" guesses-src="${others[0]}"]`);
    const html = await wp.textAt(wp.postWith(shortcodes.join('\n\n')).url);
    assert.deepEqual(html.match(/(?<=words-src=")[^"]*/g), own);
    assert.equal(html.match(/This puzzle is not available\./g)!.length, others.length + 1);
  });

  it('reads a shortcode whose quotation marks a word processor has curled', async () => {
    const names = ['“Tom’s Orchard”', '”Tom’s Orchard″', '« Tom’s Orchard »', '"Tom’s Orchard"'];
    const shortcodes = names.map((name) => `[five-letters name=${name} game=‘ladder’]`);
    const html = await wp.textAt(wp.postWith(shortcodes.join('\n\n')).url);
    assert.equal(html.match(/name="Tom’s Orchard" game="ladder"/g)?.length, names.length);
  });

  it('gives feeds, excerpts and emails a link and no answer', async () => {
    const { id, url } = wp.postWith(`[five-letters words="quince" name="Orchard"]${wp.block()}`);
    const link = (text) => `<a href="${url}">${text}</a>`;
    const feed = await wp.textAt(`${wp.site.url}/?feed=rss2&p=${id}&withoutcomments=1`);
    const rest = JSON.parse(await wp.textAt(wp.restUrl(`/wp/v2/posts/${id}`)));
    const email = wp.php(
      `$GLOBALS['post'] = get_post($input);
      return apply_filters('the_content', get_the_content());`,
      id,
    );
    for (const text of [feed, rest.content.rendered, email]) {
      assert.ok(text.includes(link('Play Orchard')) && text.includes(link('Play Five Letters')));
      assert.doesNotMatch(text, /quince|<five-letters|<script/);
    }
    assert.equal(rest.excerpt.rendered, `<p>${link('Play the puzzle')}</p>`);
  });

  it('plays after an optimiser has merged, moved and delayed its scripts', async () => {
    const { url } = wp.postWith(wp.block({ game: 'squares' }));
    const html = await wp.textAt(url);
    const [tag, src] = /<script async [^>]*src=['"]([^'"]*loader[^'"]*)[^>]*><\/script>/.exec(
      html,
    )!;
    const merged = `window.first = 1\n${await wp.textAt(src)}\nwindow.last = 1`;
    const { page } = await open();
    const serve = (address, contentType, body) =>
      page.route(address, (route) => route.fulfill({ contentType, body }));
    await serve(url, 'text/html', html.replace(tag, ''));
    await serve('**/cache/all.js', 'text/javascript', merged);
    await page.goto(url);
    await page.getByRole('link', { name: 'Play Five Squares' }).waitFor();
    await page.addScriptTag({ url: '/wp-content/cache/all.js' });
    await playerOf(page).until({ game: 'squares', status: 'playing' });
  });

  it('plays in a classic theme’s page and sidebar, in the site’s language', async (t) => {
    const theme = wp.php('return get_stylesheet();');
    t.after(() => wp.php("switch_theme($input); delete_option('rig_locale');", theme));
    wp.php(
      `switch_theme('classic');
      delete_option('theme_switched');
      update_option('rig_locale', 'fr_FR');
      update_option('widget_block', [9 => ['content' => $input]]);
      update_option('sidebars_widgets', ['side' => ['block-9'], 'array_version' => 3]);`,
      wp.block({ game: 'ladder' }),
    );
    const text = '[five-letters lang="en"]';
    const { url } = wp.addPost({ post_type: 'page', post_content: text }, 'administrator');
    const { page } = await open();
    await page.goto(url);
    await playerOf(page).until({ game: 'guess', lang: 'en', status: 'playing' });
    await playerOf(page, 1).until({ game: 'ladder', lang: 'fr', status: 'playing' });

    await page.goto(wp.site.url);
    await page.locator('main').getByRole('link', { name: 'Jouer à l’énigme' }).first().waitFor();

    const owner = await open({ as: 'administrator' });
    await owner.page.goto(admin('widgets.php'));
    const board = owner.page.frameLocator('[data-type="five-letters/game"] iframe');
    await board.getByText('Five Ladder').first().waitFor();

    wp.php("update_option('sidebars_widgets', ['side' => [], 'array_version' => 3]);");
    assert.doesNotMatch(await wp.textAt(wp.postWith('No game.').url), /five.?letters/i);
  });

  it('plays with pretty permalinks', async (t) => {
    t.after(() => wp.setOption('permalink_structure', ''));
    wp.setOption('permalink_structure', '/%postname%/');
    wp.php('flush_rewrite_rules(false);');
    const puzzle = wp.addPuzzle({ rows: [{ word: 'fig' }], schedule: 'sequence' });
    const { page } = await open();
    await page.goto(wp.postWith(wp.block({ puzzle })).url);
    assert.match((await playerOf(page).element.getAttribute('words-src'))!, /wp-json/);
    await playerOf(page).until({ issue: 1, status: 'playing' });
  });

  it('draws a saved puzzle’s preview once, so that no early move is lost', async () => {
    const puzzle = wp.addPuzzle({ rows: [{ word: 'maple' }], schedule: 'sequence' });
    const { page } = await open({ as: 'administrator' });
    await page.clock.install({ time: '2027-01-01T12:00Z' });
    await page.clock.pauseAt('2027-01-01T13:00Z');
    await page.goto(admin(`post.php?post=${puzzle}&action=edit`));
    const board = page.frameLocator('#five-letters-board').locator('five-letters');
    const first = (await board.elementHandle())!;
    await page.clock.runFor(5000);
    assert.ok(await first.evaluate((game) => game.isConnected));
  });

  it('sends results once an administrator sets a service, and leads to them', async (t) => {
    const service = await startTally({ origins: wp.site.url });
    t.after(() => service.stop());
    const from = new Date().toISOString().slice(0, 10);
    const puzzle = wp.addPuzzle({
      rows: [{ word: 'maple' }],
      from,
      settings: { count: 'true', 'list-id': 'orchard' },
    });
    const owner = await open({ as: 'administrator' });
    const { page } = owner;

    await page.goto(admin('options-general.php?page=five-letters'));
    for (const [address, message] of [
      ['ftp://example.com', 'Not saved: the address must look like'],
      [service.url, 'Settings saved.'],
    ]) {
      await page.getByLabel('Community service').fill(address);
      await page.getByRole('button', { name: 'Save Changes' }).click();
      await page.getByText(message).waitFor();
    }

    await page.goto(admin(`post.php?post=${puzzle}&action=edit`));
    const preview = playerOf((await (await page.$('#five-letters-board'))!.contentFrame())!);
    await preview.press(...'maple', 'enter');
    await preview.result.waitFor();
    const results = await page.getByText('See how many played').getAttribute('href');
    assert.ok(!owner.requests.some((url) => url.startsWith(service.url)));

    await page.goto(wp.postWith(wp.block({ puzzle })).url);
    const sent = page.waitForResponse((answer) => answer.url() === `${service.url}/v1/results`);
    await playerOf(page).press(...'maple', 'enter');
    assert.ok((await sent).ok());

    await page.goto(results!);
    const figures = page.waitForResponse(/v1\/issues\?list=orchard/);
    await page.getByRole('button', { name: new URL(service.url).host }).click();
    assert.equal((await (await figures).json()).issues[0].plays, 1);
    await page.getByRole('table').waitFor();
    await page.getByRole('heading', { name: 'Orchard' }).waitFor();
    // The service is the one other host that a test may call.
    const others = owner.requests.filter((url) => !url.startsWith(service.url));
    owner.requests.splice(0, Infinity, ...others);
  });
});
