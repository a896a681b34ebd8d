// The element tests. BROWSERS=chromium,firefox,webkit chooses where they run. Without it, they run
// in the one browser that is found.
import { defaultReporter } from '@web/test-runner';
import { tsImport } from 'tsx/esm/api';

const { launchers } = await tsImport('./scripts/test/launchers.ts', import.meta.url);
const { bundleTests } = await tsImport('./scripts/test/bundle-tests.ts', import.meta.url);
const { countsReporter } = await tsImport('./scripts/test/counts.ts', import.meta.url);

const files = 'test/elements/**/*.test.ts';

export default {
  files,
  browsers: await launchers(process.env.BROWSERS),
  // The server takes "localhost" and "127.0.0.1" to mean every interface. In capitals, it is
  // loopback alone.
  hostname: 'LOCALHOST',
  // Focus, keys and storage belong to one page at a time.
  concurrency: 1,
  concurrentBrowsers: 1,
  // The runner adds the plugins behind sendKeys and sendMouse by itself.
  plugins: [await bundleTests(files)],
  reporters: [defaultReporter(), countsReporter(process.env.COUNTS_FILE)],
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 30_000 } },
};
