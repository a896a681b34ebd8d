// The rows and doubts that the reader gives for each way of laying out a list.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { headingOf } from '../../src/lists/headings.js';
import { brief, doubtsOf, readIn } from './support.js';

/** A source, its rows split by `|`, and any doubts. */
function readsAs(cases, options = {}) {
  for (const [source, rows, ...doubts] of cases) {
    test(JSON.stringify(source), () => {
      assert.equal(brief(source, options).join('|'), rows);
      assert.deepEqual(doubtsOf(source, options), doubts);
    });
  }
}

describe('words alone', () => {
  for (const text of [
    ...['apple grape lemon', 'apple, grape lemon', 'apple grape\nlemon', 'apple,grape,lemon,'],
    ...['apple;grape;lemon', 'apple\tgrape\tlemon', '\n\t\tapple, grape,\n\t\tlemon\n\t'],
    ...['apple\u00a0grape\u202flemon\u200b', '\ufeffapple\r\n\r\ngrape\rlemon\0'],
    '# Fruit, "mostly\napple # the best, I think\n  # sour\ngrape\nlemon',
    ...['apple, grape # the best\nlemon', '\x1b[32mapple\x1b[0m\ngrape\nlemon'],
    ...['"# Fruit, mostly",\napple,\ngrape,\nlemon,\n,', '```\napple\ngrape\nlemon\n```'],
    ...['"apple","grape","lemon"', '1. apple\n2) grape\n- lemon', '1,apple\n2,grape\n3,lemon'],
    ...['1 apple\n2 grape\n3 lemon', 'word count\napple 120\ngrape 80\nlemon 7'],
    ...[
      'apple;1,5\ngrape;0,8\nlemon;7',
      'Word\napple\ngrape\nlemon',
      'Mots :\napple, grape, lemon',
    ],
    ...['Words\napple grape lemon', 'Fruit\n\nWord\napple\ngrape\nlemon'],
    ...['My word list\napple\ngrape\nlemon', 'My words, autumn 2026\n\napple\ngrape\nlemon'],
    ...['Autumn Fruit\n\napple\ngrape\nlemon', 'Fruits of the world\napple\ngrape\nlemon'],
    'Liste de mots\nExport du 3 mai 2026\napple\ngrape\nlemon',
    ...['#,Word\n1,apple\n2,grape\n3,lemon', '#1;apple\n#2;grape\n#3;lemon'],
    ...['No,Word\n#1,apple\n# later\n#2,grape\n3,lemon', '#2027, spring\napple\ngrape\nlemon'],
    'lemma\tzipf\napple\t4.5\ngrape\t3.9\nlemon\t4.1',
    'category,word\nfruit,apple\nfruit,grape\nfruit,lemon',
  ]) {
    test(JSON.stringify(text), () => {
      assert.deepEqual(brief(text), ['apple', 'grape', 'lemon']);
      assert.ok(readIn(text).doubts.every(({ isMinor }) => isMinor));
    });
  }
});

describe('a word and its definition', () => {
  for (const text of [
    ...['apple,"A round, red fruit"\ngrape', 'apple, A round, red fruit\ngrape,'],
    ...['apple;A round, red fruit\ngrape;', 'apple\tA round, red fruit\tchecked\ngrape\t\t'],
    ...['apple\tn.\tA round, red fruit\ngrape\tn.', '1,apple,"A round,\nred fruit"\n2,grape,'],
    'sep=;\nMot;Définition\napple;A round, red fruit\ngrape;',
    'Meaning;Word\nA round, red fruit;apple\n;grape',
    'Fruit,\nExported,2026-05-03\n,\n"No.", "Word", "Sens"\n1, apple, "A round, red fruit"\n2, grape',
    'word,definition\napple,A round, red fruit\nword,definition\ngrape',
    'My words,\napple,"A round, red fruit"\ngrape,',
  ]) {
    test(JSON.stringify(text), () => {
      assert.deepEqual(brief(text), ['apple definition=A round, red fruit', 'grape']);
      assert.ok(readIn(text).doubts.every(({ isMinor }) => isMinor));
    });
  }
});

describe('a word that could be a heading is played', () =>
  readsAs([
    ['word game play', 'word|game|play'],
    ['answer, apple, grape\nlemon', 'answer|apple|grape|lemon'],
    ['data, fig, answer\nlemon', 'data|fig|answer|lemon'],
    ['apple\nword\ngrape', 'apple|word|grape'],
    ['APPLE\n\nWORD\n\nGRAPE', 'APPLE|WORD|GRAPE'],
    ['word\nword\napple', 'word|apple'],
    ['word\t500\napple\t300', 'word|apple', '(unusedColumn 1)'],
    ['wort\nyeast', 'wort|yeast', '(header 1)'],
    ['Bird\nheron\nstork', 'Bird|heron|stork', '(header 1)'],
    [
      'answer,A reply\nfig,A fruit',
      'answer definition=A reply|fig definition=A fruit',
      '(header 1)',
    ],
    ['tip,A hint\notter,A swimmer', 'tip definition=A hint|otter definition=A swimmer'],
  ]));

describe('columns', () =>
  readsAs([
    [
      'Lien;Indice;Mot;Récompense;Sens\nhttps://example.com/a;Il vole;merle;Bravo !;Un oiseau',
      'merle clue=Il vole definition=Un oiseau message=Bravo ! link=https://example.com/a',
    ],
    ['word,message\notter,Well done, reader', 'otter message=Well done, reader'],
    ['Question,Answer,Hint\nWho?,beaver,It gnaws', 'beaver clue=It gnaws', '(unusedColumn 1)'],
    ['Daily word,Reward link\notter,example.com/a', 'otter link=https://example.com/a'],
    ["word,clue\notter,'=1+1\nheron,'Tis a bird", "otter clue==1+1|heron clue='Tis a bird"],
    [
      'word\tclue\nhash\t"The ""#"" sign"\nhi\t"Hi" there',
      'hash clue=The "#" sign|hi clue="Hi" there',
    ],
    ['Issue #,Word\n#7,otter\nNo. 8,heron', 'otter issue=7|heron issue=8'],
    [
      'Author,Id,Word\nSam,#1,otter\n,#2,heron',
      'otter|heron',
      '(unusedColumn 1)',
      '(unusedColumn 1)',
    ],
    ['issue,word\n7.0,otter\n８,heron', 'otter issue=7|heron issue=8'],
    ['Issue,Word\nSpring,otter', 'otter', '(unusedColumn 1)'],
    ['Day,Word\n1,otter', 'otter', '(unusedColumn 1)'],
    ['Sent,Word of the day,Clue text\n2027-02-05,elm,A tree', 'elm date=2027-02-05 clue=A tree'],
    ['Bird,Meaning\nheron,A wader.', 'heron definition=A wader.', '(header 1)'],
    ['Our birds\n\nName,Clue\nPolly,Our parrot.', 'Polly clue=Our parrot.', '(header 3)'],
    ['Date,Oiseau\n2027-05-03,merle', 'merle date=2027-05-03', '(header 1)'],
  ]));

describe('what may be private is left out, and asked about', () => {
  readsAs([
    ['Word,Notes\nelm,check with the printer', 'elm', '(notes 1)'],
    ['Wort;Notizen\nUlme;noch offen', 'Ulme', '(notes 1)'],
    ['word,clue,\nelm,A tree,too hard?', 'elm clue=A tree', '(unusedColumn 2)'],
    ['word\tclue\nelm\tA tree\ttoo hard?', 'elm clue=A tree', '(unusedColumn 2)'],
  ]);
  const notes = 'Word,Notes\nelm,A tree';
  readsAs([[notes, 'elm definition=A tree']], { answers: { columns: { 1: 'definition' } } });
  readsAs([[notes, 'elm']], { answers: { columns: { 1: '' } } });
});

describe('names and phrases', () => {
  readsAs([
    ["word,clue\nhot dog,In a bun\nD'Arcy,A name", "hot dog clue=In a bun|D'Arcy clue=A name"],
    ['word\nhot dog\nfish and chips', 'hot dog|fish and chips'],
    ['fig\nhot dog\nplum', 'fig|hot dog|plum'],
    ['"hot dog"', 'hot dog'],
    ['fig "hot dog" plum', 'fig|hot dog|plum'],
    ['"hot dog" "ice cream"', 'hot dog|ice cream'],
    ['"hot dog", "fish and chips"', 'hot dog|fish and chips'],
    ['fig, "fish and chips", plum', 'fig|fish and chips|plum'],
    ['"New York"\nParis\nRome', 'New York|Paris|Rome'],
    ["'hot dog' o'clock", "hot dog|o'clock"],
    ['“hot dog” fig « pot au feu »', 'hot dog|fig|pot au feu'],
    ['hot dog', 'hot|dog', '(spaces 1)'],
    [[['hot dog'], [], ['ice cream']], 'hot dog|ice cream'],
  ]);
  readsAs([['hot dog, ice cream', 'hot dog|ice cream']], { answers: { spaces: 'phrases' } });
});

describe('a line that cannot be taken apart keeps its one place', () =>
  readsAs([
    ['word,clue\notter,"Swims\nheron,"Wades"', '!quote|heron clue=Wades'],
    ['clue,word\nSwims, dives,otter\nWades,heron', '!cells|heron clue=Wades'],
    ['otter\nheron\nstork\nmink\nvole,rodent', 'otter|heron|stork|mink|!run'],
    ['otter, mink\nheron: tall wader\nvole, stoat', 'otter|mink|!run|vole|stoat'],
    ['otter\nfig - a fruit\nstork', 'otter|!run|stork'],
    ['apple,A fruit\ngrape,lemon,melon', 'apple definition=A fruit|!run'],
    ['otter\n#N/A\n#DIV/0!\nstork', 'otter|#N/A|#DIV/0!|stork'],
  ]));

describe('a doubt, never a guess', () => {
  for (const [text, doubt] of [
    ['otter,mammal\nheron,bird', 'columns 1'],
    ['otter,river mammal,easy\nheron,tall wader,hard', 'columns 1'],
    ['Sunday,otter,A swimmer.\nMonday,heron,A wader.', 'columns 1'],
    ['Author,Bird,Clue\nSam,heron,It wades.', 'columns 1'],
    ['word,game,play\napple,grape,lemon', 'header 1'],
    ['answer,Short reply\napple,Round fruit', 'header 1'],
    ['Autumn Fruit\napple\ngrape', 'header 1'],
    ['Fruit\n\napple\ngrape', 'header 1'],
    ['APPLE\n\nWORD\nGRAPE', 'header 3'],
    ['Tag,Begriff\n2027-05-03,Ulme', 'header 1'],
    ['hot dog, ice cream', 'spaces 1'],
    ['fish and chips', 'spaces 1'],
    ['Paris, New York, Rome', 'spaces 1'],
    ['date,word\n04/06/2027,elm\n04/07/2027,oak\n04/08/2027,ash', 'dateOrder 2'],
  ]) {
    test(JSON.stringify(text), () =>
      assert.ok(doubtsOf(text).includes(doubt), `${doubtsOf(text)}`),
    );
  }
});

describe('answers settle doubts', () => {
  const pairs = 'otter,mammal\nheron,bird';
  readsAs([[pairs, 'otter clue=mammal|heron clue=bird']], { answers: { columns: { 1: 'clue' } } });
  readsAs([[pairs, 'otter|mammal|heron|bird']], { answers: { columns: { 1: 'word' } } });
  readsAs([['Fruit\n\napple\ngrape', 'apple|grape']], { answers: { header: 1 } });
  readsAs([['Fruit\n\napple\ngrape', 'Fruit|apple|grape']], { answers: { header: 0 } });
  readsAs([['date,word\n04/06/2027,elm', 'elm date=2027-04-06']], {
    answers: { dateOrder: 'month-first' },
  });
});

test('a first row in a language that we lack is a doubt for the editor', () => {
  assert.deepEqual(doubtsOf('gair,cliw\nafal,Ffrwyth coch\ncath,Anifail anwes'), ['(header 1)']);
});

test('the editor can take unnamed texts as clues, and is told so', () => {
  const text = '2027-02-05\telm\tA tall tree\n2027-02-12\toak\tIt drops acorns';
  const { rows, columns } = readIn(text, { unnamedText: 'clue' });
  assert.equal(rows[1].clue, 'It drops acorns');
  assert.deepEqual(
    columns.map(({ use }) => use),
    ['date', 'word', 'clue'],
  );
});

describe('headers in the writer’s language', () => {
  for (const [lang, header, word] of [
    ['es', 'Palabra,Pista,Fecha', 'señal'],
    ['de', 'Wort;Hinweis;Datum', 'Straße'],
    ['it', 'Parola,Indizio,Data', 'città'],
    ['pt', 'Palavra,Dica,Data', 'maçã'],
    ['nl', 'Woord,Aanwijzing,Datum', 'fiets'],
    ['pl', 'SŁOWO;Podpowiedź;Data', 'źródło'],
    ['ru', 'Слово;Подсказка;Дата', 'ёлка'],
    ['el', 'ΛΕΞΗ,Υπόδειξη,Ημερομηνία', 'ήλιος'],
    ['tr', 'KELİME,İpucu,Tarih', 'ışık'],
  ]) {
    const cells = header.split(/[,;]/);
    const row = [word, 'x', '2027-02-05'].join(header.includes(';') ? ';' : ',');
    readsAs(
      [
        [`${header}\n${row}`, `${word} date=2027-02-05 clue=x`],
        [`${cells[0]}\n${word}`, word],
      ],
      { lang },
    );
  }
});

test('the manual’s headings name their columns', () => {
  const headings = {
    word: ['Word', 'Answers', 'Solution', 'Mot du jour', 'Réponse'],
    issue: ['Issue', 'Issue number', 'Numéro'],
    date: ['Day', 'Send date', 'Date d’envoi', 'Date de publication', 'Jour'],
    clue: ['Hint (optional)', 'Indice :', 'Question', 'Riddle', 'Devinette'],
    definition: ['Meaning', 'Description', 'Définition', 'Sens', 'Explication'],
    message: ['Reward', 'Récompense', 'Message for winners', 'Félicitations'],
    link: ['URL', 'Lien', 'Reward link'],
  };
  for (const [column, names] of Object.entries(headings)) {
    for (const name of names) assert.equal(headingOf(name), column, name);
  }
  assert.deepEqual(['Author', 'Update', 'Blink', 'Back issue', 'Word count'].filter(headingOf), []);
});

test('lines are counted through comments, blanks and quoted line breaks', () => {
  const { origins } = readIn('# Fruit\r\nword,clue\r\n\r\napple,"Round\r\nand red"\r\ngrape');
  assert.deepEqual(origins, [{ line: 4 }, { line: 6 }]);
});
