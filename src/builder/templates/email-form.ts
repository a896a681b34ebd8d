// The email: which issue or date it is for, how it looks, and its text to copy.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { isoDate } from '../../engine/calendar.js';
import { copyFormatted } from '../copy.js';
import { today } from '../desk.js';
import {
  chosenRow,
  hasIssues,
  leadOf,
  mayLeadToPost,
  timingWarning,
  type EmailChoice,
} from '../email.js';
import { issueDays } from '../issue.js';
import { toHtml, toNode } from '../markup.js';
import { hasList } from '../puzzle.js';
import { dateField } from '../../list-editor/date-field.js';
import { isPlayable } from '../../list-editor/faults.js';
import { numberOf } from '../../lists/model.js';
import { selectField, type Choices } from '../../list-editor/select-field.js';
import { teaserOf, type Teaser } from '../teaser.js';
import type { View } from '../view.js';
import { codeBox, copyButton } from './code-box.js';
import { textField, tick, tickField, type Drawn } from './fields.js';

const choose = ({ desk }: View, email: EmailChoice): void =>
  desk.tell({ email, copied: undefined });

function issueChoice(view: View, chosen: number | 'any'): TemplateResult {
  const { list, strings } = view;
  const issues: Choices = issueDays(list, today()).flatMap((day, index): Choices => {
    const isOffered = index === chosen || isPlayable(list.rows[index].word);
    if (day === undefined || !isOffered) return [];
    return [[`${index}`, strings.issueOption(numberOf(list, index), day)]];
  });
  return selectField({
    id: 'issue',
    label: strings.issue,
    choices: [...issues, ['any', strings.anyIssue]],
    chosen: `${chosen}`,
    onChange: (row) => choose(view, { row: row === 'any' ? row : Number(row) }),
  });
}

function aboutIssue(view: View, index: number): TemplateResult {
  const { list, strings } = view;
  const warning = timingWarning(list, { index, today: today() }, strings);
  return html`<p class="hint">${strings.issueHint}</p>
    ${warning ? html`<p class="note warning">${warning}</p>` : nothing}
    ${tickField(view, 'last-answer', strings.lastAnswer)}`;
}

function issueFields(view: View): TemplateResult {
  const { desk, list, strings } = view;
  const chosen = chosenRow(list, desk.passing.email, today());
  const aboutAny = html`<p class="hint">${strings.anyIssueHint}</p>`;
  return html`<div>
    ${guard([list, chosen, strings], () => issueChoice(view, chosen))}
    ${chosen === 'any' ? aboutAny : aboutIssue(view, chosen)}
  </div>`;
}

function dateFields(view: View): TemplateResult {
  const { desk, strings } = view;
  const { date } = desk.passing.email;
  const field = html`<label for="day">${strings.day}</label>
    ${dateField({ id: 'day', value: date ?? '', onChange: (day) => choose(view, { date: day }) })}`;
  return html`<div>
    ${tick({
      name: 'dated',
      label: strings.dated,
      hint: strings.datedHint,
      isOn: date !== undefined,
      onChange: (isOn) => choose(view, isOn ? { date: isoDate(today()) } : {}),
    })}
    ${date === undefined ? nothing : field}
  </div>`;
}

function choiceFields(view: View): Drawn {
  if (hasIssues(view.fields, view.list)) return issueFields(view);
  return hasList(view.fields) ? nothing : dateFields(view);
}

function picture({ markup }: Teaser): Node {
  const node = toNode(markup) as Element;
  node.querySelector('a')!.target = '_blank';
  return node;
}

function formatted(view: View, teaser?: Teaser): TemplateResult {
  const { strings } = view;
  const code = teaser ? toHtml(teaser.markup) : '';
  const box = { id: 'email-code', name: strings.emailCode, button: strings.copyHtml };
  return html`<div>
      <div id="teaser">${guard([code], () => (teaser ? picture(teaser) : nothing))}</div>
      ${copyButton(view, {
        id: 'teaser',
        label: strings.copyFormatted,
        isOff: !teaser,
        copy: () => copyFormatted(code, teaser!.text),
      })}
    </div>
    ${codeBox(view, { ...box, code })}`;
}

/** With `isPlain`, only the plain text, for a platform that takes no HTML. */
export function emailForm(view: View, isPlain: boolean): TemplateResult {
  const { desk, design, fields, list, strings, blocker } = view;
  const context = { design, fields, list, choice: desk.passing.email, today: today() };
  const outcome = blocker ? undefined : leadOf(context, strings);
  const lead = typeof outcome === 'string' ? undefined : outcome;
  const teaser = lead && teaserOf(design, lead);
  const refusal = html`<p class="note fault" role="alert">${outcome}</p>`;
  const post = textField(view, 'post-url', strings.postUrl, {
    type: 'url',
    hint: strings.postHint,
  });
  const box = { id: 'text-code', name: strings.textCode, button: strings.copyText };
  return html`
    ${choiceFields(view)} ${mayLeadToPost(fields) ? post : nothing}
    ${typeof outcome === 'string' ? refusal : nothing}
    ${isPlain ? nothing : formatted(view, teaser)}
    ${codeBox(view, { ...box, code: teaser?.text ?? '' })}
  `;
}
