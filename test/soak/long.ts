// `npm run soak -- [--seed N] [--walks N] [--steps N] [--cases N]`: long walks, then long fuzzing
// of the readers. 0 leaves either out.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { command } from '../../scripts/command.js';
import { ROOT } from '../../scripts/paths.js';
import { launch } from '../support/browser.js';
import { walk } from './walk.js';

const DEFAULTS = { seed: randomInt(1_000_000), walks: 10, steps: 500, cases: 20_000 };
const FUZZED = [
  'test/platform/fuzz.test.ts',
  'test/platform/merge.test.ts',
  'test/words/fuzz.test.ts',
];

function readArguments(): typeof DEFAULTS {
  const { values } = parseArgs({
    options: Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, { type: 'string' }])),
  });
  const given = Object.entries<any>(values).map(([name, text]) => {
    if (!/^\d{1,9}$/.test(text)) throw new Error(`--${name} takes a whole number, not “${text}”.`);
    return [name, Number(text)];
  });
  return { ...DEFAULTS, ...Object.fromEntries(given) };
}

async function walkAll({ seed, walks, steps }) {
  const browser = await launch();
  try {
    for (let own = seed; own < seed + walks; own++) {
      const counts = Object.entries(await walk(browser, { seed: own, steps })).sort();
      console.log(
        `Seed ${own}, ${steps} steps: ${counts.map(([kind, count]) => `${kind} ${count}`).join(', ')}.`,
      );
    }
  } finally {
    await browser.close();
  }
}

await command(async () => {
  const { seed, walks, steps, cases } = readArguments();
  console.log(
    `To repeat this: npm run soak -- --seed ${seed} --walks ${walks} --steps ${steps} --cases ${cases}`,
  );
  if (walks) await walkAll({ seed, walks, steps });
  if (!cases) return;
  const env = { ...process.env, FUZZ_SEED: `${seed}`, FUZZ_RUNS: `${cases}` };
  const args = ['--import', 'tsx', '--test', '--test-reporter=spec', ...FUZZED];
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, env, stdio: 'inherit' });
  if (status !== 0) throw new Error(`Fuzzing with seed ${seed} failed.`);
});
