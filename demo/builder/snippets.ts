// What a publisher pastes into a page: a script snippet or an iframe snippet.
import { MANIFESTS } from '../../src/games/catalogue.js';
import { GAME_HEIGHT } from '../common/games.js';
import { isParameter } from '../common/parameters.js';
import type { Design } from './design.js';
import { toHtml } from './markup.js';
import { SENTENCES } from './sentences.js';

/** Common servers refuse a request line of more than 8 kB, and a link's address is sent again as the referrer. */
export const LONGEST_LINK = 4000;

const HEIGHT = `height:min(${GAME_HEIGHT}px,100svh)`;

/** The address of one of the site's pages with the design as its query. */
export function linkTo(page: string, { address, attributes, colours }: Design): string {
  const query = new URLSearchParams(
    Object.entries(attributes).filter(([name]) => name === 'lang' || isParameter(name)),
  );
  for (const [name, colour] of Object.entries(colours)) query.set(`fl-${name}`, colour.slice(1));
  return `${address}${page}?${query}`;
}

export const titleOf = ({ game, attributes }: Design): string =>
  attributes.name ?? MANIFESTS[game].title;

export function scriptSnippet(design: Design): string {
  const { address, attributes, colours, lang } = design;
  const style = [
    'display:block',
    HEIGHT,
    ...Object.entries(colours).map(([name, colour]) => `--fl-${name}:${colour}`),
  ].join(';');
  const link = linkTo('index.html', design);
  const { play, needsScript } = SENTENCES[lang].teaser;
  return [
    toHtml([
      'script',
      { type: 'module', 'data-cfasync': 'false', src: `${address}five-letters.js` },
    ]),
    toHtml([
      'five-letters',
      { ...attributes, style },
      link.length > LONGEST_LINK ? needsScript : ['a', { href: link }, play(titleOf(design))],
    ]),
  ].join('\n');
}

/** Finds its frame by the message's source, so it serves any number of them and can be pasted twice. */
const LISTENER = `<script>
addEventListener('message', ({ source, data }) => {
  const frame = [...document.querySelectorAll('iframe[data-five-letters]')].find((each) => each.contentWindow === source);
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
