// What the table says in English.
import { dateOf } from '../engine/calendar.js';
import list from '../lists/en.js';

const LONG = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
const SHORT = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});

const date = (day: number): string => LONG.format(dateOf(day));
const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

const en = {
  list,
  date,
  shortDate: (day: number): string => SHORT.format(dateOf(day)).replace(',', ''),

  schedule: 'A new word',
  schedules: {
    daily: 'Every day',
    weekly: 'Every week',
    dates: 'On the dates that I give',
    sequence: 'At each player’s own pace',
  },
  from: 'First day',

  words: 'Your words',
  wordsHint:
    'Put one word of three to ten letters on each line, or paste from a spreadsheet. ' +
    'A definition can follow a word, after a comma.',
  emptyBox: 'Type or paste your words in the box first.',
  addWords: 'Add these words',
  openFile: 'Open a file',

  table: 'Your list',
  number: 'No.',
  columns: {
    word: 'Word',
    date: 'Date',
    clue: 'Clue',
    definition: 'Definition',
    message: 'Message',
    link: 'Link',
  },
  columnsHint: 'The definition shows after the game. The message and the link are for winners.',
  cell: (column: string, number: number): string => `${column}, No. ${number}`,
  tools: 'Actions',
  today: 'Today',
  preview: (number: number): string => `Try No. ${number}`,
  moveUp: (number: number): string => `Move No. ${number} up`,
  moveDown: (number: number): string => `Move No. ${number} down`,
  remove: (number: number): string => `Delete No. ${number}`,
  addRow: 'Add a row',
  undo: 'Undo',
  page: 'Rows on show',
  pageRange: (first: number, last: number): string => `${first} to ${last}`,
  earlier: 'Earlier rows',
  later: 'Later rows',

  wordCount: (words: number): string => `${count(words, 'word')}.`,
  endings: {
    wraps: (day: number): string =>
      `The list starts again on ${date(day)}, so add to its end before then.`,
    'wraps again': (day: number): string =>
      `The list is repeating, and next starts again on ${date(day)}. ` +
      'Write out the repeats before you add to it, so that no past day changes.',
    ends: (day: number): string => `The last issue opens on ${date(day)}.`,
    ended: (day: number): string =>
      `The list has run out. Its last issue, of ${date(day)}, stays until you add another. ` +
      'After a pause, choose “On the dates that I give”, so that readers miss no issue.',
  },
  writeOut: 'Write out the repeats',
  faultCount: (faults: number): string => `${count(faults, 'cell')} to correct.`,
  nextFault: 'Go to the next',
  faults: {
    missing: 'Give a word, or ? to keep the place.',
    phrase: 'Give a single word.',
    letters: 'Use only A to Z, with or without accents.',
    length: 'Use three to ten letters.',
    noDate: 'Choose a date.',
    badDate: (text: string): string => `“${text}” is not a date. Choose one.`,
    earlyDate: 'Choose a date from 2026 on.',
    sameDate: 'Another row has this date.',
    badLink: 'Start with https:// or http://.',
  },

  guard: {
    title: 'Change days that have begun?',
    text:
      'Readers may have played these days already. Their results may no longer match the ' +
      'puzzle, and their streaks may break.',
    run: (first: number, last: number): string => `${date(first)} to ${date(last)}`,
    yes: 'Change them',
    no: 'Leave them as they are',
  },

  import: {
    pasted: 'The words that you gave',
    taken: (rows: number): string => `${count(rows, 'row')} taken.`,
    replaced: (rows: number): string => `They replace the ${count(rows, 'row')} that you had.`,
    unused: (columns: string): string => `Columns left out: ${columns}.`,
    skipped: (rows: number): string =>
      `Left out as a title, a comment or a repeated header: ${count(rows, 'line')}.`,
    otherSheets: 'The other sheets are left out.',
    sheet: 'Sheet',
    header: 'Header',
    noHeader: 'None: the first row is a word',
    headerRow: (row: number, cells: string): string => `Row ${row}: ${cells}`,
    column: (number: number): string => `Column ${number}`,
    leaveOut: 'Leave out',
    order: 'Dates',
    choose: 'Choose…',
    orders: { 'day-first': 'Day first: 31/12', 'month-first': 'Month first: 12/31' },
    placing: 'These rows',
    placings: { append: 'Go after my list', replace: 'Replace my list' },
    doubts: {
      header: (cell: string): string => `Is “${cell}” a word to guess, or a header? Choose below.`,
      columns: 'More than one column could hold the words. Say below what each one is.',
      noWords: 'Say below which column holds the words.',
      order: 'These dates can be read day first or month first. Choose below.',
    },
    use: 'Use these words',
    done: 'Done',
    cancel: 'Cancel',
    tooWide: (columns: number): string =>
      `There are more than ${columns} columns. Put each word on a line of its own.`,
    quote: (line: number, text: string): string =>
      `Line ${line} (“${text}”) has a cell that begins with a quotation mark and does not end ` +
      'with one. Remove the mark, or add the text in the table afterwards.',
    webPage: 'This file is a web page. From your spreadsheet, export it as Excel (.xlsx) or CSV.',
    notWorkbook:
      'This file cannot be read. From your spreadsheet, export it as Excel (.xlsx) or CSV.',
    unreadable: 'This file could not be opened. Check that it is still there, and try again.',
  },
};

export type TableSentences = typeof en;
export default en;
