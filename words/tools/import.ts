// Merges an approved word list into the accepted words, from a future day, and records its source.
import { basename } from 'node:path';
import { isoDate, newestDay } from '../../src/engine/calendar.js';
import { excerpt } from '../../src/lists/open.js';
import { faultsOf, refuse } from './check/faults.js';
import { ladderNotes } from './check/ladder.js';
import { counted, oneLine, Problem, run } from './command.js';
import { applyEdits, firstDate, linesAccepting, withLines } from './edits.js';
import { LENGTHS } from './lists.js';
import { REASONS, sift, type Reason, type Sifted } from './sift.js';
import { readWords } from './word-file.js';

const usage =
  'npm run words:import -- FILE --lang LANG --source TEXT --licence TEXT ' +
  '[--from YYYY-MM-DD] [--encoding NAME] [--any-case] [--dry-run] [--words DIR]';

const MOST_EXAMPLES = 20;

function report({ added, skipped }: Sifted, verb: string): void {
  console.log(`${verb} ${counted(added.length, 'word')}.`);
  for (const length of LENGTHS) {
    const words = added.filter((word) => word.length === length);
    if (words.length) console.log(`  ${words.length} of ${length} letters: ${words.join(' ')}`);
  }
  console.log(`Skipped ${[...skipped.values()].flat().length}.`);
  for (const reason of Object.keys(REASONS) as Reason[]) {
    const entries = skipped.get(reason);
    if (!entries) continue;
    const shown = entries.slice(0, MOST_EXAMPLES).map(excerpt);
    if (entries.length > MOST_EXAMPLES) shown.push('…');
    const examples = reason === 'barred' ? '' : `: ${shown.join(', ')}`;
    console.log(`  ${entries.length} ${REASONS[reason]}${examples}`);
  }
}

const command = {
  usage,
  options: ['source', 'licence', 'license', 'from', 'encoding'],
  switches: ['any-case', 'dry-run'],
  takesPaths: true,
};

run(command, ({ paths: [path, ...others], option, has, language }) => {
  const sources = language();
  const source = oneLine(option('source'));
  const licence = oneLine(option('licence') ?? option('license'));
  if (others.length) {
    throw new Problem(
      'Import one file at a time, and put quotation marks round any text with spaces in it.',
    );
  }
  if (!source) throw new Problem('Say where the list comes from with --source.');
  if (!licence) throw new Problem('Say which licence the list is under with --licence.');
  const now = Date.now();
  const from = firstDate(option('from'), now);

  const entries = readWords(path, option('encoding'));
  refuse(sources, faultsOf(sources, now));
  const sifted = sift(entries, sources, has('any-case'));
  if (!sifted.added.length) {
    report(sifted, 'Added');
    if (sifted.skipped.has('listed')) return;
    throw new Problem(`${path} has no word that the lists can take. Nothing was changed.`);
  }

  const record = [
    isoDate(newestDay(now)),
    source,
    licence,
    oneLine(basename(path)),
    `${sifted.added.length}`,
  ];
  const edits = withLines(sources, [
    ...linesAccepting(sifted.added, from),
    { file: 'sources.tsv', columns: record },
  ]);
  const after = applyEdits(sources, edits, { now, isDryRun: has('dry-run') });
  report(sifted, has('dry-run') ? 'Would add' : 'Added');
  console.log(`Source: ${source}. Licence: ${licence}.`);
  console.log(
    `Five Letters accepts new words at once; the ladder and Squares do from ${from}. ` +
      'Put any coarse ones in coarse.txt.',
  );
  for (const note of ladderNotes(after)) console.log(note);
});
