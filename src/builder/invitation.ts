// The invitation that stands for the game in an email: as a card, as paragraphs and as plain text.
import { seriesTitle } from '../engine/issue.js';
import { DEFAULT_GAME, gameNamed, MANIFESTS, type GameName } from '../games/catalogue.js';
import { SENTENCES, type Sentences } from '../generated/sentences/invitation.js';
import type { Answer } from '../languages/letters.js';
import { COLOURS, type Palette } from '../links/parameters.js';
import { paletteOf, USUAL } from './colours.js';
import type { Design } from './design.js';
import type { Markup } from './markup.js';

const SERIF = 'font-family:Georgia,serif';
const SANS = 'font-family:Arial,sans-serif';

/** The width in pixels that a row of tiles may take on a small phone. */
const ROW_WIDTH = 270;
const TILE = 44;
const GAP = 4;

export interface Invitation {
  /** Tables and inline styles, which mail programs keep. */
  card: Markup;
  /** For an editor that keeps only paragraphs and links. */
  paragraphs: Markup;
  text: string;
}

interface Details {
  link: string;
  /** The issue's word, for the shape of its tiles. */
  shape?: Answer;
  lastAnswer?: string;
}

export const READER_LANGUAGES = Object.keys(SENTENCES);

const languageOf = ({ attributes }: Design): string =>
  READER_LANGUAGES.find((lang) => lang === attributes.lang) ?? 'en';

export const invitationSentences = (design: Design): Sentences =>
  SENTENCES[languageOf(design) as keyof typeof SENTENCES];

const gameOf = ({ attributes }: Design): GameName => gameNamed(attributes.game) ?? DEFAULT_GAME;

export const titleOf = (design: Design): string =>
  seriesTitle(design.attributes.name) || MANIFESTS[gameOf(design)].title;

export const pitchOf = (design: Design): string =>
  invitationSentences(design)[design.attributes.games ? 'games' : gameOf(design)];

export function paletteFor({ attributes }: Design): Palette {
  const palette = paletteOf(attributes.theme === 'dark' ? USUAL.dark : USUAL.light);
  for (const name of COLOURS) palette[name] = attributes[`fl-${name}`] ?? palette[name];
  return palette;
}

/** Ghost gives every table the whole width, unless its own style says otherwise. */
function table(attributes: Record<string, string>, style: string, ...rows: Markup[][]): Markup {
  const plain = { role: 'presentation', cellpadding: '0', cellspacing: '0', border: '0' };
  const centred = `${style};margin:0 auto;border-collapse:separate`;
  const lines = rows.map((cells): Markup => ['tr', {}, ...cells]);
  return ['table', { ...plain, align: 'center', ...attributes, style: centred }, ...lines];
}

function tiles({ answer, gaps }: Answer, palette: Palette): Markup {
  const side = `${Math.min(TILE, Math.floor(ROW_WIDTH / (answer.length + 1)) - GAP)}`;
  const size = `width:${side}px;height:${side}px;padding:0;font-size:1px`;
  const style = `${size};border:1px solid ${palette.line};border-radius:6px`;
  // Some mail programs draw no border round a cell that holds nothing.
  const tile: Markup = ['td', { width: side, height: side, bgcolor: palette.key, style }, '\u00a0'];
  const space: Markup = ['td', { width: '6', style: 'padding:0;font-size:1px' }, '\u00a0'];
  const cells = [...answer].flatMap((_, index) => (index && gaps[index] ? [space, tile] : [tile]));
  const spacing = `width:auto;border-spacing:${GAP}px`;
  return table({ cellspacing: `${GAP}`, 'aria-hidden': 'true' }, spacing, cells);
}

/** All of it is the link. Outlook ignores a link's padding, and gets a border in its place. */
function button(link: string, call: string, palette: Palette): Markup {
  const style = [
    `display:inline-block;background-color:${palette.green};color:${palette['on-green']}`,
    `padding:12px 24px;border-radius:24px;mso-border-alt:12px solid ${palette.green}`,
    `${SANS};font-size:16px;line-height:22px;font-weight:bold;text-decoration:none`,
  ];
  return ['a', { href: link, style: style.join(';') }, call];
}

function callOf(design: Design): string {
  const strings = invitationSentences(design);
  const { issue, word, schedule = 'daily', edition, day, mode } = design.attributes;
  if (issue) return strings.playIssue({ number: issue });
  const isDaily = !word && schedule === 'daily' && edition !== 'weekend' && !day && !mode;
  return isDaily ? strings.playToday : strings.play({ title: titleOf(design) });
}

export function invitationOf(design: Design, { link, shape, lastAnswer }: Details): Invitation {
  const strings = invitationSentences(design);
  const { issue, clue, clues } = design.attributes;
  const palette = paletteFor(design);
  const title = titleOf(design);
  const size = shape && strings.letters({ count: shape.answer.length });
  const dateline = [issue && strings.number({ number: issue }), size].filter(Boolean).join(' · ');
  const pitch = clue && !clues ? strings.clue({ clue }) : pitchOf(design);
  const call = callOf(design);
  const last = lastAnswer ? strings.lastAnswer({ word: lastAnswer }) : '';

  // A mail program in dark mode changes a text and its ground together only if one style has both.
  const row = (content: Markup | undefined, colour: string, own: string): Markup[][] => {
    const colours = `color:${colour};background-color:${palette.paper}`;
    const style = `${colours};${own};border:0;text-align:center;white-space:normal`;
    return content ? [[['td', { align: 'center', style }, content]]] : [];
  };
  const aside = `padding:0 8px 10px;${SANS};font-size:13px`;
  const rows = [
    ...row(title, palette.ink, `padding:12px 8px 10px;${SERIF};font-size:28px;font-weight:bold`),
    ...row(dateline, palette.muted, aside),
    ...row(shape && tiles(shape, palette), palette.ink, 'padding:0'),
    ...row(pitch, palette.ink, `padding:12px 8px 18px;${SANS};font-size:15px;line-height:22px`),
    ...row(button(link, call, palette), palette.ink, 'padding:0 8px 14px'),
    ...row(last, palette.muted, aside),
  ];
  const frame = `width:100%;max-width:420px;padding:10px 4px;background-color:${palette.paper}`;
  const edge = `border:1px solid ${palette.line};border-radius:14px`;
  const outer = { lang: languageOf(design), width: '100%', bgcolor: palette.paper };

  const squares = [...(shape?.answer ?? '')].map((_, at) => (at && shape!.gaps[at] ? ' ⬜' : '⬜'));
  const lines = [dateline, squares.join(''), pitch].filter(Boolean);
  const texts: Markup[] = [['strong', {}, title], ...lines, ['a', { href: link }, call], last];
  return {
    card: table(outer, `${frame};${edge}`, ...rows),
    paragraphs: ['div', {}, ...texts.filter(Boolean).map((text): Markup => ['p', {}, text])],
    text: [title, ...lines, call, link, last].filter(Boolean).join('\n'),
  };
}
