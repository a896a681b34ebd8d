// Short ways to read a list and to say what came of it.
import sentences from '../../src/generated/sentences/en/lists.js';
import { alphabetOf } from '../../src/languages/alphabets.js';
import { COLUMNS } from '../../src/lists/model.js';
import { openList } from '../../src/lists/open.js';
import { read } from '../../src/lists/read.js';

export const readIn = (source, { lang = 'en', ...options }: Record<string, any> = {}) =>
  read(source, { alphabet: alphabetOf(lang)!, ...options });

export const open = (source, { lang = 'en', ...options }: Record<string, any> = {}) =>
  openList(source, { alphabet: alphabetOf(lang)!, ...options }, sentences);

/** Each row as its word and its other cells, or as `!` and the fault of its line. */
export function brief(source, options = {}) {
  const { rows, origins } = readIn(source, options);
  return rows.map((row, index) => {
    if (origins[index].fault) return `!${origins[index].fault}`;
    const others = COLUMNS.filter((column) => column !== 'word' && row[column]);
    return [row.word, ...others.map((column) => `${column}=${row[column]}`)].join(' ');
  });
}

/** Each doubt as its kind and line. A minor one is in brackets. */
export const doubtsOf = (source, options = {}) =>
  readIn(source, options).doubts.map(({ kind, line, isMinor }) =>
    isMinor ? `(${kind} ${line})` : `${kind} ${line}`,
  );
