// A writer's own list: its title, its table, and what readers see round it.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { find } from '../../site/dom.js';
import { folderOf, sourceAddress } from '../design.js';
import { saveList } from '../downloads.js';
import { fault } from '../notes.js';
import { openSaved } from '../opening.js';
import { listPath } from '../puzzle.js';
import type { RowPreview } from '../../list-editor/list-table.js';
import { filledRows, type List } from '../../lists/model.js';
import type { SavedSettings } from '../../lists/saved-file.js';
import type { View } from '../view.js';
import { choiceField, noteLine, textField } from './fields.js';

function table({ desk, list }: View): TemplateResult {
  const { online, published } = desk;

  function onChange({ detail }: CustomEvent<{ list: List }>): void {
    const { schedule, from } = detail.list;
    desk.setList(online ? { ...desk.puzzle.list, schedule, from } : detail.list);
  }

  function onOpen(event: CustomEvent<{ list: List; settings: SavedSettings }>): void {
    event.preventDefault();
    void openSaved(desk, event.detail.list, event.detail.settings);
  }

  function onPreview({ detail }: CustomEvent<RowPreview>): void {
    desk.tell({ previewDate: detail.date, previewIssue: detail.issue });
    // Merely editing a future row must not turn the email into that row's.
    if (!detail.isAsked) return;
    desk.tell({ email: { row: detail.index }, copied: undefined });
    find('#game').scrollIntoView({ block: 'nearest' });
  }

  return html`<five-list-table
    lang=${document.documentElement.lang}
    .list=${live(list)}
    .published=${published}
    .givenFaults=${online?.faults}
    .readOnly=${!!online}
    @list-change=${onChange}
    @list-open=${onOpen}
    @row-preview=${onPreview}
  ></five-list-table>`;
}

function onlineFile(view: View): TemplateResult {
  const { desk, fields, list, strings } = view;

  function editHere(): void {
    const isOnSite = sourceAddress(fields) === `${folderOf(fields.address)}${listPath(fields)}`;
    desk.setList(list);
    desk.setFields({ source: 'words', hosted: isOnSite ? 'on' : '' });
  }

  // A copy would take the place of rows that were typed here earlier.
  const canCopy = list.rows.length > 0 && !filledRows(desk.puzzle.list).length;
  const copy = html`<button type="button" @click=${editHere}>${strings.editHere}</button>`;
  const onFinish = (): void => void desk.loadOnline(true);
  return html`<div>
    ${textField(view, 'words-src', strings.wordsSrc, { type: 'url', onFinish })}
    <div class="actions">
      <button type="button" @click=${() => desk.loadOnline(true)}>${strings.load}</button>
      ${canCopy ? copy : nothing}
    </div>
  </div>`;
}

function saving({ desk, list, strings }: View): TemplateResult {
  function save(): void {
    saveList(desk.puzzle, strings);
    desk.markPublished();
  }

  return html`<div>
    <div class="actions">
      <button type="button" ?disabled=${!filledRows(list).length} @click=${save}>
        ${strings.saveList}
      </button>
      <p class="hint">${desk.isStorageFailing ? nothing : strings.saveHint}</p>
    </div>
  </div>`;
}

export function listFields(view: View): TemplateResult {
  const { desk, strings } = view;
  const firstTime = html`<p class="hint">${strings.publishedBefore}</p>`;
  return html`
    <div>
      ${textField(view, 'name', strings.name, { maxLength: 80 })}
      ${desk.published ? nothing : firstTime}
      ${noteLine('storage', desk.isStorageFailing ? fault(strings.noStorage) : undefined)}
    </div>
    ${desk.online ? onlineFile(view) : nothing} ${keyed(desk.puzzle.key, table(view))}
    ${desk.online ? nothing : saving(view)}
    <details>
      <summary>${strings.rewards}</summary>
      ${choiceField(view, 'clues', strings.clues, Object.entries(strings.clueTimes))}
      ${textField(view, 'won-text', strings.wonText, { hint: strings.wonHint })}
      ${textField(view, 'won-link', strings.wonLink, { type: 'url' })}
      ${textField(view, 'home-url', strings.homeUrl, { type: 'url' })}
    </details>
  `;
}
