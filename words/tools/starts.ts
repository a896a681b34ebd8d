// Writes starts.tsv: the ladder's starts at launch and their pars, by the rule that the game uses
// for any other target.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fold } from '../../src/engine/fold.js';
import { wordsOn } from '../../src/engine/lexicon.js';
import { distancesTo, neighboursAmong, type Neighbours } from '../../src/games/ladder/graph.js';
import { chooseStarts, detours, FEWEST_STARTS } from '../../src/games/ladder/launch-starts.js';
import { counted, Problem, run, share, type Call } from './command.js';
import { lexiconOf } from './dated.js';
import { writeAll } from './files.js';
import { laddersText, targetOf } from './ladder/sources.js';
import { textOf, type Edits, type Sources } from './lists.js';

const usage = 'npm run words:starts -- [--lang LANG] [--target WORD] [--relaunch] [--words DIR]';

const HEADING =
  '# The ladder’s starts, each with its par at launch; the target has par 0. ' +
  'Written by words:starts. Frozen.';

const hasFile = (sources: Sources, file: string): boolean => existsSync(join(sources.folder, file));

function chosenTarget(sources: Sources, { option }: Call): string {
  const listed = hasFile(sources, 'starts.tsv') ? targetOf(sources) : undefined;
  const target = fold(option('target') ?? '') || listed;
  if (target) return target;
  throw new Problem(`${sources.lang}/starts.tsv names no target. Give one with --target.`);
}

/** How many starts there are of each par, and how well familiar words solve them. */
function describe(sources: Sources, target: string, starts: string[], near: Neighbours): string {
  const pars = distancesTo(target, near);
  const familiar = sources.words('familiar-4.txt');
  const coarse = sources.words('coarse.txt');
  const approaches = near(target).filter((word) => !coarse.includes(word));

  function solvedBy(known: string[]): string {
    const detour = detours(target, near, pars, new Set(known));
    const [atPar, oneOver] = [0, 1].map((over) => {
      const { length } = starts.filter((word) => detour(word) === over);
      return `${length} (${share(length, starts.length)})`;
    });
    return `${atPar} at par and ${oneOver} at one over`;
  }

  const ownPars = starts.map((word) => pars.get(word)!).sort();
  const spread = [...new Set(ownPars)].map(
    (par) => `${par}: ${ownPars.filter((other) => other === par).length}`,
  );
  const total = `${counted(starts.length, 'start')} for ${target.toUpperCase()}`;
  return [
    `${sources.lang}: ${total} (par ${spread.join(', ')}).`,
    `  Familiar words alone solve ${solvedBy(familiar)}.`,
    '  With the target’s neighbours, which the game lists, they solve ' +
      `${solvedBy([...familiar, ...approaches])}.`,
  ].join('\n');
}

/** New starts make the usual target's planned seasons void. */
function editsFor(sources: Sources, rows: string[], { has }: Call): Edits {
  const edits = { 'starts.tsv': textOf([HEADING, ...rows]) };
  if (!hasFile(sources, 'starts.tsv')) return edits;
  const old = sources.rows('starts.tsv').map((row) => row.join('\t'));
  if (textOf(old) === textOf(rows)) return edits;
  if (hasFile(sources, 'frozen.tsv') && !has('relaunch')) {
    throw new Problem(
      `New ${sources.lang} starts would change released days. ` +
        'Replace a start in changes.tsv or, before any release, pass --relaunch.',
    );
  }
  const daily = sources.rows('ladders.tsv').filter(([, run]) => run === 'daily');
  return { ...edits, 'ladders.tsv': laddersText(daily) };
}

function choose(sources: Sources, call: Call): { edits: Edits; report: string } {
  const target = chosenTarget(sources, call);
  const words = wordsOn(lexiconOf(sources, 4), -Infinity);
  if (!words.includes(target)) {
    throw new Problem(`“${target}” is not in ${sources.lang}/allowed-4.txt at launch.`);
  }
  const neighbours = neighboursAmong(words);
  const coarse = new Set(sources.words('coarse.txt'));
  const pars = distancesTo(target, neighbours);
  const clean = distancesTo(target, neighbours, (word) => !coarse.has(word));
  const showable = new Map([...pars].filter(([word, par]) => clean.get(word) === par));
  const familiar = new Set(sources.words('familiar-4.txt'));
  const starts = chooseStarts(target, neighbours, showable, familiar);
  if (starts.length < FEWEST_STARTS) {
    const few = counted(starts.length, 'familiar word');
    throw new Problem(`Only ${few} can start a ladder to “${target}”.`);
  }
  const rows = [target, ...starts].sort().map((word) => `${word}\t${pars.get(word)}`);
  return {
    edits: editsFor(sources, rows, call),
    report: describe(sources, target, starts, neighbours),
  };
}

run({ usage, options: ['target'], switches: ['relaunch'] }, (call) => {
  const languages = call.has('target') ? [call.language()] : call.languages;
  // Every language is chosen before any is written, so that a refusal changes nothing.
  const choices = languages.map((sources) => ({ sources, ...choose(sources, call) }));
  for (const { sources, edits, report } of choices) {
    writeAll(sources.folder, edits);
    console.log(report);
  }
});
