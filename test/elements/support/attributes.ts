// The element's attributes, written out here so that the tests notice if one is lost.

export const TEXT_ATTRIBUTES = `game mode day time-zone edition words words-src from name list-id
  schedule first-issue clues won-text won-link home-url challenge target keys theme share-url tally
  assets word issue clue definition word-lang alphabet guesses guesses-src encoding games`.split(
  /\s+/,
);

/** The name of an attribute's property. */
export const camel = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
