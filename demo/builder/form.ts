// The builder's form: which fields are on show, what they hold, and the notes beside them.
import { dayAt, isoDate } from '../../src/engine/calendar.js';
import { LANGUAGES, type Lang } from '../../src/locales/languages.js';
import { find } from '../common/dom.js';
import { LANGUAGE_NAMES } from '../common/language.js';
import { webAddress } from '../common/site-settings.js';
import { USUAL } from './colours.js';
import type { Fields, Note } from './design.js';
import type { Sentences } from './en.js';
import { SENTENCES } from './sentences.js';

export const form = find<HTMLFormElement>('form');

export const field = <Field extends Element = HTMLInputElement>(name: string): Field =>
  find<Field>(`form [name="${name}"]`);

export function fillIn(lang: Lang): void {
  field('lang').append(
    ...LANGUAGES.map((each) =>
      Object.assign(new Option(LANGUAGE_NAMES[each], each), { lang: each }),
    ),
  );
  field('time-zone').append(
    ...Intl.supportedValuesOf('timeZone').map(
      (zone) => new Option(zone.replaceAll('_', ' '), zone),
    ),
  );
  const today = isoDate(dayAt(Date.now()));
  const values = {
    address: webAddress('.', location.href)?.href ?? '',
    from: today,
    day: today,
    preview: today,
    ...USUAL.light,
  };
  for (const [name, value] of Object.entries(values)) field(name).defaultValue = value;
  field('lang').value = lang;
}

/** The targets are words of the game's language. The place chosen among them stays. */
export function listTargets(strings: Sentences): void {
  const select = field<HTMLSelectElement>('target');
  const place = Math.max(select.selectedIndex, 0);
  const [usual, ...neutral] = SENTENCES[field('lang').value as Lang].targets;
  const options = neutral.map((word) => new Option(word.toUpperCase(), word));
  select.replaceChildren(
    new Option(strings.usualTarget(usual.toUpperCase()), ''),
    ...options,
    new Option(strings.otherTarget, 'other'),
  );
  select.selectedIndex = place;
}

/** `data-when="source words words-src"` shows a part while that field has one of those values. A hidden field counts for nothing. */
export function readFields(): Fields {
  const fields: Fields = {};
  for (const element of form.querySelectorAll<HTMLInputElement>('[data-when], [name]')) {
    const [name, ...values] = element.dataset.when?.split(' ') ?? [];
    const isOff = ['radio', 'checkbox'].includes(element.type) && !element.checked;
    if (name) element.hidden = !values.includes(fields[name]!);
    else if (!isOff && !element.closest('[hidden]')) fields[element.name] = element.value;
  }
  return fields;
}

/** Each `#<field>-note` is a live region, so it is written to only when it changes. */
export function showNotes(notes: Partial<Record<string, Note>>): void {
  for (const element of form.querySelectorAll('[id$="-note"]')) {
    const name = element.id.replace(/-note$/, '');
    const { kind = '', text = '' } = notes[name] ?? {};
    element.className = `note ${kind}`;
    if (element.textContent !== text) element.textContent = text;
    field(name).setAttribute('aria-invalid', `${kind === 'fault'}`);
  }
}
