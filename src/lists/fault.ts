// Why a word file cannot be read, as a code for which each caller has its own sentence.

/**
 * - `binary`: a workbook, archive, PDF or the like.
 * - `html`: a web page.
 * - `quote`: a quotation mark that is never closed.
 * - `title`: a line that could be a title, or words.
 * - `columns`: a line whose later cells could be a definition, or more words.
 * - `cells`: a row with more cells than the header, so that its word cannot be told.
 */
export type FaultCode = 'binary' | 'html' | 'quote' | 'title' | 'columns' | 'cells';

export class WordFileFault extends Error {
  /** `line` and `text` say where the fault is, unless it is with the whole file. */
  constructor(
    readonly code: FaultCode,
    readonly line = 0,
    readonly text = '',
  ) {
    super(code);
  }
}

/** The start of a text, short enough to quote in a message. */
export const excerpt = (text: string): string => text.replace(/^(.{40}).+/su, '$1…');
