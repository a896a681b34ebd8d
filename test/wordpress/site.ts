// The running test site, and ways to set it up without a browser.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { inRoot } from '../../scripts/paths.js';
import { php as phpIn, type Site } from './rig/server.js';

if (!process.env.WORDPRESS) throw new Error('Run these tests with: npm run test:wordpress');

export const site: Site = JSON.parse(process.env.WORDPRESS);
export const ZIP = inRoot('dist/site/five-letters-wordpress.zip');
export const PLUGIN = 'five-letters/five-letters.php';

const content = (...steps: string[]) => join(site.root, 'wp-content', ...steps);

export const php = (code: string, input?: unknown) => phpIn(site, code, input);

export const setOption = (name: string, value: unknown) =>
  php('update_option(...$input);', [name, value]);

/** Sets the plugin's clock. WordPress itself dates and schedules posts by the real one. */
export const setTime = (time: string) => setOption('rig_time', Date.parse(time) / 1000);

/** Leaves the site with no posts, puzzles or settings, and with the plugin or without it. */
export function resetSite({ withPlugin = true } = {}) {
  php(`
    foreach ($GLOBALS['wpdb']->get_col('SELECT ID FROM wp_posts') as $id) wp_delete_post($id, true);
    $options = ['rig_time', 'rig_locale', 'five_letters_service', 'permalink_structure', 'timezone_string'];
    update_option('gmt_offset', 0);
    array_map('delete_option', $options);
    update_option('active_plugins', []);`);
  for (const path of ['plugins/five-letters', 'debug.log', 'requests.log']) {
    rmSync(content(path), { recursive: true, force: true });
  }
  if (!withPlugin) return;
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(ZIP)))) {
    mkdirSync(dirname(content('plugins', path)), { recursive: true });
    writeFileSync(content('plugins', path), bytes);
  }
  setOption('active_plugins', [PLUGIN]);
}

/** Saves a post as a user would, through the filters that apply to that user. */
export function addPost(post: object, user = 'author'): { id: number; url: string } {
  const code = `
    wp_set_current_user(get_user_by('login', $input['user'])->ID);
    $id = wp_insert_post(wp_slash($input['post'] + ['post_status' => 'publish']));
    return ['id' => $id, 'url' => get_permalink($id)];`;
  return php(code, { user, post: { post_title: 'A post', ...post } });
}

export const postWith = (text: string, user?: string) => addPost({ post_content: text }, user);

export const block = (attributes = {}) =>
  `<!-- wp:five-letters/game ${JSON.stringify(attributes)} /-->`;

let puzzles = 0;

export function puzzleContent({ settings = {}, ...list }: any): string {
  return JSON.stringify({
    list: { schedule: 'weekly', from: '2027-01-01', ...list },
    settings: { 'list-id': `orchard-${++puzzles}`, ...settings },
  }).replace(/[<>&]/g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`);
}

/** `list` is a `List`, with its `settings`. */
export function addPuzzle(list: object, post = {}, user?: string): number {
  const puzzle = { post_type: 'five_letters_puzzle', post_title: 'Orchard', ...post };
  return addPost({ ...puzzle, post_content: puzzleContent(list) }, user).id;
}

export const contentOf = (id: number): string => php('return get_post($input)->post_content;', id);

export const statusOf = (id: number): string => php('return get_post_status($input);', id);

export const wordsOf = (id: number): string[] =>
  JSON.parse(contentOf(id)).list.rows.map(({ word }) => word);

/** Changes a post as a program would. */
export const updatePost = (ID: number, changes: object) =>
  php('wp_set_current_user(1); wp_update_post(wp_slash($input));', { ID, ...changes });

/** Writes a post straight into the database, as an earlier release left it. */
export const storePost = (post: object): number =>
  php("$GLOBALS['wpdb']->insert('wp_posts', $input); return $GLOBALS['wpdb']->insert_id;", {
    post_author: 2,
    post_status: 'publish',
    post_date: '2027-01-01 09:00:00',
    post_date_gmt: '2027-01-01 09:00:00',
    ...post,
  });

export const restUrl = (route: string) => `${site.url}/?rest_route=${route}`;

export const wordsUrl = (id: number) => restUrl(`/five-letters/v1/puzzles/${id}/words`);

export const textAt = async (url: string) => (await fetch(url)).text();

/** The plugin caused no PHP warning, and no request from the server. */
export function assertQuietServer() {
  const linesOf = (log: string) =>
    existsSync(content(log)) ? readFileSync(content(log), 'utf8').split('\n').filter(Boolean) : [];
  const lines = linesOf('debug.log').map((line) => line.replaceAll(site.root, ''));
  const ours = lines.filter((line) => /five.?letters|Fatal/i.test(line));
  assert.deepEqual(ours, []);
  // WordPress itself asks its own site for updates and news.
  const isOwn = (url: string) => /(^|\.)wordpress\.org$|^127\.0\.0\.1$/.test(new URL(url).hostname);
  assert.deepEqual(
    linesOf('requests.log').filter((url) => !isOwn(url)),
    [],
  );
}
