// Adds a file of answers, or of words of the day, with their definitions, from a future date.
import { faultAt, readAnswers, refuseLines, type Answer } from './answer-file.js';
import { refuse, releaseFaults } from './check/faults.js';
import { counted, Problem, run } from './command.js';
import { applyEdits, firstDate, linesAccepting, withLines, type NewLine } from './edits.js';
import { acceptedWords, barredWords, lengthOf, SCHEDULED_LISTS, type Sources } from './lists.js';

const usage =
  'npm run words:add -- FILE --lang LANG [--list LIST] [--from YYYY-MM-DD] [--dry-run] ' +
  '[--encoding NAME] [--words DIR]';

/** What `--list` takes. `answers` and `rare` send each word to the list of its length. */
const LIST_NAMES = ['answers', 'rare', ...SCHEDULED_LISTS];

interface Addition extends Answer {
  list: string;
}

/** The lists that a name stands for. */
const listsNamed = (name: string): string[] =>
  SCHEDULED_LISTS.filter((list) => list === name || list.startsWith(`${name}-`));

/** Gives each answer its list, once. Refuses the file if any answer cannot be in one. */
function additionsOf(
  path: string,
  lists: readonly string[],
  sources: Sources,
  encoding?: string,
): Addition[] {
  const coarse = new Set(sources.words('coarse.txt'));
  const barred = barredWords(sources);
  const additions = new Map<string, Addition>();
  const faults: string[] = [];
  for (const answer of readAnswers(path, encoding)) {
    const { line, word, meaning } = answer;
    const list = lists.find((name) => lengthOf(name) === word.length);
    const earlier = additions.get(word);
    const fault = (cause: string): string => faultAt(path, line, word, cause);
    if (!list) {
      faults.push(fault(`has ${word.length} letters, not ${lists.map(lengthOf).join(' or ')}`));
    } else if (coarse.has(word) || barred.has(word)) {
      faults.push(fault('is coarse or barred, so it may not be shown'));
    } else if (earlier && earlier.meaning !== meaning) {
      faults.push(fault(`has another definition on line ${earlier.line}`));
    } else {
      additions.set(word, { ...answer, list });
    }
  }
  refuseLines(faults);
  return [...additions.values()].sort((a, b) => a.word.localeCompare(b.word, 'en'));
}

function rowOf({ word, partOfSpeech, meaning, spelling }: Answer): string[] {
  const row = [word, partOfSpeech, meaning];
  return spelling === word ? row : [...row, spelling];
}

const linesAdding = (addition: Addition, date: string): NewLine[] => [
  { file: `${addition.list}.tsv`, columns: rowOf(addition) },
  { file: 'changes.tsv', columns: [date, addition.list, 'add', addition.word] },
];

const command = {
  usage,
  options: ['list', 'from', 'encoding'],
  switches: ['dry-run'],
  takesPaths: true,
};

run(command, ({ paths: [path, ...others], option, has, language }) => {
  const sources = language();
  const name = option('list') ?? 'answers';
  if (others.length) throw new Problem('Add one file at a time.');
  if (!LIST_NAMES.includes(name)) {
    throw new Problem(`--list takes one of ${LIST_NAMES.join(', ')}, not “${name}”.`);
  }
  const now = Date.now();
  const date = firstDate(option('from'), now);
  const isDryRun = has('dry-run');

  const lists = listsNamed(name);
  const offered = additionsOf(path, lists, sources, option('encoding'));
  refuse(sources, releaseFaults(sources, now));
  const listed = new Set(lists.flatMap((list) => sources.words(`${list}.tsv`)));
  const additions = offered.filter(({ word }) => !listed.has(word));
  const skipped = offered.map(({ word }) => word).filter((word) => listed.has(word));
  const accepted = acceptedWords(sources);
  const unaccepted = additions.map(({ word }) => word).filter((word) => !accepted.has(word));

  const lines = [
    ...linesAccepting(unaccepted, date),
    ...additions.flatMap((addition) => linesAdding(addition, date)),
  ];
  if (lines.length) applyEdits(sources, withLines(sources, lines), { now, isDryRun });

  const verb = isDryRun ? 'Would add' : 'Added';
  console.log(`${verb} ${counted(additions.length, 'word')} from ${date}.`);
  for (const addition of additions) console.log([addition.list, ...rowOf(addition)].join('\t'));
  if (unaccepted.length) {
    console.log(`New to the accepted words, so check their spelling: ${unaccepted.join(' ')}`);
  }
  if (skipped.length) console.log(`Already listed, and left as they are: ${skipped.join(' ')}`);
});
