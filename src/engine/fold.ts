// The one spelling that play uses: lower case, no accents, ligatures as two letters.

/** Folds `Cœur` to `coeur` and `É` to `e`. Whatever is not a Latin letter stays as it is. */
export const fold = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replaceAll('œ', 'oe')
    .replaceAll('æ', 'ae')
    .replaceAll('ĳ', 'ij');

/** Whether a text is one or more letters from a to z. */
export const isPlain = (text: string): boolean => /^[a-z]+$/.test(text);
