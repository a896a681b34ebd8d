// What a publisher pastes into a page: a script snippet, an iframe snippet or a shortcode.
import { MANIFESTS } from '../games/catalogue.js';
import { isVeiled, veil } from '../engine/veil.js';
import { GAME_HEIGHT } from '../site/games.js';
import { isParameter } from '../site/parameters.js';
import { veilRewards } from '../site/rewards.js';
import { withAttributes, type Design } from './design.js';
import { toHtml, type Markup } from './markup.js';
import { SENTENCES } from './sentences.js';

/** Common servers refuse a request of more than 8 kB, and a link is sent again as the referrer. */
export const LONGEST_LINK = 4000;

/**
 * The first height is for browsers without `svh`. The minimum is for a frame that grows to fit its
 * content, as an editor's preview does: there the screen's height starts at 0.
 */
const HEIGHT = `height:${GAME_HEIGHT}px;height:min(${GAME_HEIGHT}px,100svh);min-height:320px`;

/** The address of one of the site's pages with the design as its query. */
export function linkTo(page: string, { address, game, attributes, colours }: Design): string {
  const query = new URLSearchParams(
    Object.entries(attributes).filter(([name]) => name === 'lang' || isParameter(name)),
  );
  veilRewards(query);
  // A link that chooses nothing would open the puzzle that the site's own settings name.
  if (!['words', 'words-src', 'edition'].some((name) => query.has(name))) query.set('game', game);
  for (const [name, colour] of Object.entries(colours)) query.set(`fl-${name}`, colour.slice(1));
  return `${address}${page}?${query}`;
}

/** A link that readers can see, so its words are veiled even if the snippet's are not. */
export function readerLink(page: string, design: Design): string {
  const { words } = design.attributes;
  const needsVeil = words && !isVeiled(words);
  return linkTo(page, needsVeil ? withAttributes(design, { words: veil(words) }) : design);
}

export const titleOf = ({ game, attributes }: Design): string =>
  attributes.name ?? MANIFESTS[game].title;

export function scriptSnippet(design: Design): string {
  const { address, attributes, colours, lang } = design;
  const properties = Object.entries(colours).map(([name, colour]) => `--fl-${name}:${colour}`);
  const style = ['display:block', HEIGHT, ...properties].join(';');
  const link = readerLink('index.html', design);
  const { play, needsScript } = SENTENCES[lang].teaser;
  const fallback: Markup =
    link.length > LONGEST_LINK ? needsScript : ['a', { href: link }, play(titleOf(design))];
  return [
    toHtml(['script', { defer: '', 'data-cfasync': 'false', src: `${address}loader.js` }]),
    toHtml(['five-letters', { ...attributes, assets: address, style }, fallback]),
  ].join('\n');
}

/** Finds its frame by the message's source, so it serves any number and can be pasted twice. */
const LISTENER = `<script>
addEventListener('message', ({ source, data }) => {
  const frames = [...document.querySelectorAll('iframe[data-five-letters]')];
  const frame = frames.find((each) => each.contentWindow === source);
  if (!frame || data?.source !== 'five-letters') return;
  if (data.type === 'resize') frame.style.height = 'min(' + data.height + 'px,100svh)';
  else frame.dispatchEvent(new CustomEvent(data.type, { bubbles: true, detail: data }));
});
</script>`;

export function iframeSnippet(design: Design, listens: boolean): string {
  const frame = toHtml([
    'iframe',
    {
      src: linkTo('embed.html', design),
      title: titleOf(design),
      allow: 'clipboard-write; web-share',
      // For the platforms that strip `style`.
      width: '100%',
      height: `${GAME_HEIGHT}`,
      style: `display:block;${HEIGHT};border:0`,
      ...(listens && { 'data-five-letters': '' }),
    },
  ]);
  return listens ? `${frame}\n${LISTENER}` : frame;
}

/** For the WordPress plugin, which takes the community service from its own settings. */
export function shortcode(design: Design): string {
  const { attributes, colours } = withAttributes(design, { tally: undefined });
  const named = Object.entries(colours).map(([name, colour]) => [`fl-${name}`, colour]);
  // A bracket would end the shortcode, and WordPress reads a backslash as an escape.
  const escape = (text: string): string =>
    toHtml(text).replace(/[[\]\\]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const pairs = [...Object.entries(attributes), ...named].map(
    ([name, value]) => `${name}="${escape(value)}"`,
  );
  return `[five-letters ${pairs.join(' ')}]`;
}
