// What a publisher is told, in English, about a list that cannot be used.

const at = (line: number, entry: string): string => `Line ${line} of the word list: “${entry}”`;

const en = {
  untitled: 'Custom',
  inAttribute: (fault: string, attribute: string): string => `${fault} (Attribute “${attribute}”.)`,
  unreadable: (address: string, status?: number): string =>
    `The word list (“words-src”) could not be loaded from ${address}${status ? `: error ${status}` : ''}.`,
  empty: 'The word list has no words.',
  tooLarge: 'The word list is larger than 1 MB.',
  tooMany: 'The word list has more than 10,000 words.',
  damaged:
    'The veiled word list is damaged or cut short. Copy the whole of it again from the builder.',
  missing: (line: number): string =>
    `Line ${line} of the word list has no word. Add one, or delete the line.`,
  phrase: (line: number, entry: string): string =>
    `${at(line, entry)} is not a single word. Put each word on its own line, with a comma before any definition.`,
  letters: (line: number, entry: string): string =>
    `${at(line, entry)} may have only the letters A to Z, with or without accents.`,
  length: (line: number, entry: string, letters: number): string =>
    `${at(line, entry)} has ${letters} ${letters === 1 ? 'letter' : 'letters'}, and a word needs four to seven.`,
  binary: (): string => 'The word list is not a text file. Save it as CSV or plain text.',
  html: (): string =>
    'The word list is a web page. Give the address of the text or CSV file itself.',
  quote: (line: number, entry: string): string =>
    `${at(line, entry)} opens a quotation mark that is never closed.`,
  title: (line: number, entry: string): string =>
    `${at(line, entry)} could be a title. If it is, put # before it; if not, write it like the other words, one to a line.`,
  columns: (line: number, entry: string): string =>
    `${at(line, entry)} could be a word and its definition, or several words. ` +
    'Name the columns “word” and “definition” in a first line, or put each word on its own line.',
  cells: (line: number, entry: string): string =>
    `${at(line, entry)} has more columns than the header. Put double quotation marks round any text with a comma or semicolon in it.`,
};

export type ListSentences = typeof en;
export default en;
