// Serves the element tests bundled. Each test file has a fresh page, which would otherwise fetch
// and compile some hundreds of source files one by one.
import { relative } from 'node:path';
import type { TestRunnerPlugin } from '@web/test-runner';
import { build } from 'esbuild';
import { ROOT } from '../paths.js';

/** Bundles the tests in memory, and gives each file's text by the path that it is served at. */
async function bundle(pattern: string): Promise<Map<string, string>> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [pattern],
    outbase: '.',
    outdir: '.',
    write: false,
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    sourcemap: 'linked',
    // The package's `sideEffects` names its built files, not their sources.
    ignoreAnnotations: true,
    external: ['/__web-dev-server__web-socket.js'],
    define: { 'process.env.FULL': JSON.stringify(process.env.FULL ?? '') },
  });
  const pathOf = (file: string): string => `/${relative(ROOT, file).replaceAll('\\', '/')}`;
  return new Map(outputFiles.map(({ path, text }) => [pathOf(path), text]));
}

export async function bundleTests(pattern: string): Promise<TestRunnerPlugin> {
  const files = await bundle(pattern);
  return {
    name: 'bundle-tests',
    serve({ path }) {
      const body = files.get(path.replace(/\.ts$/, '.js'));
      if (body === undefined) return undefined;
      return { body, type: path.endsWith('.map') ? 'json' : 'js' };
    },
  };
}
