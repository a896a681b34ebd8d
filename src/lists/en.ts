// What a publisher is told, in English, about a list that cannot be used.

const at = (line: number, entry: string): string => `Line ${line} of the word list: “${entry}”`;

const WRITE_ISO = 'Write each date as year-month-day, such as 2027-03-25.';

const en = {
  untitled: 'Custom',
  inAttribute: (fault: string, attribute: string): string => `${fault} (Attribute “${attribute}”.)`,
  unreadable: (address: string, status?: number): string =>
    `The word list (“words-src”) could not be loaded from ${address}` +
    (status ? `: error ${status}.` : '.'),
  empty: 'The word list has no words.',
  tooLarge: 'The word list is larger than 1 MB.',
  tooMany: 'The word list has more than 10,000 words.',
  damaged:
    'The veiled word list is damaged or cut short. Copy the whole of it again from the builder.',
  missing: (line: number): string =>
    `Line ${line} of the word list has no word. Add one, or delete the line.`,
  phrase: (line: number, entry: string): string =>
    `${at(line, entry)} is not a single word. Put each word on its own line, ` +
    'with a comma before any definition.',
  letters: (line: number, entry: string): string =>
    `${at(line, entry)} may have only the letters A to Z, with or without accents.`,
  length: (line: number, entry: string, letters: number): string =>
    `${at(line, entry)} has ${letters} ${letters === 1 ? 'letter' : 'letters'}, ` +
    'and a word needs three to ten.',
  binary: (): string => 'The word list is not a text file. Save it as CSV or plain text.',
  html: (): string =>
    'The word list is a web page. Give the address of the text or CSV file itself.',
  quote: (line: number, entry: string): string =>
    `${at(line, entry)} opens a quotation mark that is never closed.`,
  title: (line: number, entry: string): string =>
    `${at(line, entry)} could be a title. If it is, put # before it; if not, ` +
    'write it like the other words, one to a line.',
  columns: (line: number, entry: string): string =>
    `${at(line, entry)} could be a word and its definition, or several words. ` +
    'Name the columns “word” and “definition” in a first line, or put each word on its own line.',
  cells: (line: number, entry: string): string =>
    `${at(line, entry)} has more columns than the header. ` +
    'Put double quotation marks round any text with a comma or semicolon in it.',
  noWordColumn: (line: number, entry: string): string =>
    `${at(line, entry)} is a header that does not say where the words are. ` +
    'Name their column “word”.',
  noDateColumn:
    'The word list has no dates, which schedule="dates" needs. ' +
    'Name its columns in a first line, such as “word,date”.',
  badDate: (line: number, entry: string): string =>
    entry
      ? `${at(line, entry)} is not a date with a day, a month and a year. ${WRITE_ISO}`
      : `Line ${line} of the word list has no date. Add one, or delete the line.`,
  ambiguousDate: (line: number, entry: string): string =>
    `${at(line, entry)} could have the day first or the month first. ${WRITE_ISO}`,
  mixedDates: (line: number, entry: string, otherLine: number, other: string): string =>
    `${at(line, entry)} has the day first, but line ${otherLine} (“${other}”) ` +
    `has the month first. ${WRITE_ISO}`,
  repeatedDate: (line: number, entry: string, earlier: number): string =>
    `${at(line, entry)} is also the date of line ${earlier}. Give each word its own date.`,

  // Warnings: the list still plays.
  assumedDate: (line: number, entry: string, date: string): string =>
    `${at(line, entry)} was read as ${date}, since the dates then follow day by day. ${WRITE_ISO}`,
  ignoredDates:
    'The word list has dates, which are not used. To play each word on its date, ' +
    'set schedule="dates" and name that column “date”.',
  inferred: (line: number, heading: string): string =>
    `Line ${line} of the word list was taken as a header, with the words under “${heading}”. ` +
    'Name that column “word” to be sure.',
  unusedColumn: (column: number, heading: string): string =>
    `Column ${column} of the word list (“${heading}”) is not used. ` +
    'To show it, name it “clue”, “definition” or “message”.',
  badLink: (line: number, entry: string): string =>
    `${at(line, entry)} is not shown. A link must be a whole address that begins with https://.`,
};

export type ListSentences = typeof en;
export default en;
