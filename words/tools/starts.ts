// Writes starts.tsv: the ladder's start words and their pars, by the rule that the game uses for any other target.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fold } from '../../src/engine/fold.js';
import { wordsOn } from '../../src/engine/lexicon.js';
import { chooseStarts, detours, FEWEST_STARTS } from '../../src/games/ladder/starts.js';
import { counted, Problem, run, share, type Call } from './command.js';
import { writeAll } from './files.js';
import { laddersOn, targetOf } from './ladders.js';
import { textOf, type Sources } from './lists.js';
import { lexiconOf } from './pack.js';

const usage = 'npm run words:starts -- [--lang LANG] [--target WORD] [--relaunch] [--words DIR]';

const HEADING =
  '# The ladder’s starts, each with its par at launch; the target has par 0. Written by words:starts. Frozen.';

function choose(sources: Sources, { option, has }: Call): { text: string; report: string } {
  const { lang } = sources;
  const exists = (file: string): boolean => existsSync(join(sources.folder, file));
  const target = fold(option('target') ?? '') || (exists('starts.tsv') && targetOf(sources));
  if (!target) throw new Problem(`${lang}/starts.tsv names no target. Give one with --target.`);
  if (!wordsOn(lexiconOf(sources, 4), -Infinity).includes(target)) {
    throw new Problem(`“${target}” is not in ${lang}/allowed-4.txt at launch.`);
  }

  const { neighbours, pars, clean } = laddersOn(sources, target, -Infinity);
  const familiar = new Set(sources.words('familiar-4.txt'));
  const showable = new Map([...pars].filter(([word, par]) => clean.get(word) === par));
  const starts = chooseStarts(target, neighbours, showable, familiar);
  if (starts.length < FEWEST_STARTS) {
    throw new Problem(
      `Only ${counted(starts.length, 'familiar word')} can start a ladder to “${target}”.`,
    );
  }

  const rows = [target, ...starts].sort().map((word) => `${word}\t${pars.get(word)}`);
  const isFrozen = exists('frozen.tsv') && exists('starts.tsv') && !has('relaunch');
  if (
    isFrozen &&
    rows.join() !==
      sources
        .rows('starts.tsv')
        .map((row) => row.join('\t'))
        .join()
  ) {
    throw new Problem(
      `New ${lang} starts would change released days. Replace a start in changes.tsv or, before any release, pass --relaunch.`,
    );
  }

  const solvedBy = (known: Iterable<string>): string => {
    const detour = detours(target, neighbours, pars, new Set(known));
    const [atPar, oneOver] = [0, 1].map(
      (over) => starts.filter((word) => detour(word) === over).length,
    );
    return `${atPar} (${share(atPar, starts.length)}) at par and ${oneOver} (${share(oneOver, starts.length)}) at one over`;
  };
  const approaches = neighbours(target).filter((word) => clean.has(word));
  const spread = [...new Set(starts.map((word) => pars.get(word)))]
    .sort()
    .map((par) => `${par}: ${starts.filter((word) => pars.get(word) === par).length}`);
  return {
    text: textOf([HEADING, ...rows]),
    report:
      `${lang}: ${counted(starts.length, 'start')} for ${target.toUpperCase()} (par ${spread.join(', ')}).\n` +
      `  Familiar words alone solve ${solvedBy(familiar)}.\n` +
      `  With the target’s neighbours, which the game lists, they solve ${solvedBy([...familiar, ...approaches])}.`,
  };
}

run({ usage, options: ['target'], switches: ['relaunch'] }, (call) => {
  const languages = call.has('target') ? [call.language()] : call.languages;
  for (const [index, { text, report }] of languages
    .map((sources) => choose(sources, call))
    .entries()) {
    writeAll(languages[index].folder, { 'starts.tsv': text });
    console.log(report);
  }
});
