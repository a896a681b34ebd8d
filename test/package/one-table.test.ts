// One more row in the table of attributes is all that a new attribute needs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ATTRIBUTES, PROPERTY_NAMES } from '../../src/attributes.js';

// The rows are added before any module that reads the table is loaded.
Object.assign(ATTRIBUTES, {
  tileShape: { initial: 'square' },
  secretDoor: { isAuthorsOnly: true },
});
PROPERTY_NAMES.push('tileShape', 'secretDoor');

test('the element observes it, and hands it to the session with its default', async () => {
  const { FiveLetters } = await import('../../src/five-letters.js');
  const { propertiesOf } = await import('../../src/elements/controllers/page.js');
  assert.ok(FiveLetters.observedAttributes.includes('tile-shape'));
  assert.equal(propertiesOf({ tileShape: ' round ' }).tileShape, 'round');
  assert.equal(propertiesOf({ tileShape: null }).tileShape, 'square');
});

test('it is a parameter of the pages, unless only an author may set it', async () => {
  const { fromQuery, toQuery } = await import('../../src/links/parameters.js');
  const attributes = { 'tile-shape': 'round', 'secret-door': 'open' };
  assert.equal(`${toQuery(attributes)}`, 'tile-shape=round');
  const read = fromQuery(new URLSearchParams(attributes));
  assert.deepEqual(read.attributes, { 'tile-shape': 'round' });
});

test('a builder’s field of that name reaches every snippet and link', async () => {
  const { issueDesign } = await import('../../src/builder/design.js');
  const { USUAL_FIELDS } = await import('../../src/builder/puzzle.js');
  const snippets = await import('../../src/builder/snippets.js');
  const fields = { ...USUAL_FIELDS, address: 'example.com', 'tile-shape': 'round' };
  const design = issueDesign(fields, fields);
  assert.match(snippets.scriptSnippet(design), /tile-shape="round"/);
  assert.match(snippets.shortcode(design), /tile-shape="round"/);
  assert.match(snippets.linkTo(design), /tile-shape=round/);
  assert.match(snippets.iframeSnippet(design), /tile-shape=round/);
});
