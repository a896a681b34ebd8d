// The Custom Elements Manifest, from the JSDoc of the elements and of the table of attributes.
import { readFileSync } from 'node:fs';
// @ts-expect-error -- The analyser's types leave out these two exports.
import { create, ts } from '@custom-elements-manifest/analyzer';
// @ts-expect-error -- The analyser's Lit plugin has no types.
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import type {
  ClassDeclaration,
  ClassField,
  CustomElement,
  Package,
} from 'custom-elements-manifest/schema.js';
import { attributeOf, defaultOf, PROPERTY_NAMES } from '../../src/attributes.js';
import { inRoot } from '../paths.js';
import { membersOfType } from './exports.js';

export type Element = ClassDeclaration & CustomElement;

/** The package's entry, from the folder that holds the manifest. */
const MODULE = 'five-letters.js';

/** An element's class, without what only Lit, the class itself or the widget may touch. */
function analyse(tagName: string): Element {
  const source = readFileSync(inRoot(`src/elements/${tagName}.ts`), 'utf8');
  const { modules } = create({
    modules: [ts.createSourceFile(MODULE, source, ts.ScriptTarget.Latest, true)],
    plugins: litPlugin(),
  }) as Package;
  const found = modules[0].declarations!.find(({ kind }) => kind === 'class') as Element;
  // The Lit plugin brings back, with no description, the properties that are marked as internal.
  const members = found.members?.filter(
    ({ description, privacy = 'public' }) => description && privacy === 'public',
  );
  const attributes = found.attributes?.filter(({ description }) => description);
  const events = found.events?.filter(({ description }) => description);
  return { ...found, members, attributes, events, tagName, customElement: true };
}

/** `<five-letters>`, with a property and an attribute for each row of the table. */
export function element(): Element {
  const found = analyse('five-letters');
  const described = membersOfType('src/attributes.ts', 'ElementProperties');
  const fields = PROPERTY_NAMES.map((name): ClassField => ({
    kind: 'field',
    name,
    type: { text: described[name].type },
    default: JSON.stringify(defaultOf(name)),
    description: described[name].description,
  }));
  const attributes = fields.map(({ name, type, default: initial, description }) => ({
    name: attributeOf(name),
    fieldName: name,
    type,
    default: initial,
    description,
  }));
  return {
    ...found,
    attributes: [...attributes, ...found.attributes!],
    members: [...fields, ...found.members!],
  };
}

export const elements = (): Element[] => [
  element(),
  ...['fl-grid', 'fl-keyboard', 'fl-stats'].map(analyse),
];

export function manifest(): Package {
  const declarations = elements();
  const exports = declarations.flatMap(({ name, tagName }) => {
    const declaration = { name, module: MODULE };
    return [
      { kind: 'js' as const, name, declaration },
      { kind: 'custom-element-definition' as const, name: tagName!, declaration },
    ];
  });
  return {
    schemaVersion: '1.0.0',
    modules: [{ kind: 'javascript-module', path: MODULE, declarations, exports }],
  };
}
