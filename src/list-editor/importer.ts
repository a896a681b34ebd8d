// Brings typed, pasted or opened words into the list, and lets the writer correct the reading.
import type { ReactiveControllerHost } from 'lit';
import { MAX_WORDS } from '../lists/read.js';
import { appendRows } from './old-edits.js';
import type { TableSentences } from './en.js';
import { guessLayout } from './guess-layout.js';
import { applyLayout, type Layout, type Reading } from './layout.js';
import { filledRows, type List } from '../lists/model.js';
import { savedList } from '../lists/saved-file.js';
import { sheetOfText, sheetsOfFile, type Sheet } from './sheets.js';

export type Placing = 'append' | 'replace';

/** One file or text on its way into the list. */
export interface Import {
  /** The file's name, or nothing for a text. */
  name?: string;
  sheets: Sheet[];
  sheet: Sheet;
  layout: Layout;
  reading: Reading;
  placing: Placing;
  /** The list before these words came. */
  base: List;
  /** The list with these words, once they are in it. */
  result?: List;
}

interface Host extends ReactiveControllerHost, EventTarget {
  list: List;
  readonly strings: TableSentences;
  /** Brings the answer to a file or text into view. */
  showImport(): void;
}

export class Importer {
  readonly #host: Host;
  readonly #edit: (list: List) => Promise<boolean>;
  #import?: Import;
  /** What is in the box for typing or pasting. */
  text = '';
  /** Why the last file or text could not be used. */
  fault = '';

  constructor(host: Host, edit: (list: List) => Promise<boolean>) {
    this.#host = host;
    this.#edit = edit;
  }

  /** An import can be corrected until anything else changes the list. */
  get current(): Import | undefined {
    const expected = this.#import?.result ?? this.#import?.base;
    return expected === this.#host.list ? this.#import : undefined;
  }

  addText(text: string): Promise<void> {
    return this.#start(async () => [sheetOfText(text, this.#host.strings)], 'append');
  }

  /** Adds what is in the box. */
  async addTyped(): Promise<void> {
    if (this.text.trim()) return this.addText(this.text);
    // The second tap of a double tap finds the box emptied by the first.
    if (this.current) return;
    this.fault = this.#host.strings.emptyBox;
    this.#host.requestUpdate();
    this.#host.showImport();
  }

  openFile(file: File): Promise<void> {
    return this.#start(() => sheetsOfFile(file, this.#host.strings), 'replace', file.name);
  }

  chooseSheet(sheet: Sheet): Promise<void> {
    return this.revise({ sheet, layout: guessLayout(sheet) });
  }

  chooseHeader(header: number): Promise<void> {
    return this.revise({ layout: guessLayout(this.current!.sheet, header) });
  }

  /** Words that are in the list already follow a correction at once. */
  async revise(change: Partial<Import>): Promise<void> {
    const revised = { ...this.current!, ...change };
    this.#import = { ...revised, reading: applyLayout(revised.sheet, revised.layout) };
    this.#host.requestUpdate();
    if (revised.result) await this.take();
  }

  /** Puts the words in the list, unless a question about them is still open. */
  async take(): Promise<void> {
    const current = this.current!;
    const { reading, base, placing, sheet } = current;
    if (reading.question) return;
    const kept = placing === 'append' ? filledRows(base) : [];
    const isTooLong = kept.length + reading.rows.length > MAX_WORDS;
    this.fault = isTooLong ? this.#host.strings.list.tooMany : '';
    this.#host.requestUpdate();
    if (isTooLong) return;

    let list = appendRows({ ...base, rows: kept }, reading.rows);
    if (sheet.settings && !kept.length) {
      list = savedList(reading.rows, sheet.settings, base.from);
      if (!this.#offerToPage(list, sheet.settings)) return this.close();
    }
    if (!(await this.#edit(list))) return;
    this.#import = { ...current, result: list };
    if (!current.name) this.text = '';
    this.#host.requestUpdate();
  }

  close(): void {
    this.#import = undefined;
    this.#host.requestUpdate();
  }

  /** Says whether the page left the list to the table. */
  #offerToPage(list: List, settings: Record<string, string>): boolean {
    const options = { bubbles: true, cancelable: true, detail: { list, settings } };
    return this.#host.dispatchEvent(new CustomEvent('list-open', options));
  }

  async #start(read: () => Promise<Sheet[]>, placing: Placing, name?: string): Promise<void> {
    try {
      const sheets = await read();
      const [sheet] = sheets;
      const layout = guessLayout(sheet);
      const reading = applyLayout(sheet, layout);
      this.#import = { name, sheets, sheet, layout, reading, placing, base: this.#host.list };
      this.fault = '';
    } catch (error) {
      this.#import = undefined;
      this.fault = (error as Error).message;
    }
    this.#host.requestUpdate();
    if (this.#import && !this.#import.layout.doubt) await this.take();
    this.#host.showImport();
  }
}
