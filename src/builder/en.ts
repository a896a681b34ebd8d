// What the builder says in English.
import steps from './steps/en.js';
import table from '../list-editor/en.js';

const { date } = table;
const ratio = (value: number): string => `${Math.floor(value * 10) / 10}:1`;
const words = (count: number): string =>
  `${count.toLocaleString('en')} ${count === 1 ? 'word' : 'words'}`;

const en = {
  title: 'Put a game on your site',
  lead: 'Choose a game, try it, then copy it into your blog or newsletter.',
  table,
  /** What a spreadsheet in this language expects between cells. */
  csvDelimiter: ',',

  puzzles: 'Your puzzles',
  untitled: 'Untitled list',
  withCount: (title: string, count: number): string => `${title} (${words(count)})`,
  newPuzzle: 'New puzzle',
  forget: 'Forget',
  forgetting: {
    title: (name: string): string => `Forget “${name}”?`,
    text: 'Only this browser forgets it. You can reopen it from a saved file, a snippet or a link.',
    yes: 'Forget it',
    no: 'Keep it',
  },
  reopen: 'Reopen a puzzle',
  reopenText: 'Paste a snippet, a link or an email that you made here',
  reopenButton: 'Reopen',
  reopenFile: 'Choose a saved file',
  reopened: 'Reopened, with its settings.',
  openedKnown: 'This is the version that this browser remembers.',
  notOurs: 'There is no game in that text. Paste the whole snippet or link.',
  damagedLink: 'That link has been cut short or altered. Paste the whole of it.',
  versions: {
    title: 'This browser remembers another version',
    text: (known: number, opened: number): string =>
      `It has ${words(known)}, and the one that you are opening has ${words(opened)}.`,
    days: 'Replacing it changes these days, which have begun:',
    yes: 'Replace it',
    no: 'Keep the remembered one',
  },

  gameStep: 'The game',
  platform: 'Where you publish',
  platforms: {
    other: 'Anywhere: show me every form',
    wordpress: 'WordPress',
    ghost: 'Ghost',
    substack: 'Substack',
    beehiiv: 'Beehiiv',
    wix: 'Wix',
    notion: 'Notion',
    static: 'A static site',
  },
  game: 'Game',
  language: 'Language of the game',
  source: 'Words',
  daily: 'The daily word',
  editions: {
    weekend: 'Weekend edition: six letters',
    animals: 'Theme: animals',
    food: 'Theme: food',
    space: 'Theme: space',
  },
  ownWords: 'My own list',
  ownFile: 'My own list, from a file online',
  week: 'First day of the themed week',
  weekHint: 'With no date, the theme runs on.',
  saveList: 'Save as a file',
  saveHint: 'This browser remembers your list, but may be cleared. Keep a file too.',
  noStorage:
    'This browser cannot remember your list: its storage is blocked or full. ' +
    'Save the list as a file before you leave.',
  publishedBefore:
    'Is this list published already? Use “Reopen a puzzle”, so that readers keep their streaks.',
  veiled: 'Veil the list, so that it cannot be read at a glance',
  wordsSrc: 'Address of the text or CSV file',
  load: 'Load the file',
  editHere: 'Edit a copy here',
  rewards: 'Clues, rewards and your link',
  clues: 'The clue shows',
  clueTimes: { shown: 'From the start', asked: 'When the player asks', after: 'After the game' },
  wonText: 'Message for winners',
  wonHint: 'A row’s own message or link comes first. A programmer can read them without winning.',
  wonLink: 'Link for winners',
  homeUrl: 'Address that your title leads to',
  name: 'Title of the list',
  listId: 'Identifier',
  listIdHint: 'Readers’ streaks are kept under it. Leave it as it is.',
  identity: {
    title: 'Start every reader’s streak again?',
    text:
      'Results are kept by the list’s identifier and language. ' +
      'After this change, these days would read as not played:',
    yes: 'Change it',
    no: 'Leave it as it is',
  },
  target: 'The ladder’s last word',
  usualTarget: (word: string): string => `${word}, the usual one`,
  dailyTarget: 'A new target each day',
  otherTarget: 'Another word…',
  ownTarget: 'Your four-letter word',
  /** The usual one, then neutral ones, for a game in this language. */
  targets: ['poop', 'gold', 'home', 'cake', 'moon'],

  lookStep: 'The look',
  theme: 'Colours',
  auto: 'Automatic',
  autoPage: 'The game follows your page: light, unless the page declares a dark colour scheme.',
  autoDevice: 'The game follows each reader’s device, as it does yours here.',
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
  unusedTally: {
    plugin: 'This address will not be used. An administrator sets it in the plugin’s settings.',
    practice: 'This address will not be used: practice games are never counted.',
    sequence: 'This address will not be used: games at the player’s own pace are never counted.',
    uncounted: 'This address will not be used until you tick “Count the results of this list”.',
    variant: (game: string): string =>
      `This address will not be used: only the ordinary daily ${game} is counted.`,
    siteFile:
      'An iframe or a link will not use this address until it is in your site.json. ' +
      '“Download my site” puts it there.',
  },
  count: 'Count the results of this list',
  results: 'See the results',

  preview: 'Try it',
  previewDate: 'Date',
  previewHint: 'Nothing played here is saved or sent.',
  onDisk:
    'There is no preview, because a browser does not run the game from a disk. ' +
    'Put this folder online, and open builder.html there.',

  copyStep: 'Publish',
  steps,
  pluginList:
    'To keep future answers on your server, save your list as a file and open it under ' +
    'Five Letters in the dashboard.',
  downloadPlugin: 'Download the plugin',
  tried: 'We have tried this on a site of our own.',
  untried: 'We have not tried this on the platform itself, whose menus and plans change.',
  triedWhere: 'We have tried only self-hosted WordPress and a static site.',

  address: 'Address of your copy',
  addressHint: 'The folder where you put the site’s files.',
  site: {
    download: 'Download my site',
    hint:
      'A zip of the games with your settings and lists, to drop on a static host such as ' +
      'Netlify or Cloudflare Pages. Download it again to update.',
    working: 'Gathering the files…',
    saved: (lists: number): string =>
      `Downloaded, with ${lists} ${lists === 1 ? 'list' : 'lists'} from this browser. ` +
      'Upload it in place of your site.',
    leftOut: (names: string): string => `Left out until their faults are corrected: ${names}.`,
    missing: (file: string): string =>
      `${file} could not be fetched, so there is no zip. Check your connection and try again.`,
    noIndex:
      'Your host did not say which lists it has. If some came from another browser, keep them.',
    mixed: 'This site has just been updated. Reload the page, then try again.',
    badSettings: (fault: string): string => `Correct the site.json of your copy first. ${fault}`,
    fromDisk: 'A page opened from a disk cannot read the site’s files. Use a copy that is online.',
    changes: (name: string): string => `Change days of “${name}” that have begun?`,
    unreached: {
      title: 'Is your copy online yet?',
      text: (address: string): string =>
        `No site.json could be read at ${address}. If your site is already there, this zip ` +
        'would lack its settings, and any list that this browser does not remember.',
      yes: 'Not yet: download',
      no: 'Cancel',
    },
  },
  hosted: 'Keep the list in my site, not in the snippet',
  hostedHint: 'The snippet then stays the same. After each edit, download your site and upload it.',
  form: 'Form',
  forms: {
    script: {
      title: 'Script',
      code: 'Script snippet',
      hint:
        'For a page where you may add scripts. If your copy is on another domain and the game ' +
        'does not appear, allow CORS there, or take the iframe.',
    },
    iframe: {
      title: 'Iframe',
      code: 'Iframe snippet',
      hint: 'For a page that takes an iframe but no script.',
    },
    email: {
      title: 'Email',
      hint: 'A game cannot run inside an email, so this invitation links to it.',
    },
    text: { title: 'Text', hint: 'A game cannot run inside your post, so this text links to it.' },
    shortcode: { title: 'Shortcode', code: 'Shortcode', hint: 'It holds all your choices above.' },
    embed: { title: 'Link', code: 'Link to embed', hint: 'It opens the game alone, for a frame.' },
  },
  emailCode: 'Email teaser as HTML',
  textCode: 'Email teaser as plain text',
  listens: 'Add a script that listens for the height and the result',
  dated: 'Link to one date’s puzzle',
  datedHint: 'Otherwise the link always opens today’s, so that readers build streaks.',
  day: 'Date of the puzzle',
  issue: 'Issue',
  issueOption: (number: number, day: number): string => `No. ${number}, ${date(day)}`,
  issueHint: 'Its link holds no later issue, and readers’ streaks run from one link to the next.',
  anyIssue: 'None: always the current puzzle',
  anyIssueHint: 'This one link serves the whole list, future words included.',
  notOpenYet: (day: number): string => `This issue opens on ${date(day)}. Send it no earlier.`,
  openAlready: (day: number, nextDay: number): string =>
    `This issue opened on ${date(day)}. ` +
    `If you have sent it already, choose the next one, of ${date(nextDay)}.`,
  lastAnswer: 'Give the last issue’s answer',
  postUrl: 'Address of the post that has the game',
  postHint: 'Optional. The email then leads there, so readers have one streak, not two.',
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
  idleDate: 'This puzzle does not run on that date. Choose another.',
  noIssue: 'That issue has no word yet. Choose another.',
  noWords: 'Type your words and press “Add these words”, or open a file.',
  listFaults: (count: number): string =>
    `Your list has ${count} ${count === 1 ? 'fault' : 'faults'}, marked in the table.`,
  pluginSource: 'The plugin reads a file only from your blog’s own address.',
  notLoaded: 'Load the file, so that it can be checked.',
  loading: 'The file is being loaded.',
  mayNeedCors: 'Check the address, and that its host allows other sites to read it (CORS).',
  fileChanges: (days: string): string => `This file changes days that have begun: ${days}.`,
  nameOrigin: (origin: string): string =>
    `For an iframe or a link, "origins" in your site.json must have "${origin}". ` +
    '“Download my site” adds it.',
  longLink: 'This list is too long for a link. Tick “Keep the list in my site”.',
  longIssue: 'This issue is too long for a link. Shorten its clue, definition or message.',
  poorContrast: (colour: string, has: number, wanted: number): string =>
    `Poor contrast: “${colour}” has ${ratio(has)} on its background, and needs ${ratio(wanted)}.`,
  blocked: (fault: string): string => `No snippet yet. ${fault}`,

  teaser: {
    tiles: 'WORDS',
    guess: 'Can you find the word in six guesses?',
    ladder: 'Get from one word to another, a letter at a time.',
    squares: 'Fill the grid with words, across and down.',
    today: 'Play today’s puzzle',
    dated: (day: number): string => `Play the puzzle of ${date(day)}`,
    playIssue: (number: number): string => `Play No. ${number}`,
    dateline: (number: number, letters: number): string => `No. ${number} · ${letters} letters`,
    clue: (clue: string): string => `Clue: ${clue}`,
    lastAnswer: (word: string): string => `The last answer was ${word}.`,
    before: (call: string): string => `${call}:`,
    play: (title: string): string => `Play ${title}`,
    needsScript: 'This game needs JavaScript.',
  },
};

export type Sentences = typeof en;
export default en;
