// Proves each start's par, and that a shortest route can be shown: at launch, and after each dated change.
import { isoDate } from '../../../src/engine/calendar.js';
import { HIGHEST_PAR, LOWEST_PAR } from '../../../src/games/ladder/starts.js';
import { counted } from '../command.js';
import { laddersOn, startsOn, targetOf, type Ladders } from '../ladders.js';
import type { Sources } from '../lists.js';

/** Why a word makes a poor start, if it does. */
function flawOf(word: string, { pars, clean }: Ladders): string | undefined {
  const par = pars.get(word);
  if (par === undefined) return 'cannot reach the target';
  if (par < LOWEST_PAR || par > HIGHEST_PAR)
    return `has par ${par}, outside ${LOWEST_PAR} to ${HIGHEST_PAR}`;
  return clean.get(word) === par ? undefined : 'has no shortest route that is free of coarse words';
}

const changeDays = (sources: Sources): number[] =>
  [
    ...new Set(
      [...sources.changes('allowed-4'), ...sources.changes('starts')].map(({ day }) => day),
    ),
  ].sort((a, b) => a - b);

export function ladderFaults(sources: Sources): string[] {
  const rows = sources.rows('starts.tsv');
  if (rows.filter(([, par]) => par === '0').length !== 1)
    return ['starts.tsv: needs exactly one row with par 0, the target.'];
  const target = targetOf(sources)!;
  if (!sources.words('allowed-4.txt').includes(target))
    return [`starts.tsv: the target “${target}” is not an accepted word.`];

  const launch = laddersOn(sources, target, -Infinity);
  const coarse = new Set(sources.words('coarse.txt'));
  const lasting = new Set(startsOn(sources, Infinity));
  const judge = (word: string, ladders: Ladders): string | undefined => {
    if (!lasting.has(word)) return undefined;
    return coarse.has(word) ? 'is in coarse.txt, so it may not be shown' : flawOf(word, ladders);
  };

  const faults = rows.flatMap(([word, par]) => {
    const found = launch.pars.get(word);
    const flaw =
      found === undefined || found === +par
        ? judge(word, launch)
        : `is listed with par ${par}, but its par is ${found}`;
    return flaw ? `starts.tsv: “${word}” ${flaw}.` : [];
  });
  for (const day of changeDays(sources)) {
    const ladders = laddersOn(sources, target, day);
    const incoming = sources
      .changes('starts')
      .filter((change) => change.day === day)
      .map(({ replacement }) => replacement);
    for (const word of startsOn(sources, day)) {
      const isStranded =
        !ladders.pars.has(word) ||
        (lasting.has(word) && launch.clean.has(word) && !ladders.clean.has(word));
      const flaw = incoming.includes(word)
        ? judge(word, ladders)
        : isStranded && 'has no route that can be shown. Replace it from the same day';
      if (flaw) faults.push(`changes.tsv: from ${isoDate(day)}, the start “${word}” ${flaw}.`);
    }
  }
  return faults;
}

/** What the dated changes do to the starts. A start that they make too easy still plays, so it is no fault. */
export function ladderNotes(sources: Sources): string[] {
  const day = changeDays(sources).at(-1);
  if (day === undefined) return [];
  const target = targetOf(sources)!;
  const before = laddersOn(sources, target, -Infinity);
  const after = laddersOn(sources, target, day);
  const starts = startsOn(sources, day);
  const moved = starts.filter((word) => before.pars.get(word) !== after.pars.get(word));
  const flaws = new Set(starts.flatMap((word) => flawOf(word, after) ?? []));
  const having = (flaw: string): string =>
    starts.filter((word) => flawOf(word, after) === flaw).join(' ');
  return [
    ...(moved.length
      ? [
          `From ${isoDate(day)}, par differs from launch for ${counted(moved.length, 'ladder start')}.`,
        ]
      : []),
    ...[...flaws].map((flaw) => `Consider replacing each start that then ${flaw}: ${having(flaw)}`),
  ];
}
