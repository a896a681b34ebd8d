// Filling in the pages' HTML, and the typography of what goes in.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fillPage, inlined } from '../../../scripts/build/page-template.js';
import { sectionsOf } from '../../../scripts/generate/sentences.js';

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
    typeof value === 'string' ? [value] : Object.values(value).flatMap(sentences);
  const all = sentences(sectionsOf('fr'));
  assert.ok(all.length > 30);
  assert.deepEqual(
    all.filter((sentence) => /'| [:;?!»]|« |\p{L}[:;?!](\s|$)/u.test(sentence)),
    [],
  );
});
