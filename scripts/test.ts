// `npm test`: the Node tests, then the element tests. `npm test -- test/engine` runs only what is
// under the paths given. With FULL=1, the slow checks cover every game, language, theme and size.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { buildSite } from './build/site.js';
import { command } from './command.js';
import { filesIn, inRoot, ROOT } from './paths.js';
import { addCounts, countsInTap, NO_COUNTS, type Counts } from './test/counts.js';
import { findChromium, findCommand, findFirefox } from './test/find-browser.js';
import { installBrowser } from './test/install-browser.js';

/** A page can wait for ever, so a file of tests that takes this long has failed. */
const LONGEST_FILE_MS = 15 * 60_000;

/** Runs a test runner that writes a report to a file, and gives the counts in that report. */
function run(argumentsFor: (report: string) => string[], read: (report: string) => Counts): Counts {
  const folder = mkdtempSync(join(tmpdir(), 'five-letters-report-'));
  const report = join(folder, 'report');
  const { status } = spawnSync(process.execPath, argumentsFor(report), {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, COUNTS_FILE: report },
  });
  const counts = existsSync(report) ? read(readFileSync(report, 'utf8')) : NO_COUNTS;
  rmSync(folder, { recursive: true });
  // A runner that breaks down has failed, even if none of its tests has.
  return status === 0 ? counts : { ...counts, failed: Math.max(1, counts.failed) };
}

function testsUnder(paths: string[]): string[] {
  // The tests in a real WordPress and a real Ghost have commands of their own.
  const all = filesIn(inRoot('test'))
    .filter((file) => file.endsWith('.test.ts') && !/^(wordpress|ghost)\//.test(file))
    .map((file) => `test/${file}`);
  const chosen = paths.flatMap((path) => {
    const prefix = relative(ROOT, resolve(path)).replaceAll('\\', '/');
    const found = all.filter((file) => `${file}/`.startsWith(`${prefix}/`));
    if (!found.length) throw new Error(`There is no test under ${path}.`);
    return found;
  });
  return paths.length ? [...new Set(chosen)] : all;
}

/** The tests that import the whole-page launcher, at any remove. */
async function needingChromium(files: string[]): Promise<string[]> {
  const options = {
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    outdir: '.cache',
    write: false,
    metafile: true,
  } as const;
  const { metafile } = await build({
    ...options,
    entryPoints: files,
    absWorkingDir: ROOT,
    logLevel: 'silent',
  });
  return Object.values(metafile.outputs).flatMap(({ entryPoint, inputs }) =>
    'test/support/browser.ts' in inputs ? [entryPoint!] : [],
  );
}

function runInNode(files: string[]): Counts {
  // Many files start a browser, which keeps more than one core busy.
  const concurrency = Math.max(2, Math.floor(availableParallelism() / 2));
  const argumentsFor = (report: string): string[] => [
    '--import=tsx',
    '--test',
    `--test-concurrency=${concurrency}`,
    `--test-timeout=${LONGEST_FILE_MS}`,
    '--test-reporter=spec',
    '--test-reporter-destination=stdout',
    '--test-reporter=tap',
    `--test-reporter-destination=${report}`,
    ...files,
  ];
  return run(argumentsFor, countsInTap);
}

function runInBrowsers(files: string[]): Counts {
  const runner = 'node_modules/@web/test-runner/dist/bin.js';
  return run(() => [runner, '--static-logging', ...files], JSON.parse);
}

function summary(name: string, files: string[], { passed, failed, skipped }: Counts): string {
  return `${name}, ${files.length} files: ${passed} passed, ${failed} failed, ${skipped} skipped`;
}

await command(async () => {
  const files = testsUnder(parseArgs({ allowPositionals: true }).positionals);
  // Chromium without its windows opens a page in two thirds of the time.
  process.env.CHROME_PATH ||= findCommand('chromium-headless-shell') ?? '';
  if (!findChromium() && !findFirefox()) {
    console.log('The tests need Chrome, Chromium, Edge or Firefox, and none was found.');
    await installBrowser();
  }
  const inBrowsers = files.filter((file) => file.startsWith('test/elements/'));
  const others = files.filter((file) => !inBrowsers.includes(file));
  const skipped = findChromium() ? [] : await needingChromium(others);
  const inNode = others.filter((file) => !skipped.includes(file));

  if (inNode.length && !process.env.SITE) await buildSite(inRoot('dist/site'));
  const nodeCounts = inNode.length ? runInNode(inNode) : NO_COUNTS;
  const elementCounts = inBrowsers.length ? runInBrowsers(inBrowsers) : NO_COUNTS;

  console.log();
  if (inNode.length) console.log(summary('Node tests', inNode, nodeCounts));
  if (inBrowsers.length) console.log(summary('Element tests', inBrowsers, elementCounts));
  if (skipped.length) {
    console.log('SKIPPED: these need Chrome, Chromium or Edge (or set CHROME_PATH):');
    console.log(skipped.map((file) => `  ${file}`).join('\n'));
  }
  if (process.env.FULL !== '1') console.log('The slow checks ran in part. FULL=1 runs them all.');
  const { passed, failed } = addCounts(nodeCounts, elementCounts);
  console.log(`${passed} passed, ${failed} failed`);
  if (failed || !passed) process.exitCode = 1;
});
