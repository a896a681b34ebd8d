// What is set once for a series: its ending, colours, language and rarer options.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { alphabetOf, WORD_LANGUAGES } from '../../languages/alphabets.js';
import { LIMITS } from '../../links/play.js';
import { valueOf, type Choices } from '../../list-editor/fields.js';
import { ask } from '../../list-editor/question.js';
import { linkOf } from '../../lists/check.js';
import { COLOURS_PICKED } from '../colours.js';
import { folderOf, gamesOf } from '../design.js';
import { READER_LANGUAGES } from '../invitation.js';
import { hasOwnWords, identityOf, memoize, type Fields } from '../puzzle.js';
import { OUR_WORDS } from '../words.js';
import { choiceField, hint, linkField, noteLine, textField, tickField } from './fields.js';
import type { Drawn, View } from './fields.js';

const OUR_LANGUAGES = Object.keys(OUR_WORDS);

/** Readers' results are kept by identifier and language, so changing either asks first. */
async function setIdentity({ state, strings }: View, changes: Partial<Fields>): Promise<void> {
  const { fields, past } = state.puzzle;
  const hasReaders = past.length > 0 || (fields.source === 'words' && !!state.publishedList);
  const isAnother = identityOf({ ...fields, ...changes }) !== identityOf(fields);
  const isAllowed = !hasReaders || !isAnother || (await ask(strings.identity));
  state.setFields(isAllowed ? changes : {});
}

export function endingPart(view: View): TemplateResult {
  const { fields } = view;
  const isIssue = fields.source === 'issue';
  // These come only with a row of the queue, and stay on show while they are being edited.
  const hasOwn = (name: 'message' | 'link'): boolean =>
    isIssue && (!!fields[name] || document.activeElement?.id === name);
  return html`${isIssue ? textField(view, 'definition', { maxLength: LIMITS.definition }) : nothing}
  ${textField(view, 'won-text', { maxLength: LIMITS['won-text'] })} ${linkField(view, 'won-link')}
  ${hasOwn('message') ? textField(view, 'message') : nothing}
  ${hasOwn('link') ? linkField(view, 'link') : nothing} ${linkField(view, 'home-url')}`;
}

export function coloursPart(view: View): TemplateResult {
  const { state, fields, notes, strings } = view;
  const swatches = COLOURS_PICKED.map(
    (name) =>
      html`<label>
        <input
          type="color"
          .value=${fields[name]}
          @input=${(event: Event) => state.setFields({ [name]: valueOf(event) })}
        />${strings.fields[name]}
      </label>`,
  );
  const own = html`<div>
    <div class="swatches">${swatches}</div>
    ${noteLine('paper', notes.paper)}
  </div>`;
  const themes: Choices = [['', strings.automatic], ...Object.entries(strings.themes)];
  return html`${choiceField(view, 'theme', themes)}
  ${fields.theme ? nothing : hint(strings.automaticHint)} ${fields.theme === 'own' ? own : nothing}`;
}

/** By name, with the chosen one among them. Those that this browser cannot name go last. */
function languageChoices(tags: string[], chosen: string, inLanguage: string): Choices {
  const names = new Intl.DisplayNames(inLanguage, { type: 'language' });
  const all = new Set([...tags, alphabetOf(chosen) ? chosen : tags[0]]);
  const choices: Choices = [...all].map((tag) => [tag, names.of(tag.replace('_', '-')) ?? tag]);
  const isUnnamed = ([tag, name]: Choices[number]): number => Number(tag === name);
  return choices.sort((a, b) => isUnnamed(a) - isUnnamed(b) || a[1].localeCompare(b[1]));
}

const gameLanguages = memoize(languageChoices);
const wordLanguages = memoize(languageChoices);

export function languagePart(view: View): TemplateResult {
  const { state, fields, strings } = view;
  const isOwn = hasOwnWords(fields);
  const choice = (name: 'lang' | 'word-lang', choices: Choices): TemplateResult =>
    choiceField(view, name, choices, (tag) => setIdentity(view, { [name]: tag }));
  const ofGame = gameLanguages(isOwn ? READER_LANGUAGES : OUR_LANGUAGES, fields.lang, state.lang);
  const ofWords = wordLanguages(WORD_LANGUAGES, fields['word-lang'], state.lang);
  const own = html`${choice('word-lang', [['', strings.sameLanguage], ...ofWords])}
  ${textField(view, 'alphabet', { maxLength: LIMITS.alphabet })}
  ${tickField(view, 'guesses', 'any')}`;
  return html`${choice('lang', ofGame)} ${isOwn ? own : nothing}`;
}

function zoneChoice(view: View): TemplateResult {
  const { fields, strings } = view;
  // A reopened snippet may name a zone that this browser lists under another name.
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), fields['time-zone']]);
  zones.delete('');
  const choices: Choices = [...zones].map((zone) => [zone, zone.replaceAll('_', ' ')]);
  return choiceField(view, 'time-zone', [['', strings.usualZone], ...choices]);
}

/** Counting a series' results, and where to read them, once there is a service. */
function counting(view: View): Drawn {
  const { state, fields, strings } = view;
  const tally = linkOf(fields.tally) ?? state.siteTally;
  const isOwn = hasOwnWords(fields);
  // The plugin has its own setting for the service, which this page cannot see.
  if (!tally && !fields.count && fields.platform !== 'wordpress') return nothing;
  const query = new URLSearchParams({ tally, lang: state.lang });
  if (isOwn) query.set('list', fields['list-id']);
  if (isOwn) query.set('name', fields.name);
  else query.set('game', gamesOf(fields)[0]);
  const address = `${folderOf(fields.address) ?? ''}results.html?${query}`;
  const link = html`<p><a href=${address} target="_blank">${strings.results}</a></p>`;
  const hasResults = tally && (fields.count || !isOwn);
  return html`${isOwn ? tickField(view, 'count') : nothing} ${hasResults ? link : nothing}`;
}

export function morePart(view: View): TemplateResult {
  const { fields, strings } = view;
  const onFinish = (id: string): unknown =>
    setIdentity(view, { 'list-id': id.trim() || fields['list-id'] });
  const ofAWriter = html`${choiceField(view, 'clues', Object.entries(strings.clueTimes))}
  ${textField(view, 'list-id', { maxLength: LIMITS['list-id'], onFinish })}`;
  const ofOurs = html`${textField(view, 'day', { type: 'date' })}
  ${tickField(view, 'mode', 'practice')}`;
  const zone = guard([fields['time-zone'], strings], () => zoneChoice(view));
  return html`${hasOwnWords(fields) ? ofAWriter : ofOurs}
  ${fields.source === 'issue' ? nothing : zone} ${linkField(view, 'share-url')}
  ${linkField(view, 'tally')} ${counting(view)} ${tickField(view, 'keys', 'focus')}`;
}
