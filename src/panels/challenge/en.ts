// What the panel for setting a challenge says in English.

const en = {
  intro:
    'Pick a word and send the link. The link does not show the word, and the game counts for no statistics.',
  word: 'Your word',
  make: 'Make the link',
  link: 'Link',
  copy: 'Copy',
  letters: 'The word needs four to seven letters, and nothing else.',
  unlisted: 'Not in word list',
};

export type Sentences = typeof en;
export default en;
