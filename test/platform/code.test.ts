// A backup's text: what is written, and what can be read after a journey by mail or as a file.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { MAX_BACKUP, readCode, writeCode } from '../../src/platform/backup/code.js';
import { readBackupFile } from '../../src/platform/backup/file.js';
import { assertRefused, codeOf, codeOfText, runs, wonDays } from './support.js';

const ENTRIES = Object.entries(wonDays(40));
const CODE = codeOf(wonDays(40));
const wrapped = (joint) => CODE.match(/.{1,30}/g).join(joint);

test('a code is gzipped JSON in base64url, between its version and a full stop', async () => {
  // Many days, so that the code is written in several pieces.
  const values = wonDays(10_000);
  const [, body] = /^FIVE1-([\w-]+)\.$/.exec(await writeCode(Object.entries(values)));
  assert.ok(body.length > 20_000);
  assert.deepEqual(JSON.parse(`${gunzipSync(Buffer.from(body, 'base64url'))}`), values);
});

test('a code gives back any text that went in', async () => {
  const entries = fc
    .uniqueArray(fc.string({ unit: 'binary' }))
    .map((texts): any => texts.map((text) => [`five.${text}`, text]));
  await fc.assert(
    fc.asyncProperty(entries, async (given) =>
      assert.deepEqual(await readCode(await writeCode(given)), given),
    ),
    runs(50),
  );
});

const JOURNEYS = {
  'line breaks': wrapped('\r\n'),
  'stray spaces, tabs and no-break spaces': wrapped(' \t\u00a0'),
  'soft hyphens and zero-width spaces': wrapped('\u00ad\u200b'),
  'a space in its first word': CODE.replace('FIVE', 'FI VE '),
  'two replies': `On Monday you wrote:\n> > ${wrapped('\n> > ')}\n\nThanks`,
  'a reply that quotes with bars': `| ${wrapped('\n| ')}`,
  'quoted-printable mail': wrapped('=\r\n'),
  'a greeting and a signature': `Here is my FIVE LETTERS code: “${CODE}”\n--\nSent from my phone`,
  'angle brackets': `<${CODE}>`,
  'a selection that missed the full stop': CODE.slice(0, -1),
  'a saved web page': `<!doctype html><div dir="ltr">${wrapped('<wbr>')}</div>`,
  'a reply saved as a web page': `<HTML><P>&gt;&nbsp;${wrapped('<BR />\n&gt; ')}</P>`,
  'a paragraph for each line': `<p>${wrapped('</span></p><p class="x"><span lang=EN>')}</p>`,
  'rich text': `{\\rtf1\\ansi\\f0 ${wrapped(' \\par\r\n')}\\par}`,
  'rich text from a Mac': `{\\rtf1\\ansi\\cf0 ${wrapped('\\\n')}}`,
};

for (const [journey, text] of Object.entries(JOURNEYS)) {
  test(`a code survives ${journey}, pasted or in a file`, async () => {
    assert.deepEqual(await readCode(text), ENTRIES);
    assert.deepEqual(await readCode(await readBackupFile(new Blob([text]))), ENTRIES);
  });
}

test('a file reads alike in any encoding', async () => {
  const text = `Sauvegarde d'été\u00a0:\r\n${wrapped('\u00a0\r\n')}\r\n\x1a`;
  const wide = (start) => Buffer.from(start + text, 'utf16le');
  for (const bytes of [
    Buffer.from(`\ufeff${text}`),
    Buffer.from(text, 'latin1'),
    wide('\ufeff'),
    wide('\ufeff').swap16(),
    wide(''),
  ]) {
    assert.deepEqual(await readCode(await readBackupFile(new Blob([bytes]))), ENTRIES);
  }
});

test('every code in a text is read', async () => {
  assert.deepEqual(await readCode(`Phone: ${CODE}\nLaptop: ${codeOf({ key: 'value' })}`), [
    ...ENTRIES,
    ['key', 'value'],
  ]);
});

test('a code that is cut short anywhere is damaged', async () => {
  const code = codeOf(wonDays(1));
  for (let end = 'FIVE1-'.length; end < code.length - 1; end++) {
    for (const stop of ['', '.'])
      await assertRefused(readCode(code.slice(0, end) + stop), 'damaged');
  }
});

test('the limit holds for a text, a file, and all that the codes unzip to', async () => {
  const padded = (length) => codeOfText('{}'.padEnd(length));
  assert.deepEqual(await readCode(CODE.padEnd(MAX_BACKUP)), ENTRIES);
  assert.deepEqual(await readCode(padded(MAX_BACKUP)), []);
  await assertRefused(readCode(CODE.padEnd(MAX_BACKUP + 1)), 'tooLarge');
  await assertRefused(readCode(padded(MAX_BACKUP + 1)), 'tooLarge');
  await assertRefused(readCode(padded(MAX_BACKUP / 2).repeat(3)), 'tooLarge');
  const unread: any = {
    size: MAX_BACKUP + 1,
    arrayBuffer: () => assert.fail('The file was read.'),
  };
  await assertRefused(readBackupFile(unread), 'tooLarge');
});
