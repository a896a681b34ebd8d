// What every game says in English.
import type { Layout } from './layouts.js';

// Spelt out, because starting `Intl` for a date or a number takes a phone tens of milliseconds.
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );

const en = {
  layout: 'qwerty' as Layout,
  number: (day: number): string => `No. ${day}`,
  numberOf: (issue: number, last: number): string => `No. ${issue} of ${last}`,
  date(date: Date, withYear: boolean): string {
    const text = `${WEEKDAYS[date.getUTCDay()]} ${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]}`;
    return withYear ? `${text} ${date.getUTCFullYear()}` : text;
  },
  figure: (value: number): string => `${+value.toFixed(1)}`.replace(/\B(?=(\d{3})+\b)/g, ','),
  percent: (share: number): string => `${Math.round(100 * share)}%`,
  days: (count: number): string => `${count} days,`,

  panels: {
    menu: 'Menu',
    statistics: 'Statistics',
    settings: 'Settings',
    help: 'How to play',
    archive: 'Archive',
    review: 'Review',
    backup: 'Backup',
    earlier: 'Earlier grids',
    giveUp: 'Give up',
  },
  close: 'Close',
  loading: 'Loading…',
  today: 'Today’s puzzle',
  inEnglish: 'Play in English',
  practice: 'Practice',
  challenge: 'Challenge',
  late: 'Late play',
  opens: (date: string): string => `This puzzle opens on ${date}.`,

  finishYesterdays: 'Finish yesterday’s game',
  giveUp: {
    question: 'This shows the word, and counts as a loss.',
    yes: 'Really give up?',
    no: 'Keep playing',
  },
  help: {
    blanks: 'Space types a blank, to sketch a pattern. Settings can add a key for that.',
    extensions:
      'If an extension such as Vimium takes your letters, turn it off for this site, ' +
      'or use the keys on the screen.',
  },

  clue: 'Clue',
  showClue: 'Show the clue',
  withClue: 'With the clue.',
  nextWord: 'Next word',

  board: 'Board',
  empty: 'empty',
  blank: 'blank',
  hasBlank: 'Replace the blanks with letters first',
  unlisted: (letter: string): string => `${letter}, not a listed word`,
  place: (row: number, column: number): string => `row ${row}, column ${column}`,
  keyboard: 'Keyboard',
  keys: { enter: 'Enter', backspace: 'Backspace' },
  deleted: (letter: string): string => `${letter} deleted`,

  result: 'Result',
  running: (streak: number): string => `${streak} in a row.`,
  streakEnded: (streak: number): string => `That ends a streak of ${streak}.`,
  share: 'Share',
  again: 'Play again',
  copied: 'Copied',
  copyByHand: 'Copy this text to share it.',

  played: (() => 'Played') as (count: number) => string,
  won: 'Won',
  streak: 'Current streak',
  bestStreak: 'Best streak',
  yours: 'your result',

  settings: {
    hard: ['Hard mode', 'Every clue must be used. Switch it on before your first guess.'],
    contrast: ['High contrast', 'Blue and orange, with heavier outlines.'],
    sentence: ['Share as a sentence', 'For people who listen to their messages.'],
    enterRight: ['Enter on the right', 'Swaps the two wide keys on the screen.'],
    blankKey: ['Blank key', 'Adds a key for sketching a pattern, such as C _ _ N E.'],
    send: ['Send my scores', 'Your daily result joins everyone’s, with no name.'],
  },
  theme: 'Theme',
  themes: { auto: 'Automatic', light: 'Light', dark: 'Dark' },
  layouts: { qwerty: 'QWERTY', azerty: 'AZERTY', qwertz: 'QWERTZ', alphabetical: 'Alphabetical' },
  backUp: 'Back up, restore or erase history',

  unsaved: 'This browser cannot save your game. You can still play.',
  badValue: (attribute: string, takes: string): string =>
    `The attribute “${attribute}” takes ${takes}.`,
  or: 'or',
  takes: {
    date: 'a date as YYYY-MM-DD',
    number: 'a whole number from 1 on',
    day: 'a puzzle number, or a date as YYYY-MM-DD from 2026-01-01 on',
    zone: 'local, or an IANA time zone such as Europe/Paris',
    address: 'an http or https address',
  },
};

export type Locale = typeof en;
export default en;
