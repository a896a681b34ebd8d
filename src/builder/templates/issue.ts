// The issue on the screen, words to suggest for it, and the issues before it.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { LIMITS } from '../../links/play.js';
import { button, options } from '../../list-editor/fields.js';
import { ask } from '../../list-editor/question.js';
import { find } from '../../site/dom.js';
import { nextNumber, numberOf, putAway, renumbered, withIssue } from '../issues.js';
import { fact, fault } from '../notes.js';
import { backIssueLinks } from '../publishing.js';
import { alphabetIn, type PuzzleRow } from '../puzzle.js';
import { suggest } from '../words.js';
import { details, hint, outcomeLine, textField, type Drawn, type View } from './fields.js';
import { copyToClipboard, isAsking } from './publish.js';

/** The link waits for the answer, since readers may have the old word under this number. */
function question({ state, puzzle, strings }: View): TemplateResult {
  const number = numberOf(puzzle)!;
  const next = nextNumber(puzzle);

  function answer(isCorrection: boolean): void {
    if (isCorrection) state.tell({ correcting: number });
    else state.update(renumbered(puzzle));
    find('#clue').focus();
  }

  return html`<div class="question">
    <p role="alert">${strings.correctOrStart({ number, next })}</p>
    <div class="actions">
      ${button(strings.correct({ number }), () => answer(true))}
      ${button(strings.start({ next }), () => answer(false))}
    </div>
  </div>`;
}

export function issueFields(view: View): TemplateResult {
  return html`<div class="word-and-number" @focusout=${() => setTimeout(view.state.onChange)}>
      ${textField(view, 'word', { maxLength: LIMITS.word })}
      ${textField(view, 'issue', { mode: 'numeric' })}
    </div>
    ${isAsking(view) ? question(view) : nothing}
    ${textField(view, 'clue', { maxLength: LIMITS.clue })}`;
}

export function suggestionsPart({ state, puzzle, fields, strings }: View): Drawn {
  const alphabet = alphabetIn(fields);
  const words = state.ourWords[alphabet.lang];
  if (!words) return nothing;

  function draw(): void {
    const answers = words!.ANSWERS[find<HTMLSelectElement>('#kind').value];
    const taken = [...puzzle.past, ...puzzle.list.rows];
    state.tell({ suggestions: suggest(answers, taken, alphabet) });
  }

  function take(word: string, definition: string): void {
    state.setFields({ word, definition });
    find('#clue').focus();
  }

  const items = state.passing.suggestions?.map(
    ([word, meaning]) =>
      html`<li lang=${alphabet.lang}>${button(word, () => take(word, meaning))} ${meaning}</li>`,
  );
  const kinds = guard([strings], () => options(Object.entries(strings.kinds), 'answers-5'));
  const content = html`<div class="actions">
      <select id="kind" aria-label=${strings.kind} @change=${draw}>
        ${kinds}
      </select>
      <button type="button" @click=${draw}>${strings.suggest}</button>
    </div>
    <ul class="rows">
      ${items}
    </ul>`;
  return details('suggestions', strings.headings.suggestions, content);
}

function backIssueItem({ state, strings }: View, row: PuzzleRow): TemplateResult {
  const name = strings.back.number({ number: row.issue });

  function open(): void {
    state.update(withIssue(putAway(state.puzzle), row));
    find('#word').focus();
  }

  async function remove(): Promise<void> {
    const { removing } = strings.back;
    if (!(await ask({ ...removing, title: removing.title({ name }) }))) return;
    const past = state.puzzle.past.filter(({ issue }) => issue !== row.issue);
    state.update({ ...state.puzzle, past });
  }

  const remark = row.isHidden ? strings.back.hidden : row.isDraft && strings.back.draft;
  return html`<li>
    ${row.isHidden ? name : button(name, open)}
    <span><b>${row.isHidden ? nothing : row.word}</b> <i>${remark || nothing}</i></span>
    <button
      type="button"
      class="quiet"
      aria-label="${strings.back.remove}, ${name}"
      @click=${remove}
    >
      ${strings.back.remove}
    </button>
  </li>`;
}

export function backIssuesPart(view: View): TemplateResult {
  const { state, puzzle, strings } = view;

  function copy(): void {
    const links = backIssueLinks(puzzle);
    if (!links.text) return state.report('back', fault(strings.back.none));
    state.report('back', copyToClipboard(links) ? fact(strings.copied) : fault(strings.notCopied));
  }

  const items = (): unknown => puzzle.past.map((row) => backIssueItem(view, row)).reverse();
  const content = html`${hint(strings.back.hint)}
    <div class="actions">${button(strings.back.copy, copy)} ${outcomeLine(view, 'back')}</div>
    <ul class="rows">
      ${guard([puzzle.past, strings], items)}
    </ul>`;
  return details('back-issues', strings.headings.back, content);
}
