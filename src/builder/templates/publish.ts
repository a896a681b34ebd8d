// The link, the one button that copies for the writer's platform, and the code behind its heading.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { button } from '../../list-editor/fields.js';
import { find, make } from '../../site/dom.js';
import { clashOf, numberOf, published, withNextIssue } from '../issues.js';
import { toHtml, toNode } from '../markup.js';
import { fact, fault, formFault } from '../notes.js';
import { copyOf, invitationFor, platformOf, PLATFORMS } from '../publishing.js';
import type { Copy, Form } from '../publishing.js';
import { choiceField, hint, linkField, noteLine, outcomeLine } from './fields.js';
import { holdsUnaddedWords, tickField, type Drawn, type View } from './fields.js';

/** A longer list is written into the boxes of code only while they are on show. */
const LONG_LIST = 200;

/** Says whether it worked. Only a copy event takes HTML in every browser, and on an http page. */
export function copyToClipboard({ text, html }: Copy): boolean {
  function onCopy(event: ClipboardEvent): void {
    event.preventDefault();
    event.clipboardData!.setData('text/plain', text);
    if (html) event.clipboardData!.setData('text/html', html);
  }
  // Safari sends the event only while something is selected.
  const selected = document.body.appendChild(make('span', { textContent: '\u00a0' }));
  getSelection()!.selectAllChildren(selected);
  addEventListener('copy', onCopy);
  const isDone = document.execCommand('copy');
  removeEventListener('copy', onCopy);
  selected.remove();
  return isDone;
}

export const isAsking = ({ state, puzzle }: View): boolean =>
  !!clashOf(puzzle) && state.passing.correcting !== numberOf(puzzle);

/** Why the puzzle cannot be published in any form, if it cannot. */
export function puzzleFault(view: View): string | undefined {
  const { fields, notes, strings } = view;
  if (fields.source === 'issue' && !fields.word.trim()) return strings.notes.noWord;
  if (fields.source === 'issue' && isAsking(view)) return strings.notes.unanswered;
  const [name, note] = Object.entries(notes).find(([, each]) => each?.kind === 'fault') ?? [];
  const label = strings.fields[name as keyof typeof strings.fields];
  return note && label ? strings.notes.seeField({ label, fault: note.text }) : note?.text;
}

/** Why there is nothing to copy. */
const blockerOf = (view: View, form: Form): string | undefined =>
  puzzleFault(view) ?? formFault(view.puzzle, form, view.strings);

function copy(view: View, form: Form, place: string): void {
  const { state, puzzle, strings } = view;
  if (puzzle.fields.source === 'words' && holdsUnaddedWords()) return;
  const blocker = blockerOf(view, form);
  if (blocker) return state.report(place, fault(blocker));
  if (!copyToClipboard(copyOf(puzzle, form))) return state.report(place, fault(strings.notCopied));
  state.markPublished();
  state.report(place, fact(strings.copied));
}

/** A text that the writer may also copy by hand. While there is none, it says why. */
function copyBox(view: View, form: Form, label: string, isWritten = true): TemplateResult {
  const blocker = blockerOf(view, form);
  const text = blocker || !isWritten ? '' : copyOf(view.puzzle, form).text;
  return html`<label for="${form}-code">${label}</label>
    <textarea
      id="${form}-code"
      rows=${form === 'link' ? 1 : 3}
      readonly
      placeholder=${blocker ?? nothing}
      .value=${text}
      @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
      @copy=${() => text && view.state.markPublished()}
    ></textarea>`;
}

function nextIssue({ state, puzzle }: View): void {
  const isCorrected = clashOf(puzzle) && state.passing.correcting === numberOf(puzzle);
  state.update(withNextIssue(isCorrected ? published(puzzle) : puzzle));
  state.tell({ correcting: undefined });
  find('#word').focus();
}

function steps({ fields, strings }: View): Drawn {
  const platform = platformOf(fields);
  if (platform === 'link') return nothing;
  const plugin = html`<a href="five-letters-wordpress.zip" download>${strings.downloadPlugin}</a>`;
  return html`<p class="hint">
    ${strings.steps[platform]} ${platform === 'wordpress' ? plugin : nothing}
  </p>`;
}

export function publishBox(view: View): TemplateResult {
  const { fields, notes, strings } = view;
  const isIssue = fields.source === 'issue';
  const form = PLATFORMS[platformOf(fields)];
  return html`<div class="stack" id="publish">
    <div>
      ${copyBox(view, 'link', isIssue ? strings.linkToIssue : strings.linkToPuzzle)}
      ${noteLine('link-code', notes.address)}
    </div>
    ${choiceField(view, 'platform', Object.entries(strings.platforms))}
    <div>
      <div class="actions">
        ${button(strings.copy[form], () => copy(view, form, 'copy'), 'main')}
        ${isIssue ? button(strings.nextIssue, () => nextIssue(view)) : nothing}
        ${outcomeLine(view, 'copy')}
      </div>
      ${steps(view)}
    </div>
    ${form === 'ghost' ? linkField(view, 'post-url') : nothing}
  </div>`;
}

export function invitationPart(view: View): TemplateResult {
  const { puzzle, fields, strings } = view;
  const blocker = blockerOf(view, 'card');
  const card = blocker ? '' : invitationFor(puzzle).card;
  const onCopy = (): void => copy(view, 'card', 'card');
  // It is inert, since a press on its button would leave the builder.
  return html`${hint(blocker ?? strings.invitationHint)}
    <div id="invitation" inert>${guard([toHtml(card)], () => toNode(card))}</div>
    ${fields.source === 'issue' ? tickField(view, 'last-answer') : nothing}
    <div class="actions">${button(strings.copy.card, onCopy)} ${outcomeLine(view, 'card')}</div>`;
}

export function codePart(view: View): TemplateResult {
  const { state, puzzle, fields, strings } = view;
  const isLong = fields.source === 'words' && puzzle.list.rows.length > LONG_LIST;
  const boxes = Object.entries(strings.code).map(
    ([form, label]) =>
      html`<div>${copyBox(view, form as Form, label, !isLong || !!state.passing.isCodeOpen)}</div>`,
  );
  return html`${boxes} ${tickField(view, 'listens')}`;
}
