// `npm run bench -- [section…] [--runs N]`: measures the built site, the rules and the community
// service. `--help` lists the sections.
import { parseArgs } from 'node:util';
import { command } from '../../scripts/command.js';
import { OTHER_ROUTES, ROUTES } from './pages.js';
import { closeRig } from './rig.js';
import { hardware, printRows } from './table.js';

/** Each is loaded only when it is chosen. `runs` is its usual number of runs, if it takes one. */
const SECTIONS = {
  size: {
    about: 'five-letters.js, gzipped',
    run: async () => (await import('./size.js')).benchSize(),
  },
  letter: {
    about: 'navigation to the first letter, on the main routes',
    runs: 11,
    run: async (runs) => (await import('./letter.js')).benchLetter(runs, ROUTES),
  },
  others: {
    about: 'the same for the other games, a phrase and lists',
    runs: 5,
    run: async (runs) => (await import('./letter.js')).benchLetter(runs, OTHER_ROUTES),
  },
  builder: {
    about: 'the builder, with 10 to 10,000 rows',
    runs: 3,
    run: async (runs) => (await import('./writers.js')).benchBuilder(runs),
  },
  wordpress: {
    about: 'the plugin’s list and a post, in a real WordPress',
    runs: 3,
    run: async (runs) => (await import('./writers.js')).benchWordPress(runs),
  },
  keys: {
    about: 'main-thread time for a key press',
    runs: 7,
    run: async (runs) => (await import('./keys.js')).benchKeys(runs),
  },
  loader: {
    about: 'a game far below the fold',
    runs: 5,
    run: async (runs) => (await import('./loader.js')).benchLoader(runs),
  },
  shift: {
    about: 'layout shift',
    runs: 3,
    run: async (runs) => (await import('./shift.js')).benchShift(runs),
  },
  heap: {
    about: 'JS heap after load',
    runs: 3,
    run: async (runs) => (await import('./heap.js')).benchHeap(runs),
  },
  tasks: {
    about: 'longest task, in any game',
    runs: 3,
    run: async (runs) => (await import('./tasks.js')).benchTasks(runs),
  },
  decade: {
    about: 'first letter, with ten years of history',
    runs: 11,
    run: async (runs) => (await import('./letter.js')).benchDecade(runs),
  },
  stats: {
    about: 'statistics and stored text, likewise',
    runs: 7,
    run: async (runs) => (await import('./stats.js')).benchStats(runs),
  },
  'decade-tasks': {
    about: 'longest task, likewise',
    runs: 3,
    run: async (runs) => (await import('./tasks.js')).benchDecadeTasks(runs),
  },
  idle: {
    about: 'timers of an idle or hidden widget',
    run: async () => (await import('./idle.js')).benchIdle(),
  },
  engine: {
    about: 'the searches and the review, in Node',
    run: async () => (await import('./engine.js')).benchEngine(),
  },
  tally: {
    about: 'the community service, on loopback',
    run: async () => (await import('./tally.js')).benchTally(),
  },
};

const USAGE = [
  'npm run bench -- [section…] [--runs N]',
  ...Object.entries<any>(SECTIONS).map(
    ([name, { about, runs }]) => `  ${name.padEnd(14)}${about}${runs ? ` (${runs} runs)` : ''}`,
  ),
  'SITE names another built site than dist/site. The status is 1 if a figure misses its reach.',
].join('\n');

await command(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { runs: { type: 'string' }, help: { type: 'boolean' } },
  });
  if (values.help) return console.log(USAGE);
  const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
  if (unknown) throw new Error(`There is no section “${unknown}”.\n${USAGE}`);
  if (!/^[1-9]\d*$/.test(values.runs ?? '1'))
    throw new Error(`--runs takes a whole number from 1, not “${values.runs}”.`);

  console.log(hardware());
  const judged = [];
  for (const name of positionals.length ? positionals : Object.keys(SECTIONS)) {
    const section = SECTIONS[name];
    const runs = section.runs && Number(values.runs ?? section.runs);
    // A browser that is left open would take its share of the processor from the next section.
    const rows = await section.run(runs).finally(closeRig);
    printRows(runs ? `${name}, ${runs} ${runs > 1 ? 'runs' : 'run'}` : name, rows);
    judged.push(...rows.filter(({ holds }) => holds !== undefined));
  }
  const missed = judged.filter(({ holds }) => !holds);
  console.log(
    `\n${judged.length - missed.length} of ${judged.length} hold.${missed.map(({ figure }) => `\nMissed: ${figure}`).join('')}`,
  );
  if (missed.length) process.exitCode = 1;
});
