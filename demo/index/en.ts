// What the standalone page says in English.

const en = {
  title: 'Five Letters: three daily word games',
  description:
    'Guess the word, climb the ladder, fill the square. Three new puzzles every day, free, with no account, even offline.',
  tagline: 'Three word games, new every day.',
  games: 'Games',
  guess: 'Find the word in six guesses.',
  ladder: 'Change one letter at a time.',
  squares: 'Make words across and down.',
  fresh: 'Play today',
  done: 'Done:',
  about: 'Install and more',
  close: 'Close',
  install: 'Keep it on your home screen',
  installed: 'It opens like an app, and plays with no network.',
  ios: 'iPhone and iPad',
  iosSteps: 'In Safari, open the Share menu, then choose Add to Home Screen.',
  android: 'Android',
  androidSteps: 'In Chrome, open the ⋮ menu, then choose Add to Home screen or Install app.',
  backup:
    'On an iPhone or iPad the app starts with an empty history, and Safari clears a site’s history after seven days without a visit. ' +
    'Save a backup in the game’s Settings first, then restore it in the app.',
  more: 'Take it with you',
  builder: 'Put a game on your site or in your newsletter',
  offline: 'Download all three games as one file',
  privacy: 'No account, no cookies, no advertising.',
};

export type Sentences = typeof en;
export default en;
