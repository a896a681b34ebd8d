// What the standalone page says in English.
import { GAMES } from '../../src/games/catalogue.js';

const count = ['One', 'Two', 'Three', 'Four', 'Five', 'Six'][GAMES.length - 1] ?? 'Many';

const en = {
  title: `Five Letters: ${count.toLowerCase()} daily word games`,
  description:
    'Guess the word, climb the ladder, fill the square. ' +
    `${count} new puzzles every day, free, with no account, even offline.`,
  tagline: `${count} word games, new every day.`,
  games: 'Games',
  backTo: 'Back to',
  fresh: 'Play today',
  done: 'Done:',
  about: 'Install and more',
  aboutList: 'Install',
  close: 'Close',
  install: 'Keep it on your home screen',
  installed: 'It opens like an app, and plays with no network.',
  installedList: 'It opens like an app, straight to this puzzle.',
  ios: 'iPhone and iPad',
  iosSteps: 'In Safari, open the Share menu, then choose Add to Home Screen.',
  android: 'Android',
  androidSteps: 'In Chrome, open the ⋮ menu, then choose Add to Home screen or Install app.',
  backup:
    'On an iPhone or iPad the app starts with an empty history, ' +
    'and Safari clears a site’s history after seven days without a visit. ' +
    'Save a backup in the game’s Settings first, then restore it in the app.',
  more: 'Take it with you',
  builder: 'Put a game on your site or in your newsletter',
  offline: 'Download all the games as one file',
  privacy: 'No account, no cookies, no advertising.',
  bringQuestion: 'Add the games from the page that you came from to your history here?',
  bring: 'Add them',
  leave: 'No',
  notBrought: 'Your earlier games could not be brought here.',
};

export type Sentences = typeof en;
export default en;
