// What the builder says in English.
import { dateOf } from '../../src/engine/calendar.js';
import list from '../../src/games/guess/list/en.js';

const date = (day: number): string =>
  dateOf(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
const ratio = (value: number): string => `${Math.floor(value * 10) / 10}:1`;

const en = {
  title: 'Put a game on your site',
  lead: 'Choose, try it, then copy a snippet for a blog, an iframe or an email.',

  gameStep: 'The game',
  game: 'Game',
  language: 'Language of the game',
  source: 'Words',
  daily: 'The daily word',
  weekend: 'Weekend edition: six letters',
  animals: 'Theme: animals',
  food: 'Theme: food',
  space: 'Theme: space',
  ownWords: 'My own list',
  ownFile: 'My own list, from a file online',
  week: 'First day of the themed week',
  weekHint: 'With no date, the theme runs on.',
  words: 'Your words',
  wordsHint:
    'One a line, of four to seven letters, with a comma before any definition. Or paste from a spreadsheet.',
  openList: 'Open a file',
  saveList: 'Save as a file',
  veiled: 'Veil the list, so that it cannot be read at a glance',
  wordsSrc: 'Address of the text or CSV file',
  name: 'Title of the list',
  from: 'First day',
  listId: 'Identifier',
  listIdHint: 'Keeps your readers’ streaks when you edit the list. By default, its first word.',
  target: 'The ladder’s last word',
  usualTarget: (word: string): string => `${word}, the usual one`,
  otherTarget: 'Another word…',
  ownTarget: 'Your four-letter word',
  /** The usual one, then neutral ones, for a game in this language. */
  targets: ['poop', 'gold', 'home', 'cake', 'moon'],

  lookStep: 'The look',
  theme: 'Colours',
  auto: 'Automatic',
  light: 'Light',
  dark: 'Dark',
  own: 'My own',
  paper: 'Paper',
  ink: 'Text',
  green: 'Right place',
  yellow: 'Wrong place',

  more: 'More options',
  practice: 'Practice puzzles in place of the daily one',
  keys: 'Take typed keys only after a click in the game (script only)',
  timeZone: 'The puzzle changes at midnight in',
  usualZone: 'The player’s time zone (London for Five Squares)',
  shareUrl: 'Link under shared results',
  tally: 'Address of your community service',
  tallyHint: 'For the script only. An iframe or a link takes it from site.json.',

  preview: 'Try it',
  previewDate: 'Date',
  previewHint: 'Nothing played here is saved or sent.',

  copyStep: 'The snippet',
  address: 'Address of your copy',
  addressHint: 'The folder where you put the site’s files.',
  form: 'Form',
  script: 'Script',
  iframe: 'Iframe',
  email: 'Email',
  scriptHint:
    'For a page where you may add scripts: self-hosted WordPress, Ghost, Blogger, a static site. ' +
    'If your copy is on another domain and the game does not appear, allow CORS there, or take the iframe.',
  iframeHint:
    'For a platform that takes an iframe but no script, such as Wix or a Beehiiv web post.',
  emailHint:
    'No game runs in an email, so this leads to yours. On Substack or Medium, use the plain text.',
  scriptCode: 'Script snippet',
  iframeCode: 'Iframe snippet',
  emailCode: 'Email teaser as HTML',
  textCode: 'Email teaser as plain text',
  listens: 'Add a script that listens for the height and the result',
  dated: 'Link to one date’s puzzle',
  datedHint: 'Otherwise the link always opens today’s, so that readers build streaks.',
  day: 'Date of the puzzle',
  copy: 'Copy',
  copyHtml: 'Copy the HTML',
  copyText: 'Copy the text',
  copyFormatted: 'Copy as it looks',
  copied: 'Copied',
  selected: 'Selected. Copy it with your keyboard or menu.',

  badAddress: 'Give a web address, such as https://example.com/games/.',
  localAddress:
    'Only this computer can reach that address. Put the site online, then give its address here.',
  plainAddress: 'An https page cannot show a game from an http address.',
  badLink: 'Give an address that starts with https:// or http://.',
  badTarget: 'Give a word of four letters.',
  badDate: 'Choose the date of the puzzle.',
  nameOrigin: (origin: string): string =>
    `For an iframe or a link, add "${origin}" to "origins" in your site.json.`,
  wordCount: (count: number, wraps: number): string =>
    `${count.toLocaleString('en')} ${count === 1 ? 'word' : 'words'}. ` +
    `The list starts again on ${date(wraps)}, so add to its end before then.`,
  poorContrast: (colour: string, has: number, wanted: number): string =>
    `Poor contrast: “${colour}” has ${ratio(has)} on its background, and needs ${ratio(wanted)}.`,
  blocked: (fault: string): string => `No snippet yet. ${fault}`,
  longLink:
    'This list is too long for a link. Save it as a file, put it in your copy’s folder, and choose “My own list, from a file online”.',
  list,

  teaser: {
    tiles: 'WORDS',
    guess: 'Can you find the word in six guesses?',
    ladder: 'Get from one word to another, a letter at a time.',
    squares: 'Fill the grid with words, across and down.',
    today: 'Play today’s puzzle',
    dated: (day: number): string => `Play the puzzle of ${date(day)}`,
    before: (call: string): string => `${call}:`,
    play: (title: string): string => `Play ${title}`,
    needsScript: 'This game needs JavaScript.',
  },
};

export type Sentences = typeof en;
export default en;
