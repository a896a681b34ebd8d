// The properties of <five-letters> that hold text, which the session takes as its options.

export const TEXT_PROPERTIES = [
  'game',
  'mode',
  'day',
  'timeZone',
  'edition',
  'words',
  'wordsSrc',
  'from',
  'name',
  'listId',
  'challenge',
  'target',
  'keys',
  'theme',
  'shareUrl',
  'tally',
  'assets',
  'preview',
] as const;
