// The API page and the manifest are current and whole.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { apiPage } from '../../scripts/build/api.js';
import { element, elements } from '../../scripts/build/manifest.js';
import { inRoot } from '../../scripts/paths.js';
import { FiveLetters } from '../../src/five-letters.js';

const { attributes = [], members = [], events = [], cssParts = [], cssProperties = [] } = element();
const page = apiPage();
const namesOf = (list: { name: string }[]) => list.map(({ name }) => name).sort();

test('docs/api.md is current', () => {
  assert.ok(
    readFileSync(inRoot('docs/api.md'), 'utf8').replaceAll('\r\n', '\n') === page,
    'Run `npm run build`, and commit docs/api.md.',
  );
});

test('the manifest has every attribute that the element observes, and every event', () => {
  // `lang` is inherited, so the element watches it on its ancestors too, and not through
  // `observedAttributes`.
  assert.deepEqual(namesOf(attributes), [...FiveLetters.observedAttributes, 'lang'].sort());
  assert.deepEqual(namesOf(events), [
    'fl-end',
    'fl-move',
    'fl-panel',
    'fl-ready',
    'fl-refuse',
    'fl-share',
    'fl-tab',
  ]);
});

test('the manifest has the parts, with their public properties alone', () => {
  const parts = elements().slice(1);
  assert.deepEqual(
    parts.map((part) => [part.tagName, namesOf(part.members)]),
    [
      ['fl-grid', ['celebrate', 'rows']],
      ['fl-keyboard', ['layout', 'marks']],
      ['fl-stats', ['stats']],
    ],
  );
});

test('everything in the manifest is described', () => {
  const methods = members.filter(
    ({ name }) => !attributes.some(({ fieldName }) => fieldName === name),
  );
  for (const list of [attributes, methods, events, cssParts, cssProperties]) {
    assert.ok(list.length);
    assert.deepEqual(namesOf(list.filter(({ description }) => !description)), []);
  }
});

test('the page spells out the types that `state` and `stats` are made of', () => {
  for (const text of [
    'moves: string[];',
    "type GameName = 'guess' | 'ladder' | 'squares';",
    'type Distribution =',
  ]) {
    assert.ok(page.includes(text), text);
  }
});
