// Minified templates draw what their sources draw.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { minifyTemplates } from '../../scripts/build/templates.js';

const CASES = {
  'a whole sheet': ['css`\n  /* why */\n  a {\n    margin: 0px;\n  }\n`', 'css`a{margin:0}`'],
  'a sheet with holes': [
    "css`\n  a :hover { /* it's so */\n    top: calc(${x} + 1px) ;\n  }\n  ${rest}\n`",
    'css` a :hover{top:calc(${x} + 1px);}${rest} `',
  ],
  'a string in a sheet with holes': [
    'css`a { content: "/* x */ ;  y"; top: ${x}; }`',
    'css`a{content:"/* x */ ;  y";top:${x};}`',
  ],
  'an escape in a sheet': ['css`a { content: "\\\\a"; }`', 'css`a{content:"\\\\a"}`'],
  'words on two lines': ['html`<b>one</b>\n    <b>two</b>`', 'html`<b>one</b> <b>two</b>`'],
  'a tag on several lines': [
    'html`<a\n  title="a  > b"\n  @click=${go}\n>x</a>`',
    'html`<a title="a  > b" @click=${go}>x</a>`',
  ],
  'a template inside another': [
    'html`<p>\n  ${a ? kit.html`<i>\n  ${b}</i>` : `\n  `}</p>`',
    'html`<p> ${a ? kit.html`<i> ${b}</i>` : `\n  `}</p>`',
  ],
  'a no-break space and escapes': ['html`a\u00a0\n  \\` \\${b}`', 'html`a\u00a0 \\` \\${b}`'],
  'Windows line ends': ['html`<p>\r\n  a</p>`', 'html`<p> a</p>`'],
};

for (const [name, [source, minified]] of Object.entries(CASES))
  test(`minifies ${name}`, () => assert.equal(minifyTemplates(source), minified));

test('leaves preformatted text and other tags alone', () => {
  for (const source of [
    'html`<pre>a\n  b</pre>`',
    'html`<textarea>a\n  b</textarea>`',
    'sql`a\n  b`',
  ])
    assert.equal(minifyTemplates(source), source);
});
