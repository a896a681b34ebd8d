// A second `import()` of a file takes a task of its own, before which the browser would draw an
// empty frame. So the module shares the imports that a page's script or the preloader has begun.

const IMPORTS = Symbol.for('five-letters.imports');

type Import = Promise<{ default: unknown }>;

export function importOnce(address: string): Import {
  const page = globalThis as { [IMPORTS]?: Record<string, Import | undefined> };
  const imports = (page[IMPORTS] ??= {});
  return (imports[address] ??= import(/* @vite-ignore */ /* webpackIgnore: true */ address));
}
