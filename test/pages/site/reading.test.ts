// The pages' pure parts: site.json, addresses, colours, templates and French typography.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { contrast, paletteOf, USUAL, weaknessesOf } from '../../../src/builder/colours.js';
import { folderOf } from '../../../src/builder/design.js';
import builder from '../../../src/builder/fr.js';
import common from '../../../src/site/fr.js';
import { isAmong, readSettings } from '../../../src/site/site-settings.js';
import embed from '../../../demo/embed/fr.js';
import index from '../../../demo/index/fr.js';
import tests from '../../../demo/tests/fr.js';
import { fillPage, inlined } from '../../../scripts/build/page-template.js';

function read(file: unknown) {
  const faults: string[] = [];
  return {
    ...readSettings(JSON.stringify(file), 'https://example.com/games/', (fault) =>
      faults.push(fault),
    ),
    faults,
  };
}

test('site.json keeps what is sound, and names the rest', () => {
  assert.deepEqual(read({ tally: '/tally/', origins: 'https://Example.org/lists/a.csv' }), {
    tally: 'https://example.com/tally',
    origins: ['https://example.org'],
    faults: [],
  });
  const entries = ['*', 'example.org', 'https://a;b', 3, 'https://*.example.net'];
  const { tally, origins, faults } = read({ tally: 'javascript:1', origin: [], origins: entries });
  assert.deepEqual([tally, origins, faults.length], [undefined, ['https://*.example.net'], 6]);
  assert.match(faults[0], /has "origin", but/);
  for (const file of [null, [], 'text'])
    assert.match(read(file).faults.join(), /must be an object/);
});

test('an origin matches whole, and a star stands for subdomains alone', () => {
  const admits = (address: string) =>
    isAmong(new URL(address), ['https://example.org', 'https://*.example.net']);
  assert.deepEqual(['https://example.org/a', 'https://a.b.example.net/'].map(admits), [true, true]);
  const others = [
    'http://example.org',
    'https://example.org:8443',
    'https://example.org.test',
    'https://anexample.net',
  ];
  assert.deepEqual([...others, 'http://a.example.net'].filter(admits), []);
});

test("a copy's address is read as people give it", () => {
  const ways = [
    'example.com/games',
    ' https://example.com/games/ ',
    'https://example.com/games/builder.html?lang=fr',
    '//example.com/games/five-letters.js',
  ];
  assert.deepEqual([...new Set(ways.map(folderOf))], ['https://example.com/games/']);
  assert.deepEqual(
    ['', '/games/', 'my site', 'javascript:alert(1)', 'file:///games/'].filter(folderOf),
    [],
  );
});

test('contrast is the WCAG ratio, and a palette that gets no warning can be read', () => {
  assert.equal(contrast('#000000', '#ffffff'), 21);
  assert.equal(contrast('#767676', '#ffffff').toFixed(2), '4.54');
  for (const usual of Object.values(USUAL)) assert.deepEqual(weaknessesOf(paletteOf(usual)), []);
  const colour = fc
    .integer({ min: 0, max: 0xffffff })
    .map((value) => `#${value.toString(16).padStart(6, '0')}`);
  const property = fc.property(
    fc.record({ paper: colour, ink: colour, green: colour, yellow: colour }),
    (picked) => {
      const palette = paletteOf(picked);
      fc.pre(!weaknessesOf(palette).some((weakness) => weakness.colour === 'ink'));
      for (const mark of ['green', 'yellow', 'grey'] as const)
        assert.ok(contrast(palette[mark], palette[`on-${mark}`]) >= 4.5, mark);
      assert.ok(
        contrast(palette.muted, palette.paper) >= 4.5 && contrast(palette.line, palette.paper) >= 3,
      );
    },
  );
  fc.assert(property, { seed: 5, numRuns: 60 });
});

test('a template takes sentences as text, and refuses one that is missing', () => {
  assert.equal(
    fillPage('<p data-say="a"></p>{{a}}', { a: '<$&>' }),
    '<p data-say="a">&lt;$&amp;&gt;</p>&lt;$&amp;&gt;',
  );
  assert.throws(() => fillPage('<p data-label="b">', {}), /"b"/);
  assert.equal(
    inlined('</body>', '', ['"</SCRIPT><!--$&"']),
    '<script data-cfasync="false">"\\x3c/SCRIPT>\\x3c!--$&"</script>\n</body>',
  );
});

test('French sentences have curly apostrophes, and no breaking or missing space before a double mark', () => {
  const sentences = (value: any): string[] =>
    typeof value === 'string'
      ? [value]
      : typeof value === 'function'
        ? [value(2, 2, 2)]
        : Object.values(value).flatMap(sentences);
  const all = sentences([builder, common, embed, index, tests]);
  assert.ok(all.length > 150);
  assert.deepEqual(
    all.filter((sentence) => /'| [:;?!»]|« |\p{L}[:;?!](\s|$)/u.test(sentence)),
    [],
  );
});
