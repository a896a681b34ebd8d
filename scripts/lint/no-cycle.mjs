// An ESLint rule against import cycles. Unlike the usual plugins' rule, it counts type imports.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import ts from 'typescript';

const importsByFile = new Map();

/** The source files that a text imports, in any way, each with the place where it is named. */
function importsIn(file, text) {
  return ts
    .preProcessFile(text, true, true)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName, pos }) => ({
      target: resolve(dirname(file), fileName.replace(/\.js$/, '.ts')),
      pos,
    }))
    .filter(({ target }) => existsSync(target));
}

function importsOf(file) {
  if (!importsByFile.has(file)) {
    importsByFile.set(file, importsIn(file, readFileSync(file, 'utf8')));
  }
  return importsByFile.get(file);
}

/** The shortest chain of imports from one file to another, if there is any. */
function chainBetween(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const { target } of importsOf(file)) {
      if (!chains.has(target)) chains.set(target, [...chain, target]);
    }
  }
  return undefined;
}

export default {
  create: (context) => ({
    Program() {
      const { filename, sourceCode } = context;
      for (const { target, pos } of importsIn(filename, sourceCode.text)) {
        const chain = chainBetween(target, filename);
        if (!chain) continue;
        const names = [filename, ...chain].map((file) => basename(file));
        const message = `Import cycle: ${names.join(' → ')}`;
        context.report({ loc: sourceCode.getLocFromIndex(pos), message });
      }
    },
  }),
};
