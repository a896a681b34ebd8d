// What to ask about a text or file before its words are taken. One press answers each question.
import { COLUMNS } from '../lists/model.js';
import type { Doubt, Reading, Use } from '../lists/reading.js';
import { cellsOf, workbookOf, type ImportAnswers, type ImportSource } from './import-source.js';
import type { Sentences } from './wording.js';

export interface Choice {
  label: string;
  /** How the words would read. */
  sample?: string;
  answers: ImportAnswers;
}

export interface ImportQuestion {
  text: string;
  choices: Choice[];
}

export function columnName(reading: Reading, index: number, strings: Sentences): string {
  return reading.columns[index].heading || strings.import.column({ number: index + 1 });
}

const usesOf = (columns: number[], use: Use): ImportAnswers['columns'] =>
  Object.fromEntries(columns.map((column) => [column, use]));

function aboutDoubt(doubt: Doubt, reading: Reading, strings: Sentences): ImportQuestion {
  const { questions, choices: labels } = strings;
  const text = questions[doubt.kind]({ line: doubt.line, text: doubt.text });
  const asking = (choices: Choice[]): ImportQuestion => ({ text, choices });
  const using = (label: string, columns: number[], use: Use): Choice => ({
    label,
    answers: { columns: usesOf(columns, use) },
  });

  switch (doubt.kind) {
    case 'encoding':
      return asking(
        doubt.choices.map(({ encoding, lines }) => ({
          label: lines.join('\n'),
          sample: encoding,
          answers: { encoding },
        })),
      );
    case 'header':
      return asking([
        { label: labels.header, answers: { header: doubt.line } },
        { label: labels.word, answers: { header: 0 } },
      ]);
    case 'columns': {
      const guessed = doubt.columns.filter((column) => reading.columns[column].use === 'word');
      const only = (column: number): Choice => ({
        label: columnName(reading, column, strings),
        sample: reading.columns[column].samples.join(' · '),
        answers: { columns: { ...usesOf(guessed, ''), [column]: 'word' } },
      });
      return asking([...doubt.columns.map(only), using(labels.allColumns, doubt.columns, 'word')]);
    }
    case 'spaces':
      return asking([
        { label: labels.words, answers: { spaces: 'words' } },
        { label: labels.phrases, answers: { spaces: 'phrases' } },
      ]);
    case 'dateOrder':
      return asking([
        { label: labels.dayFirst, answers: { dateOrder: 'day-first' } },
        { label: labels.monthFirst, answers: { dateOrder: 'month-first' } },
      ]);
    case 'notes':
      return asking([
        using(labels.leaveOut, [doubt.column], ''),
        using(labels.showNotes, [doubt.column], 'definition'),
      ]);
    case 'unusedColumn': {
      const free = COLUMNS.filter((name) => !reading.columns.some(({ use }) => use === name));
      const sample = reading.columns[doubt.column].samples.join(' · ');
      return asking([
        { ...using(labels.leaveOut, [doubt.column], ''), sample },
        ...free.map((use) => using(strings.columns[use], [doubt.column], use)),
      ]);
    }
  }
}

/** The box invites `word, clue`, but a clue of one word reads as a second word. */
function possibleClue({ content }: ImportSource, { columns, header }: Reading): string | undefined {
  if (typeof content !== 'string' || columns.length || header) return undefined;
  const lines = content.split('\n').map((line) => line.split(','));
  if (lines.some((cells) => cells.length > 2)) return undefined;
  return lines.map(([, second]) => second?.trim()).find(Boolean);
}

/** `ownWords` is the number of words that the list holds already. */
export function nextQuestion(
  source: ImportSource,
  answers: ImportAnswers,
  reading: Reading,
  ownWords: number,
  strings: Sentences,
): ImportQuestion | undefined {
  const { questions, choices: labels } = strings;
  const cells = cellsOf(source, answers);
  const sheets = workbookOf(source)?.sheets ?? [];

  // A first sheet without a header may be a cover.
  if (sheets.length > 1 && answers.sheet === undefined && !reading.header) {
    const choices = sheets.map(({ name, cells: [first] }, sheet) => ({
      label: name,
      sample: first.text,
      answers: { sheet },
    }));
    return { text: questions.sheet, choices };
  }
  if (!answers.hidden && cells.some(({ isHidden }) => isHidden)) {
    const choices: Choice[] = [
      { label: labels.leaveHidden, answers: { hidden: 'leave out' } },
      { label: labels.includeHidden, answers: { hidden: 'include' } },
    ];
    return { text: questions.hidden, choices };
  }
  if (reading.refusal && !reading.settings) return undefined;
  if (reading.doubts.length) return aboutDoubt(reading.doubts[0], reading, strings);

  const clue = !answers.columns?.[1] && possibleClue(source, reading);
  if (clue) {
    const choices = (['clue', 'word'] as const).map((use) => ({
      label: strings.columns[use],
      answers: { columns: { 1: use } },
    }));
    return { text: questions.clueOrWord({ text: clue }), choices };
  }

  const boolean = cells.find((cell) => 'boolean' in cell && reading.columns[cell.column]?.use);
  if (boolean && !answers.booleans) {
    const choices = workbookOf(source)!.booleans.map((booleans) => ({
      label: booleans.join(', '),
      answers: { booleans },
    }));
    return { text: questions.booleans({ line: boolean.row + 1 }), choices };
  }

  if (!source.name || !ownWords || answers.placing) return undefined;
  const choices: Choice[] = [
    { label: labels.append, answers: { placing: 'append' } },
    { label: labels.replace, answers: { placing: 'replace' } },
  ];
  return { text: questions.placing({ added: reading.rows.length, own: ownWords }), choices };
}

/** Another sheet or header has other columns, so what was said of the old ones is dropped. */
export function withAnswers(earlier: ImportAnswers, given: ImportAnswers): ImportAnswers {
  if ('sheet' in given) return { ...given, placing: earlier.placing };
  const columns = 'header' in given ? {} : { ...earlier.columns, ...given.columns };
  return { ...earlier, ...given, columns };
}
