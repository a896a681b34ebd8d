// What the panel for setting a challenge says in English.

const en = {
  intro:
    'Pick a word and send the link. The link does not show the word, ' +
    'and the game counts for no statistics.',
  word: 'Your word',
  make: 'Make the link',
  link: 'Link',
  copy: 'Copy',
  letters: 'The word needs four to seven letters, and nothing else.',
  unlisted:
    'Not in word list. If it is a name, or you are sure of its spelling, you can still use it.',
  useAnyway: 'Use it anyway',
  unchecked: 'Your friend’s guesses will not be checked: any letters will be accepted.',
  unknowable:
    'We have no list of seven-letter words, so check your spelling. ' +
    'Your friend’s guesses will not be checked either.',
};

export type Sentences = typeof en;
export default en;
