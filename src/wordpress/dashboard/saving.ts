// Checks a list before its form is sent, and warns before unsaved changes are lost.
import { __, sprintf } from '@wordpress/i18n';
import { toCsv } from '../../lists/write.js';
import { countFaults } from '../../list-editor/faults.js';
import type { ListTable } from '../../list-editor/list-table.js';
import { filledRows, type List } from '../../lists/model.js';
import { MAX_BYTES, MAX_WORDS } from '../../lists/read.js';
import { form, readSettings } from './form.js';

/** The most that Puzzle.php adds to a row, in quotes, commas and a date. */
const ROW_OVERHEAD = 32;

function isTooLarge(list: List): boolean {
  const { length: rows } = filledRows(list);
  return rows > MAX_WORDS || new Blob([toCsv(list)]).size + rows * ROW_OVERHEAD > MAX_BYTES;
}

/** Words that were typed in the table's box and are not yet rows. */
const looseWords = (table: ListTable): string =>
  table.shadowRoot?.querySelector('textarea')?.value.trim() ?? '';

/** Why a list cannot be saved, if it cannot. A draft may be unfinished. */
function refusal(table: ListTable, isPublishing: boolean): string | undefined {
  const { list } = table;
  if (looseWords(table)) {
    return __('Not saved. First add the words that you typed, or clear them.', 'five-letters');
  }
  if (isTooLarge(list)) {
    return __('This list is too long to save. Remove some rows.', 'five-letters');
  }
  if (!isPublishing) return undefined;
  if (!filledRows(list).length) return __('Add a word before you publish.', 'five-letters');
  const faults = countFaults(list);
  /* translators: %d is a number of cells. */
  const text = __('Not saved. Correct the marked cells first (%d).', 'five-letters');
  return faults ? sprintf(text, faults) : undefined;
}

/** `refuse` is given the reason why the form was not sent. */
export function guardForm(table: ListTable, refuse: (reason: string) => void): void {
  const contents = (): string => JSON.stringify([table.list, looseWords(table), readSettings()]);
  const saved = contents();
  let isSending = false;

  form.addEventListener('submit', (event) => {
    const status = (form.elements.namedItem('post_status') as HTMLSelectElement | null)?.value;
    const isPublishing = event.submitter?.getAttribute('name') === 'publish';
    const reason = refusal(table, isPublishing || status === 'publish');
    isSending = !reason;
    if (!reason) return;
    event.preventDefault();
    refuse(reason);
  });

  addEventListener('beforeunload', (event) => {
    if (!isSending && contents() !== saved) event.preventDefault();
  });
}
