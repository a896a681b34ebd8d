// A writer's own list: its words, its columns, its faults, its limits and its veil.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { isoDate } from '../../src/engine/calendar.js';
import { columnNamed, COLUMNS, guardCell } from '../../src/lists/columns.js';
import en from '../../src/lists/en.js';
import fr from '../../src/lists/fr.js';
import { MAX_BYTES, MAX_WORDS, readRows, veil } from '../../src/lists/read.js';

const rowsOf = (source) => readRows(source, en).rows;
const words = (source) => rowsOf(source).map(({ word }) => word);
const warningsOf = (source) => readRows(source, en).warnings.join('\n');
const refuses = (source, message, sentences = en) =>
  assert.throws(() => readRows(source, sentences), { message });

/** Each row as its word and texts, or as `!` and the line of its fault. */
const brief = (source) =>
  rowsOf(source).map(({ line, word, fault, clue, definition, message, link }) => {
    if (fault) return `!${line}`;
    const texts = Object.entries({ clue, definition, message, link }).filter(([, text]) => text);
    return [word, ...texts.map((pair) => pair.join('='))].join(' ');
  });

function readsAs(cases) {
  for (const [text, expected] of cases) {
    test(JSON.stringify(text), () => assert.deepEqual(brief(text), expected));
  }
}

test('keeps the order, the repeats, the spelling and the definitions', () => {
  assert.deepEqual(words('FIG, apple\nwatermelon fig'), ['fig', 'apple', 'watermelon', 'fig']);
  const file = 'Mot;D\xe9finition\r\nC\x9cur;<b>L\x92organe</b>\r\ncaf\xe9;\r\n';
  assert.deepEqual(readRows(Buffer.from(file, 'latin1'), fr), {
    rows: [
      { line: 2, word: 'coeur', spelling: 'Cœur', definition: '<b>L’organe</b>' },
      { line: 3, word: 'cafe', spelling: 'café' },
    ],
    hasDateColumn: false,
    warnings: [],
  });
});

test('headings name the columns in English and French', () => {
  const headings = {
    word: ['Word', 'Answers', 'Mot du jour', 'Réponse'],
    date: ['Date', 'Send date', 'Date d’envoi', 'Date de publication', 'Jour'],
    clue: ['Clue', 'Hint (optional)', 'Indice :', 'Question', 'Devinette'],
    definition: ['Definition', 'Meaning', 'Définition', 'Notes', 'Explication'],
    message: ['Message', 'Reward', 'Récompense', 'Message for winners', 'Félicitations'],
    link: ['Link', 'URL', 'Lien', 'Reward link'],
  };
  for (const column of COLUMNS) {
    for (const heading of headings[column]) assert.equal(columnNamed(heading), column, heading);
  }
  assert.deepEqual(['Author', 'Update', 'Blink'].filter(columnNamed), []);
});

describe('columns', () =>
  readsAs([
    [
      'Lien;Indice;Mot;Récompense;Sens\nhttps://example.com/a;Il vole;merle;Bravo !;Un oiseau',
      ['merle clue=Il vole definition=Un oiseau message=Bravo ! link=https://example.com/a'],
    ],
    ['word,message\notter,Bravo\nheron,Super', ['otter message=Bravo', 'heron message=Super']],
    ['word,message\notter,Well done, reader', ['otter message=Well done, reader']],
    ['word,clue\notter,Swims\notter,Floats', ['otter clue=Swims', 'otter clue=Floats']],
    ['Question,Answer\nWho builds dams?,beaver', ['beaver clue=Who builds dams?']],
    ['Question,Answer,Hint\nWho?,beaver,It gnaws', ['beaver clue=It gnaws']],
    ['Word,Notes\notter,It swims.', ['otter definition=It swims.']],
    ['Word,Clue,Notes\notter,It swims.,Ask Sam first', ['otter clue=It swims.']],
    ["word,clue\notter,'=1+1\nheron,'Tis a bird", ['otter clue==1+1', "heron clue='Tis a bird"]],
  ]));

describe('a header with its own name for the words', () => {
  readsAs([
    ['Bird,Meaning\nheron,A wader.', ['heron definition=A wader.']],
    ['Our birds\n\nName,Clue\nPolly,Our parrot.', ['polly clue=Our parrot.']],
    ['Week,Date,Puzzle,Hint\n1,2027-05-03,heron,It wades', ['heron clue=It wades']],
    ['Date,Oiseau\n2027-05-03,merle', ['merle']],
    ['Bird,Clue,Author\nheron,It wades.,Sam', ['heron clue=It wades.']],
    // These have no header.
    ['Bird\nheron\nstork', ['bird', 'heron', 'stork']],
    ['heron,clue,stork\notter,hint,mink', ['heron', 'clue', 'stork', 'otter', 'hint', 'mink']],
    ['tip,A hint\notter,A swimmer', ['tip definition=A hint', 'otter definition=A swimmer']],
  ]);
  test('is reported, and refused if several columns could be the words', () => {
    assert.match(warningsOf('Bird,Clue\nheron,It wades.'), /^Line 1 .* the words under “Bird”/);
    refuses('Author,Bird,Clue\nSam,heron,It wades.', /^Line 1 .* Name their column “word”/);
  });
});

describe('# begins a comment, unless it numbers a row', () =>
  readsAs([
    ['No,Word\n#1,otter\n# later\n#2,heron\n3,stork', ['otter', 'heron', 'stork']],
    ['#1;otter\n#2;heron', ['otter', 'heron']],
    ['#2027, spring\notter\nheron', ['otter', 'heron']],
    ['date,word\n#2027-05-03,otter\n2027-05-04,heron', ['heron']],
  ]));

describe('a bad row keeps its place', () =>
  readsAs([
    ['otter\nh3ron\n\nox\nstork', ['otter', '!2', '!4', 'stork']],
    ['otter h3ron stork', ['otter', '!1', 'stork']],
    ['word,clue\n,Swims\nheron,Wades', ['!2', 'heron clue=Wades']],
    ['word,clue\notter,"Swims\nheron,"Wades"', ['!2', 'heron clue=Wades']],
    ['clue,word\nSwims, dives,otter\nWades,heron', ['!2', 'heron clue=Wades']],
    ['otter\nheron\nstork\nmink\nvole,rodent', ['otter', 'heron', 'stork', 'mink', '!5']],
    ['otter\nheron,tall wader\nstork', ['otter', '!2', 'stork']],
    ['otter, mink\nheron: tall wader\nvole, stoat', ['otter', 'mink', '!2', 'vole', 'stoat']],
  ]));

test('a fault names the line and the entry', () => {
  const faultOf = (source, sentences = en) => readRows(source, sentences).rows[1].fault;
  assert.match(faultOf('apple\n\nox'), /^Line 3 .*“ox” has 2 letters/);
  assert.match(faultOf('apple\nmanœuvrera'), /^Line 2 .*“manœuvrera” has 11 letters/);
  assert.match(faultOf('apple gr4pe'), /^Line 1 .*“gr4pe” may have only the letters/);
  assert.match(faultOf('apple\nice cream\ngrape'), /^Line 2 .*“ice cream” is not a single word/);
  assert.match(faultOf('word,clue\napple,\n,A fruit'), /^Line 3 .* has no word/);
  assert.equal(
    faultOf('pomme\ndé', fr),
    'Ligne\u00a02 de la liste de mots\u00a0: «\u00a0dé\u00a0» compte 2\u00a0lettres\u202f; ' +
      'il en faut de trois à dix.',
  );
});

test('a withheld row keeps its place and is no fault', () => {
  const withheld = { line: 2, word: '', spelling: '?', isWithheld: true };
  assert.deepEqual(rowsOf('otter\n?\nheron')[1], withheld);
  assert.deepEqual(rowsOf('word,clue\n?,'), [withheld]);
});

test('what is left out is reported, and its row still plays', () => {
  for (const link of ['javascript:alert(1)', 'www.example.com', '//example.com', 'https://']) {
    assert.deepEqual(brief(`word,link\notter,${link}`), ['otter']);
    assert.match(warningsOf(`word,link\notter,${link}`), /^Line 2 .* is not shown/);
  }
  assert.match(warningsOf('Word,No,Trivia\notter,1,It holds hands.'), /^Column 3 .*“Trivia”/);
});

test('clues with no header are never played as words', () => {
  for (const text of [
    'otter,mammal\nheron,bird',
    'otter,river mammal\nheron,tall wader\nstork',
    'otter,river mammal,easy\nheron,tall wader,hard',
    'Sunday,otter,A swimmer.\nMonday,heron,A wader.',
    'otter - river mammal\nheron - tall wader',
    '3 May 2027,otter\n4 May 2027,heron',
  ]) {
    refuses(text, /^Line 1 .* Name the columns “word” and “definition” in a first line/);
  }
});

test('the form that the builder writes reads back exactly', () => {
  const piece = fc.constantFrom(...'",;#=+-@\'/?é\\', 'word', 'clue', '1.', 'sep=', 'a b');
  const text = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(''));
  const row = fc.record({
    word: fc.oneof(fc.stringMatching(/^[A-Za-zé]{3,10}$/), fc.constantFrom('noun', 'Answer', '?')),
    clue: text,
    definition: text,
    message: text,
    link: fc.constantFrom('', 'https://example.com/a,b?c=d;e#f'),
  });
  const quoted = (cell) => (/[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const others = fc.subarray(COLUMNS.slice(1));
  const property = fc.property(fc.array(row, { minLength: 1 }), others, (drawn, used) => {
    const columns = ['word', ...used];
    const table = drawn.map((cells, day) => {
      const dated = { ...cells, date: isoDate(day) };
      return columns.map((column) => dated[column]);
    });
    const lines = [columns, ...table].map((cells) => cells.map(guardCell).map(quoted).join());
    const { rows } = readRows(lines.join('\r\n'), en, { withDates: used.includes('date') });
    const read = rows.map((each) => {
      const cells = { ...each, word: each.spelling, date: isoDate(each.day ?? 0) };
      return columns.map((column) => cells[column] ?? '');
    });
    assert.deepEqual(read, table);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('refuses what is no list, or has no row to play', () => {
  for (const source of ['', ' \n# none\n', 'word,definition\n', new Uint8Array(), veil('')])
    refuses(source, en.empty);
  refuses('<!doctype html><p>Not found', en.html());
  refuses(Buffer.from('PK\x03\x04'), en.binary());
  refuses('x'.repeat(5000), /“x{40}…” has 5000 letters/);
});

test('takes a list at its limits and refuses one past them', () => {
  const full = 'apple\n#'.padEnd(MAX_BYTES, '-');
  for (const form of [String, Buffer.from, veil]) {
    assert.deepEqual(words(form(full)), ['apple']);
    refuses(form(`${full.slice(0, -1)}é`), en.tooLarge);
  }
  refuses(new Uint8Array(2 * MAX_BYTES), en.tooLarge);
  assert.equal(words('apple\n'.repeat(MAX_WORDS)).length, 10_000);
  refuses('apple '.repeat(MAX_WORDS + 1), en.tooMany);
});

test('a veil hides the words and gives them back, even when wrapped', () => {
  const list = 'cœur,L’organe ??? >>> 💓\napple,A fruit';
  const veiled = veil(list);
  assert.match(veiled, /^veiled:[\w.-]+$/);
  assert.doesNotMatch(veiled, /apple/i);
  for (const source of [veiled, Buffer.from(veiled), ` ${veiled.replace(/.{20}/g, '$&\r\n ')}`]) {
    assert.deepEqual(readRows(source, en), readRows(list, en));
  }
});

test('a veil that is cut or altered anywhere is refused', () => {
  const veiled = veil('apple grape lemon melon');
  for (let index = 'veiled:'.length; index < veiled.length; index++) {
    refuses(veiled.slice(0, index), en.damaged);
    refuses(
      veiled.slice(0, index) + (veiled[index] === 'A' ? 'B' : 'A') + veiled.slice(index + 1),
      en.damaged,
    );
  }
});

test('any input gives playable words or one of the sentences', () => {
  const piece = fc.constantFrom(
    ...'",;\t\n #/.1',
    '\n',
    'word',
    'clue',
    'apple',
    'Cœur',
    'veiled:',
  );
  const text = fc.array(piece).map((pieces) => pieces.join(''));
  const property = fc.property(
    fc.oneof(text, text.map(veil), fc.uint8Array(), fc.string({ unit: 'binary' })),
    (source) => {
      try {
        const isSound = (row) =>
          /^[a-z]{3,10}$/.test(row.word) !== Boolean(row.fault || row.isWithheld);
        return rowsOf(source).every(isSound);
      } catch (error) {
        return (
          error.name === 'Error' &&
          /^(Line \d+ of the|The( veiled)?) word list.*\.$/s.test(error.message)
        );
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
