// The email teaser: tables and inline styles, which mail programs keep, and the same as plain text.
import type { Palette } from '../site/parameters.js';
import { paletteOf, USUAL } from './colours.js';
import type { Design } from './design.js';
import type { Issue } from './issue.js';
import type { Markup } from './markup.js';
import { SENTENCES } from './sentences.js';
import { titleOf } from './snippets.js';

const SERIF = 'font-family:Georgia,serif';
const SANS = 'font-family:Arial,sans-serif';
const MARKS = ['green', 'yellow', 'grey', 'green', 'green'] as const;

/** The width in pixels that a row of tiles may take on a small phone. */
const ROW_WIDTH = 270;
const TILE = 44;
const GAP = 4;

/** Where a teaser leads: to an issue, to a date's puzzle, or with neither to today's. */
export interface Lead {
  link: string;
  issue?: Issue;
  day?: number;
}

export interface Teaser {
  markup: Markup;
  text: string;
}

const table = (attributes: Record<string, string>, ...rows: Markup[][]): Markup => [
  'table',
  { role: 'presentation', cellpadding: '0', cellspacing: '0', border: '0', ...attributes },
  ...rows.map((cells): Markup => ['tr', {}, ...cells]),
];

const row = (style: string, content: Markup): Markup[] => [
  ['td', { align: 'center', style }, content],
];

const tileRow = (cells: Markup[]): Markup =>
  table({ cellspacing: `${GAP}`, 'aria-hidden': 'true', style: 'border-collapse:separate' }, cells);

function markedTiles(word: string, palette: Palette): Markup {
  const cells = MARKS.map((mark, index): Markup => {
    const shape = `border-radius:${mark === 'yellow' ? 22 : 7}px`;
    const letter = `color:${palette[`on-${mark}`]};${SERIF};font-size:24px;font-weight:bold`;
    const size = { width: `${TILE}`, height: `${TILE}`, align: 'center' };
    return ['td', { ...size, bgcolor: palette[mark], style: `${shape};${letter}` }, word[index]];
  });
  return tileRow(cells);
}

function emptyTiles(count: number, palette: Palette): Markup {
  const side = `${Math.min(TILE, Math.floor(ROW_WIDTH / count) - GAP)}`;
  const style = `border:1px solid ${palette.line};border-radius:6px;font-size:1px`;
  // Some mail programs draw no border round a cell that holds nothing.
  const cell: Markup = ['td', { width: side, height: side, bgcolor: palette.key, style }, '\u00a0'];
  return tileRow(Array.from({ length: count }, () => cell));
}

function button(link: string, call: string, palette: Palette): Markup {
  const font = `${SANS};font-size:16px;font-weight:bold`;
  const style = `color:${palette.paper};${font};text-decoration:none`;
  const pill = {
    align: 'center',
    bgcolor: palette.ink,
    style: 'padding:13px 24px;border-radius:24px',
  };
  return table({}, [['td', pill, ['a', { href: link, style }, call]]]);
}

function callOf({ issue, day }: Lead, { lang }: Design): string {
  const strings = SENTENCES[lang].teaser;
  if (issue) return strings.playIssue(issue.number);
  return day === undefined ? strings.today : strings.dated(day);
}

export function teaserOf(design: Design, lead: Lead): Teaser {
  const { lang, game, attributes, colours } = design;
  const { link, issue } = lead;
  const strings = SENTENCES[lang].teaser;
  const usual = paletteOf(attributes.theme === 'dark' ? USUAL.dark : USUAL.light);
  const palette = { ...usual, ...colours };

  const title = titleOf(design);
  const dateline = issue && strings.dateline(issue.number, issue.letterCount);
  const pitch = issue?.clue ? strings.clue(issue.clue) : strings[game];
  const call = callOf(lead, design);
  const lastAnswer = issue?.lastAnswer && strings.lastAnswer(issue.lastAnswer);
  const tiles = issue
    ? emptyTiles(issue.letterCount, palette)
    : markedTiles(strings.tiles, palette);

  const heading = `color:${palette.ink};${SERIF};font-size:28px;font-weight:bold`;
  const body = `color:${palette.ink};${SANS};font-size:15px;line-height:22px`;
  const aside = `color:${palette.muted};${SANS};font-size:13px`;
  const rows = [row(`padding:24px 16px 10px;${heading}`, title)];
  if (dateline) rows.push(row(`padding:0 16px 10px;${aside}`, dateline));
  rows.push(row('padding:0 4px', tiles));
  rows.push(row(`padding:12px 16px 18px;${body}`, pitch));
  rows.push(row('padding:0 16px 26px', button(link, call, palette)));
  if (lastAnswer) rows.push(row(`padding:0 16px 22px;${aside}`, lastAnswer));

  const style = `max-width:420px;border:1px solid ${palette.grey};border-radius:14px`;
  const frame = { lang, align: 'center', width: '100%', bgcolor: palette.paper, style };
  const squares = issue && '⬜'.repeat(issue.letterCount);
  const lines = [title, dateline, squares, pitch, strings.before(call), link, lastAnswer];
  return { markup: table(frame, ...rows), text: lines.filter(Boolean).join('\n') };
}
