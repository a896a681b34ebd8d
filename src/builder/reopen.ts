// Makes a puzzle again from a snippet, a shortcode, an email or a link, of this release or another.
import { isoDate } from '../engine/calendar.js';
import { fold } from '../engine/fold.js';
import { languageOf } from '../languages/languages.js';
import { unveilRewards } from '../site/rewards.js';
import { webAddress } from '../site/site-settings.js';
import { COLOURS_PICKED } from './colours.js';
import { folderOf } from './design.js';
import type { Sentences } from './en.js';
import { fromHtml } from './markup.js';
import { fieldsFrom, newPuzzle, type Fields, type Puzzle } from './puzzle.js';
import { readPublished } from './read-list.js';
import { SENTENCES } from './sentences.js';
import { listWith } from '../lists/saved-file.js';

type Values = Partial<Record<string, string>>;

/** A list that names no first day starts on the games' first. */
const FIRST_DAY = isoDate(0);

/** The table's own header. Release 1.0.0 wrote none, and left a list unveiled unless asked. */
const UNVEILED_BY_CHOICE = /^word[,\n]/;

const ELEMENT = /<five-letters\b((?:[^>"']|"[^"]*"|'[^']*')*)>/i;
const SHORTCODE = /\[five-letters\b([^\]]*)\]/;
const ATTRIBUTE = /([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+)))?/g;
const SCRIPT = /src="([^"]*\/(?:five-letters|loader)\.js)"/;
const ADDRESS = /https?:\/\/[^\s"<>?]*\?[^\s"<>]+/g;

function attributesIn(text: string): Values {
  const values: Values = {};
  for (const [, name, ...forms] of text.matchAll(ATTRIBUTE)) {
    values[name.toLowerCase()] = fromHtml(forms.find((form) => form !== undefined) ?? '');
  }
  return values;
}

function fromElement(text: string): Values | undefined {
  const tag = ELEMENT.exec(text)?.[1];
  if (tag === undefined) return undefined;
  const values = attributesIn(tag);
  for (const [, name, colour] of (values.style ?? '').matchAll(/--(fl-[\w-]+):\s*(#\w+)/g)) {
    values[name] = colour;
  }
  const address = values.assets ?? fromHtml(SCRIPT.exec(text)?.[1] ?? '');
  return { ...values, address: folderOf(address), form: 'script' };
}

function fromShortcode(text: string): Values | undefined {
  const inside = SHORTCODE.exec(text)?.[1];
  return inside === undefined ? undefined : { ...attributesIn(inside), platform: 'wordpress' };
}

function fromLink(text: string, strings: Sentences): Values | undefined {
  const isMarkup = /<(iframe|a)\s/i.test(text);
  const urls = (text.match(ADDRESS) ?? []).map((link) =>
    webAddress(isMarkup ? fromHtml(link) : link.replaceAll('&amp;', '&')),
  );
  const isOurs = ({ pathname, searchParams }: URL): boolean =>
    /\/((index|embed)(\.html)?)?$/.test(pathname) &&
    ['lang', 'game', 'words', 'words-src'].some((name) => searchParams.has(name));
  const url = urls.find((each) => each && isOurs(each));
  if (!url) return undefined;
  const values = Object.fromEntries(url.searchParams);
  const [damaged] = unveilRewards(values);
  if (damaged) throw new Error(strings.damagedLink);
  return {
    ...values,
    address: new URL('.', url).href,
    form: /\/embed(\.html)?$/.test(url.pathname) ? 'iframe' : 'email',
    listens: text.includes('data-five-letters') ? 'on' : '',
  };
}

function colourFields(values: Values): Values {
  const colours: Values = {};
  for (const name of COLOURS_PICKED) {
    const digits = /^#?([\da-f]{6})$/i.exec(values[`fl-${name}`] ?? '')?.[1];
    if (digits) colours[name] = `#${digits.toLowerCase()}`;
  }
  return Object.keys(colours).length ? { ...colours, theme: 'own' } : {};
}

function targetFields({ target = '', lang }: Values): Values {
  const [, ...offered] = SENTENCES[languageOf(lang)].targets;
  const isOffered = ['', 'daily', ...offered].includes(target);
  return isOffered ? { target } : { target: 'other', 'own-target': target };
}

function sourceIn({ words, edition, ...values }: Values): string {
  if (words) return 'words';
  return values['words-src'] ? 'words-src' : (edition ?? '');
}

/**
 * Throws a sentence for the writer if the text holds no game. `usual` gives what the text does not.
 * A `words-src` list with no identifier gets none here, since that takes the file's first word.
 */
export function reopen(text: string, usual: Fields, today: number, strings: Sentences): Puzzle {
  const values = fromElement(text) ?? fromShortcode(text) ?? fromLink(text, strings);
  if (!values) throw new Error(strings.notOurs);
  const source = sourceIn(values);
  const fields = fieldsFrom({
    ...values,
    ...colourFields(values),
    ...targetFields(values),
    source,
    lang: languageOf(values.lang),
    address: values.address ?? usual.address,
    week: values.edition && values.from,
    count: values.count === undefined ? '' : 'on',
    veiled: UNVEILED_BY_CHOICE.test(values.words ?? '') ? '' : 'on',
  });
  const puzzle = newPuzzle({}, today);
  if (source !== 'words' && source !== 'words-src') {
    return { ...puzzle, fields: { ...fields, 'list-id': puzzle.fields['list-id'] } };
  }

  const rows = values.words ? readPublished(values.words, values.schedule, strings.table).rows : [];
  const hasNoClues = values.words && !rows.some(({ clue }) => clue);
  if (!values.clues && !hasNoClues) fields.clues = 'after';
  const list = listWith(rows, values as Record<string, string>, FIRST_DAY);
  fields['list-id'] ||= fold(list.rows[0]?.word ?? '');
  return { ...puzzle, fields, list };
}
