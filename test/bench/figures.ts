// Turns runs into rows: `{ figure, value, unit, reach, holds, note }`.

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const rounded = (value) => (value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

export const spread = (values) =>
  `${rounded(Math.min(...values))} to ${rounded(Math.max(...values))}`;

/**
 * Measures every case once a round, starting each round with the next one, so that a machine's
 * drift falls on all alike.
 */
export async function interleaved(runs, cases, measure) {
  const results = cases.map(() => []);
  for (let round = 0; round < runs; round++) {
    for (const step of cases.keys()) {
      const index = (round + step) % cases.length;
      results[index].push(await measure(cases[index]));
    }
  }
  return results;
}

const judged = (sign, meets) => (figure, value, unit, reach, note?) => ({
  figure,
  value: rounded(value),
  unit,
  reach: `${sign} ${reach.toLocaleString('en')}`,
  holds: meets(value, reach),
  note,
});

export const atMost = judged('≤', (value, reach) => value <= reach);
export const under = judged('<', (value, reach) => value < reach);

/** A median that is there to compare with. */
export const plain = (figure, values, unit) => ({
  figure,
  value: rounded(median(values)),
  unit,
  note: spread(values),
});

/** The median of some times, as a multiple of the median of others. It need not have a reach. */
export function ratio(figure, times, others, unit, reach?) {
  const value = median(times) / median(others);
  const note = `${rounded(median(times))} ms (${spread(times)})`;
  if (reach === undefined) return { figure, value: rounded(value), unit, note };
  return atMost(figure, value, unit, reach, note);
}
