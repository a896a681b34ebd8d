// Above the steps: the puzzles that are remembered, and reopening one from elsewhere.
import { html, nothing, type TemplateResult } from 'lit';
import { DEFAULT_GAME, MANIFESTS } from '../../games/catalogue.js';
import { find } from '../../site/dom.js';
import { gameOf } from '../design.js';
import { openText } from '../opening.js';
import { hasList, hasWords, type Puzzle } from '../puzzle.js';
import { filledRows } from '../../lists/model.js';
import { ask } from '../../list-editor/question.js';
import { selectField } from '../../list-editor/select-field.js';
import type { View } from '../view.js';
import { noteLine } from './fields.js';

function labelOf({ fields, list }: Puzzle, { strings }: View): string {
  if (!hasList(fields)) return MANIFESTS[gameOf(fields)].title;
  const title = fields.name.trim() || strings.untitled;
  const count = filledRows(list).length;
  return count ? strings.withCount(title, count) : title;
}

async function forget(view: View): Promise<void> {
  const { desk, strings } = view;
  const title = strings.forgetting.title(labelOf(desk.puzzle, view));
  if (await ask({ ...strings.forgetting, title })) desk.forget();
}

function puzzleChoice(view: View): TemplateResult {
  const { desk, strings } = view;
  const puzzles = desk.puzzles.sort((a, b) => a.key.localeCompare(b.key));
  return html`<div class="puzzles">
    ${selectField({
      id: 'puzzle',
      label: strings.puzzles,
      choices: puzzles.map((puzzle) => [puzzle.key, labelOf(puzzle, view)]),
      chosen: desk.puzzle.key,
      onChange: (key) => desk.open(puzzles.find((puzzle) => puzzle.key === key)!),
    })}
    <button type="button" @click=${() => desk.startAnother()}>${strings.newPuzzle}</button>
    <button type="button" @click=${() => forget(view)}>${strings.forget}</button>
  </div>`;
}

function reopening({ desk, strings }: View): TemplateResult {
  // The table reads files, and it is on show only for a list of the writer's own.
  async function chooseFile(): Promise<void> {
    if (hasWords(desk.puzzle)) desk.startAnother();
    else desk.setFields({ game: DEFAULT_GAME, source: 'words' });
    await document.querySelector('five-list-table')!.chooseFile();
  }

  return html`<details id="reopen">
    <summary>${strings.reopen}</summary>
    <div>
      <label for="reopen-text">${strings.reopenText}</label>
      <textarea id="reopen-text" rows="3" spellcheck="false" autocapitalize="none"></textarea>
      <div class="actions">
        <button
          type="button"
          @click=${() => openText(desk, find<HTMLTextAreaElement>('#reopen-text').value)}
        >
          ${strings.reopenButton}
        </button>
        <button type="button" @click=${chooseFile}>${strings.reopenFile}</button>
      </div>
    </div>
  </details>`;
}

export function shelfBar(view: View): TemplateResult {
  const { desk } = view;
  const hasChoice = desk.puzzles.length > 1 || hasList(view.fields) || hasWords(desk.puzzle);
  return html`<div id="shelf">
    ${hasChoice ? puzzleChoice(view) : nothing} ${reopening(view)}
    ${noteLine('reopen', desk.passing.reopenNote)}
  </div>`;
}
