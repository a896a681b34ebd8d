// What a writer's list says in English, beyond what its reader says.
import reader from '../../../lists/en.js';

const en = {
  ...reader,
  needsFrom: 'A weekly list needs the attribute “from”: the date of its first word, as YYYY-MM-DD.',
  moreFaults: (count: number): string => `${count} more lines have faults.`,
  noSuchIssue: (asked: string, first: number, last: number): string =>
    `The attribute “day” asks for No. ${asked}, but this list runs from No. ${first} to No. ${last}.`,
  withheld: 'This puzzle has not been published yet.',
  finished: 'The whole list',
  solved: (solved: number, all: number): string => `${solved} of ${all} solved.`,
};

export type Sentences = typeof en;
export default en;
