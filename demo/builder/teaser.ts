// The email teaser: tables and inline styles, which is what mail programs keep, and the same as plain text.
import { parseDate } from '../../src/engine/calendar.js';
import { isVeiled, veil } from '../../src/games/guess/list/veil.js';
import type { Palette } from '../common/parameters.js';
import { paletteOf, USUAL } from './colours.js';
import type { Design } from './design.js';
import type { Markup } from './markup.js';
import { SENTENCES } from './sentences.js';
import { linkTo, titleOf } from './snippets.js';

const SERIF = 'font-family:Georgia,serif';
const SANS = 'font-family:Arial,sans-serif';
const MARKS = ['green', 'yellow', 'grey', 'green', 'green'] as const;

const table = (attributes: Record<string, string>, ...rows: Markup[][]): Markup => [
  'table',
  { role: 'presentation', cellpadding: '0', cellspacing: '0', border: '0', ...attributes },
  ...rows.map((cells): Markup => ['tr', {}, ...cells]),
];

const row = (style: string, content: Markup): Markup[] => [
  ['td', { align: 'center', style }, content],
];

function tiles(word: string, palette: Palette): Markup {
  const cells = MARKS.map((mark, index): Markup => {
    const style = `border-radius:${mark === 'yellow' ? 22 : 7}px;color:${palette[`on-${mark}`]};${SERIF};font-size:24px;font-weight:bold`;
    return [
      'td',
      { width: '44', height: '44', align: 'center', bgcolor: palette[mark], style },
      word[index],
    ];
  });
  return table(
    { cellspacing: '4', 'aria-hidden': 'true', style: 'border-collapse:separate' },
    cells,
  );
}

export function teaserOf(design: Design): { markup: Markup; text: string; link: string } {
  const { lang, game, day, attributes, colours } = design;
  const strings = SENTENCES[lang].teaser;
  const palette = {
    ...paletteOf(attributes.theme === 'dark' ? USUAL.dark : USUAL.light),
    ...colours,
  };
  // Readers see this link, so it never shows a list's words.
  const words =
    attributes.words && !isVeiled(attributes.words) ? veil(attributes.words) : attributes.words;
  const chosen = Object.entries({ ...attributes, words, day }).filter(
    ([name, value]) => value && name !== 'mode',
  ) as [string, string][];
  const link = linkTo('index.html', { ...design, attributes: Object.fromEntries(chosen) });
  const title = titleOf(design);
  const dayNumber = parseDate(day ?? '');
  const call = dayNumber === undefined ? strings.today : strings.dated(dayNumber);

  const buttonStyle = `color:${palette.paper};${SANS};font-size:16px;font-weight:bold;text-decoration:none`;
  const button: Markup = ['a', { href: link, style: buttonStyle }, call];
  const pill: Markup = [
    'td',
    { align: 'center', bgcolor: palette.ink, style: 'padding:13px 24px;border-radius:24px' },
    button,
  ];
  const style = `max-width:420px;border:1px solid ${palette.grey};border-radius:14px`;
  const markup = table(
    { lang, align: 'center', width: '100%', bgcolor: palette.paper, style },
    row(
      `padding:24px 16px 10px;color:${palette.ink};${SERIF};font-size:28px;font-weight:bold`,
      title,
    ),
    row('padding:0 4px', tiles(strings.tiles, palette)),
    row(
      `padding:12px 16px 18px;color:${palette.ink};${SANS};font-size:15px;line-height:22px`,
      strings[game],
    ),
    row('padding:0 16px 26px', table({}, [pill])),
  );
  return { markup, link, text: [title, strings[game], strings.before(call), link].join('\n') };
}
