// The options that few writers need.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { isWebLink } from '../../lists/word.js';
import { today } from '../desk.js';
import { platformOf } from '../platforms.js';
import { hasList, type Fields } from '../puzzle.js';
import { daysAtRisk, nameDays } from '../../list-editor/guard.js';
import { newList } from '../../lists/model.js';
import { ask } from '../../list-editor/question.js';
import { valueOf, type Choices } from '../../list-editor/select-field.js';
import type { View } from '../view.js';
import { choiceField, textField, tickField, type Drawn } from './fields.js';

/** Readers' results are kept by identifier and language, so changing either asks first. */
export async function setIdentity(view: View, changes: Partial<Fields>): Promise<void> {
  const { desk, fields, strings } = view;
  const days = hasList(fields) ? daysAtRisk(desk.published, newList(today())) : [];
  const items = nameDays(days, strings.table);
  const isAllowed = !days.length || (await ask({ ...strings.identity, items }));
  desk.setFields(isAllowed ? changes : {});
}

function identifier(view: View): TemplateResult {
  const { desk, fields, strings } = view;

  function onChange(event: Event): void {
    const id = valueOf(event).trim();
    if (id && id !== fields['list-id']) void setIdentity(view, { 'list-id': id });
    else desk.tell({});
  }

  return html`<div>
    <label for="list-id">${strings.listId}</label>
    <input
      id="list-id"
      name="list-id"
      maxlength="80"
      autocapitalize="none"
      aria-describedby="list-id-hint"
      .value=${live(fields['list-id'])}
      @change=${onChange}
    />
    <p id="list-id-hint" class="hint">${strings.listIdHint}</p>
  </div>`;
}

function zoneChoice(view: View): TemplateResult {
  const { fields, strings } = view;
  // A reopened snippet may name a zone that this browser lists under another name.
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), fields['time-zone']]);
  zones.delete('');
  const choices: Choices = [...zones].map((zone) => [zone, zone.replaceAll('_', ' ')]);
  return choiceField(view, 'time-zone', strings.timeZone, [['', strings.usualZone], ...choices]);
}

/** Counting a list's results, and where to read them, once there is a service. */
function community(view: View): Drawn {
  const { desk, fields, strings, design } = view;
  const service = fields.tally.trim() || desk.site?.tally || '';
  // The plugin has its own setting for the service, which this page cannot see.
  const mayCount = isWebLink(service) || fields.count || platformOf(fields) === 'wordpress';
  const hasResults = isWebLink(service) && (fields.count || !hasList(fields));
  if (!mayCount) return nothing;
  const query = new URLSearchParams({ tally: service, lang: design.lang });
  if (hasList(fields)) query.set('list', fields['list-id']);
  else query.set('game', design.game);
  const link = html`<p>
    <a href="${design.address}results.html?${query}" target="_blank">${strings.results}</a>
  </p>`;
  return html`<div>
    ${hasList(fields) ? tickField(view, 'count', strings.count) : nothing}
    ${hasResults ? link : nothing}
  </div>`;
}

export function moreOptions(view: View): TemplateResult {
  const { fields, strings } = view;
  return html`<details id="more">
    <summary>${strings.more}</summary>
    ${guard([fields['time-zone'], strings], () => zoneChoice(view))}
    ${textField(view, 'share-url', strings.shareUrl, { type: 'url' })}
    ${textField(view, 'tally', strings.tally, { type: 'url' })} ${community(view)}
    ${hasList(fields) ? identifier(view) : nothing}
    <div>
      ${tickField(view, 'mode', strings.practice, { value: 'practice' })}
      ${tickField(view, 'keys', strings.keys, { value: 'focus' })}
    </div>
  </details>`;
}
