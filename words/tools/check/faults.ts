// Runs the checks in order. Each stage relies on the one before, so the first that finds faults is the last to run.
import { counted, Problem } from '../command.js';
import { backdatedEdits, undatedEdits, unrecordedDates } from '../frozen.js';
import type { Sources } from '../lists.js';
import { changeFaults } from './changes.js';
import { contentFaults } from './content.js';
import { formFaults, missingFile } from './form.js';
import { ladderFaults } from './ladder.js';

const MOST_SHOWN = 40;

const firstFaults = (...stages: (() => string[])[]): string[] =>
  stages.reduce<string[]>((faults, stage) => (faults.length ? faults : stage()), []);

const soundness = (sources: Sources): string[] =>
  firstFaults(
    () => formFaults(sources),
    () => changeFaults(sources),
  );

const fitness = (sources: Sources): string[] => [
  ...contentFaults(sources),
  ...ladderFaults(sources),
];

/** What is wrong with the lists, whatever was released before. */
export const listFaults = (sources: Sources): string[] =>
  firstFaults(
    () => soundness(sources),
    () => fitness(sources),
  );

/** Those faults, and the edits that would change a released day. An undated word can move many pars, so it is reported alone. */
export const releaseFaults = (sources: Sources, now: number): string[] =>
  firstFaults(
    () => soundness(sources),
    () => missingFile(sources, 'frozen.tsv'),
    () => [...undatedEdits(sources, now), ...backdatedEdits(sources, now)],
    () => fitness(sources),
  );

/** All of them. A change must be recorded while its date is still ahead, so lists that pass today pass on any later day. */
export const faultsOf = (sources: Sources, now: number): string[] =>
  firstFaults(
    () => releaseFaults(sources, now),
    () =>
      unrecordedDates(sources).map(
        (date) =>
          `changes.tsv: the lines for ${date} are not yet recorded. Run npm run words:freeze.`,
      ),
  );

export const describe = ({ lang }: Sources, faults: readonly string[]): string =>
  [
    ...faults.slice(0, MOST_SHOWN).map((fault) => `${lang}/${fault}`),
    `${lang}: ${counted(faults.length, 'fault')}. See docs/words.md.`,
  ].join('\n');

/** Stops a tool before it writes, if there are faults. */
export function refuse(sources: Sources, faults: readonly string[]): void {
  if (faults.length) throw new Problem(`${describe(sources, faults)} Nothing was changed.`);
}
