// The Custom Elements Manifest of the public element, from its class's JSDoc.
import { readFileSync } from 'node:fs';
// @ts-expect-error -- The analyser's types leave out these two exports.
import { create, ts } from '@custom-elements-manifest/analyzer';
// @ts-expect-error -- The analyser's Lit plugin has no types.
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import type { ClassDeclaration, CustomElement, Package } from 'custom-elements-manifest/schema.js';
import { inRoot } from '../paths.js';

const TAG = 'five-letters';
const CLASS = 'FiveLetters';
/** The package's entry, from the folder that holds the manifest. */
const MODULE = 'five-letters.js';

/** The class, without what only Lit or the class itself may touch. */
export function element(): ClassDeclaration & CustomElement {
  const source = readFileSync(inRoot('src/elements/five-letters.ts'), 'utf8');
  const { modules } = create({
    modules: [ts.createSourceFile(MODULE, source, ts.ScriptTarget.Latest, true)],
    plugins: litPlugin(),
  }) as Package;
  const found = modules[0].declarations!.find(({ name }) => name === CLASS) as ClassDeclaration;
  const members = found.members?.filter(
    (member) =>
      !member.static && !member.name.startsWith('#') && (member.privacy ?? 'public') === 'public',
  );
  return { ...found, members, tagName: TAG, customElement: true };
}

export function manifest(): Package {
  const declaration = { name: CLASS, module: MODULE };
  return {
    schemaVersion: '1.0.0',
    modules: [
      {
        kind: 'javascript-module',
        path: MODULE,
        declarations: [element()],
        exports: [
          { kind: 'js', name: CLASS, declaration },
          { kind: 'custom-element-definition', name: TAG, declaration },
        ],
      },
    ],
  };
}
