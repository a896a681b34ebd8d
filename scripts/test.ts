// `npm test`: the Node tests, then the element tests. `npm test -- test/engine` runs only what is under the paths given.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { buildSite } from './build/site.js';
import { command } from './command.js';
import { filesIn, inRoot, ROOT } from './paths.js';
import { findChromium, findFirefox } from './test/find-browser.js';
import { installBrowser } from './test/install-browser.js';

interface Outcome {
  passed: boolean;
  summary: string;
}

const node = (...args: string[]): boolean =>
  spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status === 0;

function testsUnder(paths: string[]): string[] {
  // The WordPress tests need PHP and a database, so they have a command of their own.
  const all = filesIn(inRoot('test'))
    .filter((file) => file.endsWith('.test.ts') && !file.startsWith('wordpress/'))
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

function runInNode(files: string[]): Outcome {
  const folder = mkdtempSync(join(tmpdir(), 'five-letters-report-'));
  const report = join(folder, 'report.tap');
  const reporters = Object.entries({ spec: 'stdout', tap: report }).flatMap(([name, to]) => [
    `--test-reporter=${name}`,
    `--test-reporter-destination=${to}`,
  ]);
  // Most files start a browser, which keeps more than one core busy.
  const concurrency = Math.max(2, Math.floor(availableParallelism() / 2));
  const passed = node(
    '--import',
    'tsx',
    '--test',
    `--test-concurrency=${concurrency}`,
    ...reporters,
    ...files,
  );
  const counts = [
    ...readFileSync(report, 'utf8').matchAll(/^# (pass|fail|cancelled|skipped) (\d+)$/gm),
  ].map(([, kind, count]) => `${count} ${kind}`);
  rmSync(folder, { recursive: true });
  return { passed, summary: `Node tests, ${files.length} files: ${counts.join(', ')}` };
}

function runInBrowsers(files: string[]): Outcome {
  const passed = node('node_modules/@web/test-runner/dist/bin.js', '--static-logging', ...files);
  return {
    passed,
    summary: `Element tests, ${files.length} files: ${passed ? 'all pass' : 'FAILED'} (each browser's count is just above)`,
  };
}

await command(async () => {
  const files = testsUnder(parseArgs({ allowPositionals: true }).positionals);
  if (!findChromium() && !findFirefox()) {
    console.log('The tests need Chrome, Chromium, Edge or Firefox, and none was found.');
    await installBrowser();
  }
  const inBrowsers = files.filter((file) => file.startsWith('test/elements/'));
  const others = files.filter((file) => !inBrowsers.includes(file));
  const skipped = findChromium() ? [] : await needingChromium(others);
  const inNode = others.filter((file) => !skipped.includes(file));

  const outcomes: Outcome[] = [];
  if (inNode.length) {
    if (!process.env.SITE) await buildSite(inRoot('dist/site'));
    outcomes.push(runInNode(inNode));
  }
  if (inBrowsers.length) outcomes.push(runInBrowsers(inBrowsers));

  console.log(`\n${outcomes.map(({ summary }) => summary).join('\n')}`);
  if (skipped.length)
    console.log(
      `SKIPPED: only Firefox was found, and these need Chrome, Chromium or Edge (or set CHROME_PATH):\n  ${skipped.join('\n  ')}`,
    );
  if (!outcomes.length || outcomes.some(({ passed }) => !passed)) process.exitCode = 1;
});
