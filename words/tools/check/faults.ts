// Runs the checks in stages. Each relies on the one before, so they stop at the first faults.
import { counted, Problem } from '../command.js';
import { backdatedEdits, undatedEdits, unrecordedEdits } from '../frozen.js';
import type { Sources } from '../lists.js';
import { changeFaults } from './changes.js';
import { contentFaults } from './content.js';
import { formFaults, missingFile } from './form.js';
import { ladderFaults } from './ladder.js';

const MOST_SHOWN = 40;

function firstFaults(...stages: (() => string[])[]): string[] {
  for (const stage of stages) {
    const faults = stage();
    if (faults.length) return faults;
  }
  return [];
}

/** What keeps the lists from being read at all. */
export const soundnessFaults = (sources: Sources): string[] =>
  firstFaults(
    () => formFaults(sources),
    () => changeFaults(sources),
  );

const fitnessFaults = (sources: Sources): string[] => [
  ...contentFaults(sources),
  ...ladderFaults(sources),
];

/** What is wrong with the lists, whatever was released before. */
export const listFaults = (sources: Sources): string[] =>
  firstFaults(
    () => soundnessFaults(sources),
    () => fitnessFaults(sources),
  );

/**
 * Those faults, and the edits that would change a released day. The edits come first, since one
 * undated word can move many pars.
 */
export const releaseFaults = (sources: Sources, now: number): string[] =>
  firstFaults(
    () => soundnessFaults(sources),
    () => missingFile(sources, 'frozen.tsv'),
    () => [...undatedEdits(sources, now), ...backdatedEdits(sources, now)],
    () => fitnessFaults(sources),
  );

/**
 * Every fault. A change must be recorded while its date is still ahead, so lists that pass today
 * pass on any later day.
 */
export const faultsOf = (sources: Sources, now: number): string[] =>
  firstFaults(
    () => releaseFaults(sources, now),
    () => unrecordedEdits(sources),
  );

export function describe({ lang }: Sources, faults: readonly string[]): string {
  const shown = faults.slice(0, MOST_SHOWN).map((fault) => `${lang}/${fault}`);
  return [...shown, `${lang}: ${counted(faults.length, 'fault')}. See docs/words.md.`].join('\n');
}

/** Stops a tool before it writes, if there are faults. */
export function refuse(sources: Sources, faults: readonly string[]): void {
  if (faults.length) throw new Problem(`${describe(sources, faults)} Nothing was changed.`);
}
