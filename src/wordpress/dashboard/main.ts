// The puzzle screen: the list editor, tied to WordPress's own form, and a preview.
import { __ } from '@wordpress/i18n';
import { dayAt } from '../../engine/calendar.js';
import { alphabetOf } from '../../languages/alphabets.js';
import { ENGLISH } from '../../languages/letters.js';
import { ListEditor } from '../../list-editor/list-editor.js';
import { filledRows, type Settings } from '../../lists/model.js';
import { issueNumbers, rowOn } from '../../lists/schedule.js';
import { boardPage, PAUSE, showBoard } from '../common/board.js';
import { site } from '../common/site.js';
import {
  field,
  form,
  offerTitle,
  readPuzzle,
  settingIn,
  showSettings,
  writePuzzle,
} from './form.js';
import { guardForm } from './saving.js';

const secrecy = document.querySelector<HTMLElement>('#five-letters-secrecy')!;
const frame = document.querySelector<HTMLIFrameElement>('#five-letters-board')!;
const editor = new ListEditor();

let settings: Settings;
/** The row that the writer chose to try. */
let chosenRow: number | undefined;
let previewTimer: number | undefined;

function drawPreview(): void {
  clearTimeout(previewTimer);
  const { list } = editor;
  const rows = filledRows(list);
  frame.hidden = !rows.length;
  if (!rows.length) return;
  const index = Math.min(chosenRow ?? Math.max(rowOn(list, dayAt(Date.now())), 0), rows.length - 1);
  const { word, clue, definition, message, link } = rows[index];
  const attributes = {
    ...settings,
    word,
    clue,
    definition,
    issue: `${issueNumbers(list)[index]}`,
    name: field('post_title').value,
    clues: settings.clues || 'after',
    'won-text': message || settings['won-text'],
    'won-link': link || settings['won-link'],
  };
  showBoard(frame, { attributes });
}

function show(): void {
  editor.alphabet = alphabetOf(settings['word-lang']) ?? ENGLISH;
  secrecy.textContent =
    editor.list.schedule === 'sequence'
      ? __('A sequence has no dates, so all its words are sent to readers.', 'five-letters')
      : __('Each row stays on this server until midnight begins its day.', 'five-letters');
  clearTimeout(previewTimer);
  previewTimer = window.setTimeout(drawPreview, PAUSE);
}

function change(changed: Settings = {}): void {
  settings = { ...settings, ...changed };
  writePuzzle({ list: { ...editor.list, rows: filledRows(editor.list) }, settings });
  show();
}

function open(): void {
  ({ list: editor.list, settings } = readPuzzle());
  showSettings(settings);
  show();
}

editor.lang = site().screenLanguage;
open();
document.querySelector('#five-letters-table')!.replaceChildren(editor);
guardForm(editor);

editor.addEventListener('list-change', () => change());
editor.addEventListener('row-preview', (event) => {
  const { index, isAsked } = (event as CustomEvent<{ index: number; isAsked: boolean }>).detail;
  chosenRow = index;
  drawPreview();
  if (isAsked) frame.scrollIntoView({ block: 'nearest' });
});
editor.addEventListener('list-open', (event) => {
  const opened: Settings = (event as CustomEvent).detail.settings;
  const known = Object.entries(opened).filter(([name, value]) => value && name in settings);
  change({ 'word-lang': opened.lang || settings['word-lang'], ...Object.fromEntries(known) });
  showSettings(settings);
  offerTitle(opened.name);
});
form.addEventListener('input', ({ target }) => {
  // WordPress restores the browser's backup by typing it into the content.
  if (target === field('content')) open();
  else if (target !== editor) change(settingIn(target as HTMLInputElement));
});
frame.addEventListener('load', drawPreview);
frame.srcdoc = boardPage();
