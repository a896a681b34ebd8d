// What a writer pastes into a page: a link, a script, an iframe, a Ghost card or a shortcode.
import { attributeOf, ATTRIBUTES, PROPERTY_NAMES, type Attributes } from '../attributes.js';
import { isVeiled, veil } from '../engine/veil.js';
import { playCode } from '../links/play.js';
import { GAME_HEIGHT, toQuery } from '../links/parameters.js';
import { withAttributes, type Design } from './design.js';
import { invitationSentences, titleOf } from './invitation.js';
import { toHtml, withShortLines, type Markup } from './markup.js';

/**
 * The first height is for browsers without `svh`. The minimum is for a frame that grows to fit its
 * content, as an editor's preview does: there the screen's height starts at 0.
 */
const ROOM = `display:block;height:${GAME_HEIGHT}px;height:min(${GAME_HEIGHT}px,100svh);min-height:320px`;

const SECRETS = PROPERTY_NAMES.filter((name) => ATTRIBUTES[name].isSecret).map(attributeOf);

export const queryOf = ({ attributes }: Design): string =>
  attributes.word ? `play=${playCode(attributes)}` : `${toQuery(attributes)}`;

/** It names the folder, since a host that redirects `index.html` may drop the query. */
export const linkTo = (design: Design): string => `${design.address}?${queryOf(design)}`;

/** If a redirect drops the query, the fragment tells the page that a writer's puzzle was meant. */
export const embedLink = (design: Design): string =>
  `${design.address}embed.html?${queryOf(design)}${design.attributes.game ? '' : '#play'}`;

function veiledAttributes({ attributes }: Design): [string, string][] {
  return Object.entries(attributes).map(([name, value]) => {
    const needsVeil = SECRETS.includes(name) && !isVeiled(value);
    return [name, needsVeil ? veil(value) : value];
  });
}

function element(design: Design, own: Attributes, fallback: Markup): string {
  const pairs = veiledAttributes(design);
  const isColour = ([name]: [string, string]): boolean => name.startsWith('fl-');
  const colours = pairs.filter(isColour).map(([name, colour]) => `--${name}:${colour}`);
  const style = [own.style ?? [], colours].flat().join(';');
  const attributes = Object.fromEntries(pairs.filter((pair) => !isColour(pair)));
  const all = { ...attributes, assets: design.address, ...own, ...(style && { style }) };
  return toHtml(['five-letters', all, fallback]);
}

/** A deferred script would wait for the rest of the page, and for its other deferred scripts. */
const loader = ({ address }: Design, more: Attributes = {}): string =>
  toHtml(['script', { ...more, async: '', 'data-cfasync': 'false', src: `${address}loader.js` }]);

/** A link that holds a list also holds its future rows, so none is made by default. */
export const safeLink = (design: Design): string | undefined =>
  design.attributes.words ? design.attributes['home-url'] : linkTo(design);

/** `link` shows where the script does not run. */
export function scriptSnippet(design: Design, link = safeLink(design)): string {
  const { play, needsScript } = invitationSentences(design);
  const title = titleOf(design);
  const fallback: Markup = link ? ['a', { href: link }, play({ title })] : needsScript;
  return `${loader(design)}\n${element(design, { style: ROOM }, fallback)}`;
}

/**
 * One HTML card for the web and the email. The game takes the invitation's place on the web, and
 * Ghost leaves out of its emails whatever names a segment that no member is in.
 */
export function ghostSnippet(design: Design, invitation: Markup): string {
  const webOnly = { 'data-gh-segment': 'web' };
  const room = toHtml(['style', webOnly, `.five-letters-card{${ROOM}}`]);
  const game = element(design, { class: 'five-letters-card' }, invitation);
  return withShortLines([loader(design, webOnly), room, game].join('\n'));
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

export function iframeSnippet(design: Design, listens = false): string {
  const frame = toHtml([
    'iframe',
    {
      src: embedLink(design),
      title: titleOf(design),
      allow: 'clipboard-write; web-share',
      // For the platforms that strip `style`.
      width: '100%',
      height: `${GAME_HEIGHT}`,
      style: `${ROOM};border:0`,
      ...(listens && { 'data-five-letters': '' }),
    },
  ]);
  return listens ? `${frame}\n${LISTENER}` : frame;
}

/** For the WordPress plugin, which takes the community service from its own settings. */
export function shortcode(design: Design): string {
  // A bracket would end the shortcode, and WordPress reads a backslash as an escape.
  const escape = (text: string): string =>
    toHtml(text).replace(/[[\]\\]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const pairs = veiledAttributes(withAttributes(design, { tally: undefined }));
  return `[five-letters ${pairs.map(([name, value]) => `${name}="${escape(value)}"`).join(' ')}]`;
}
