// The puzzle screen: the builder's table, tied to WordPress's own form, and a preview.
import { __ } from '@wordpress/i18n';
import { toCsv } from '../../lists/write.js';
import { newListId } from '../../list-editor/list-id.js';
import { ListTable, type RowPreview } from '../../list-editor/list-table.js';
import {
  filledRows,
  hasFirstDay,
  newList,
  nextOpening,
  numberOf,
  rowOn,
  type List,
} from '../../lists/model.js';
import { dayAt, isoDate } from '../../engine/calendar.js';
import { boardPage, showBoard } from '../common/board.js';
import { site } from '../common/site.js';
import { field, form, readSettings, takeSettings } from './form.js';
import { guardForm } from './saving.js';
import { fromStored, toStored, type StoredList } from './stored-list.js';

/** The preview waits this long, in milliseconds, for typing to pause. */
const PAUSE = 300;

const holder = document.querySelector<HTMLElement>('#five-letters-table')!;
const secrecy = document.querySelector<HTMLElement>('#five-letters-secrecy')!;
const refusal = document.querySelector<HTMLElement>('#five-letters-refusal')!;
const frame = document.querySelector<HTMLIFrameElement>('#five-letters-board')!;
const isPublished = holder.dataset.status === 'publish';
const table = new ListTable();

/** The row that the writer chose to try. */
let chosenRow: number | undefined;
let previewTimer: number | undefined;

const today = (): number => dayAt(Date.now());

function firstList(): List {
  const stored: StoredList = JSON.parse(field('list').value);
  return stored.schedule ? fromStored(stored) : { ...newList(today()), schedule: 'weekly' };
}

function drawPreview(): void {
  clearTimeout(previewTimer);
  const { list } = table;
  const { length } = filledRows(list);
  frame.hidden = !length;
  if (!length) return;
  const index = Math.min(chosenRow ?? Math.max(rowOn(list, today()), 0), length - 1);
  const opens = nextOpening(list, index, today());
  const attributes = {
    ...readSettings(),
    words: toCsv(list),
    schedule: list.schedule,
    from: hasFirstDay(list) ? list.from : '',
    'first-issue': `${list.firstIssue ?? 1}`,
    day: list.schedule === 'daily' ? '' : `${numberOf(list, index)}`,
  };
  showBoard(frame, { attributes, date: opens === undefined ? undefined : isoDate(opens) });
}

function drawPreviewSoon(): void {
  clearTimeout(previewTimer);
  previewTimer = window.setTimeout(drawPreview, PAUSE);
}

function listChanged(): void {
  field('list').value = JSON.stringify(toStored(table.list));
  refusal.hidden = true;
  secrecy.textContent =
    table.list.schedule === 'sequence'
      ? __('A sequence has no dates, so all its words are sent to readers.', 'five-letters')
      : __('Each row stays on this server until its day begins.', 'five-letters');
}

function refuse(reason: string): void {
  refusal.firstElementChild!.textContent = reason;
  refusal.hidden = false;
  refusal.focus();
}

table.lang = site().screenLanguage;
table.list = firstList();
if (isPublished) table.published = table.list;
field('list-id').value ||= newListId();
holder.replaceChildren(table);
listChanged();
guardForm(table, refuse);

table.addEventListener('list-change', listChanged);
table.addEventListener('list-change', drawPreviewSoon);
table.addEventListener('row-preview', (event) => {
  const { index, isAsked } = (event as CustomEvent<RowPreview>).detail;
  chosenRow = index;
  drawPreview();
  if (isAsked) frame.scrollIntoView({ block: 'nearest' });
});
table.addEventListener('list-open', (event) => {
  // A published puzzle keeps its identity, under which its readers' streaks are stored.
  if (!isPublished) takeSettings((event as CustomEvent).detail.settings);
});
form.addEventListener('input', drawPreviewSoon);
frame.addEventListener('load', drawPreview);
frame.srcdoc = boardPage();
