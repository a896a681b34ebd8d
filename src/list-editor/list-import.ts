// <five-list-import>: takes typed, pasted or opened words into a list, and asks about any doubt.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { dayAt } from '../engine/calendar.js';
import { SENTENCES as LIST_SENTENCES } from '../generated/sentences/lists.js';
import { languageOf } from '../languages/languages.js';
import { capitals, lettersOf, LONGEST, SHORTEST, type Alphabet } from '../languages/letters.js';
import { filledRows, savedList, type List } from '../lists/model.js';
import type { Reading, Use } from '../lists/reading.js';
import { appendRows } from './edits.js';
import { selectField, valueOf, type Choices } from './fields.js';
import { columnName, nextQuestion, withAnswers, type ImportQuestion } from './import-questions.js';
import { readSource, sourceOfFile, workbookOf } from './import-source.js';
import type { ImportAnswers, ImportSource } from './import-source.js';
import { controls, importStyles } from './styles.js';
import { sentencesIn } from './wording.js';

/** A `question` waits for its answer, or words were `typed` in the box and not added. */
export type Unfinished = 'question' | 'typed' | undefined;

interface Import {
  source: ImportSource;
  answers: ImportAnswers;
  reading: Reading;
  question?: ImportQuestion;
  refusal?: string;
  /** Once the words are in the list, the reading can be corrected until anything else changes it. */
  taken?: { before: List; after: List };
}

export class ListImport extends LitElement {
  static override styles = [controls, importStyles];

  static override properties = {
    list: { attribute: false },
    lang: { attribute: false },
    text: { state: true },
    fault: { state: true },
    current: { state: true },
  };

  list!: List;
  alphabet!: Alphabet;
  /** Offers a list to the editor, which says whether it took it. */
  edit!: (list: List) => Promise<boolean>;

  private text = '';
  private fault = '';
  private current?: Import;
  #isTaking = false;

  get unfinished(): Unfinished {
    if (this.current?.question) return 'question';
    return this.text.trim() ? 'typed' : undefined;
  }

  showUnfinished(): void {
    this.#find(this.current?.question ? '[role="alert"]' : '#words')!.focus();
  }

  addText(text: string): Promise<void> {
    return this.#read({ content: text }, {});
  }

  override willUpdate(): void {
    const taken = this.current?.taken;
    if (taken && taken.after.rows !== this.list.rows && !this.#isTaking) this.current = undefined;
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector);
  }

  /** On a phone, what is said about new words can lie below the screen. */
  async #showAnswer(): Promise<void> {
    await this.updateComplete;
    this.#find('[role="alert"]')?.scrollIntoView({ block: 'nearest' });
  }

  #refuse(fault: string): void {
    this.fault = fault;
    this.current = undefined;
    void this.#showAnswer();
  }

  async #read(
    source: ImportSource,
    answers: ImportAnswers,
    taken?: Import['taken'],
  ): Promise<void> {
    const strings = sentencesIn(this.lang);
    const reading = readSource(source, this.alphabet, answers);
    if (reading.isVeiled) return this.#refuse(strings.import.veiled);
    const before = taken?.before ?? this.list;
    const ownWords = filledRows(before).length;
    const question = nextQuestion(source, answers, reading, ownWords, strings);
    const isSavedAndEmpty = reading.refusal === 'empty' && reading.settings;
    const refusal = !question && !isSavedAndEmpty ? reading.refusal : undefined;
    const sentence = refusal && LIST_SENTENCES[languageOf(this.lang)][refusal];
    this.fault = '';
    this.current = { source, answers, reading, question, refusal: sentence, taken };
    if (!question && !refusal) await this.#take(this.current, before);
    await this.#showAnswer();
  }

  async #take(current: Import, before: List): Promise<void> {
    const { source, answers, reading } = current;
    const { rows, settings } = reading;
    const kept = answers.placing === 'replace' ? [] : filledRows(before);
    let list = appendRows({ ...before, rows: kept }, rows, dayAt(Date.now()));
    let isForEditor = true;
    if (settings && !kept.length) {
      list = savedList(rows, settings, before.from);
      const options = {
        bubbles: true,
        composed: true,
        cancelable: true,
        detail: { list, settings },
      };
      isForEditor = this.dispatchEvent(new CustomEvent('list-open', options));
    }
    this.#isTaking = true;
    const isTaken = isForEditor && (await this.edit(list));
    this.#isTaking = false;
    if ((isTaken || !isForEditor) && source.content === this.text) this.text = '';
    this.current = isTaken ? { ...current, taken: { before, after: this.list } } : undefined;
  }

  #answer(given: ImportAnswers): Promise<void> {
    const { source, answers, taken } = this.current!;
    return this.#read(source, withAnswers(answers, given), taken);
  }

  #choose({ detail: clicks }: MouseEvent, answers: ImportAnswers): void {
    // The second half of a double click would answer the next question, unread.
    if (clicks > 1) return;
    this.showUnfinished();
    void this.#answer(answers);
  }

  #addTyped(): void {
    if (this.#isTaking) return;
    if (this.text.trim()) void this.addText(this.text);
    // The second tap of a double tap finds the box emptied by the first.
    else if (!this.current) this.#refuse(sentencesIn(this.lang).import.emptyBox);
  }

  async #openChosenFile({ target }: Event): Promise<void> {
    const chooser = target as HTMLInputElement;
    const file = chooser.files?.[0];
    if (!file) return;
    const source = await sourceOfFile(file, this.alphabet, languageOf(this.lang));
    // Otherwise the same file, chosen again, would fire no event.
    chooser.value = '';
    if (typeof source === 'string') this.#refuse(sentencesIn(this.lang).import[source]);
    else await this.#read(source, {});
  }

  #close(): void {
    this.#find('#open-list')!.focus();
    this.current = undefined;
  }

  /** What was taken, and anything that the writer might not expect. */
  #report({ source, reading: { rows, origins } }: Import): string {
    const strings = sentencesIn(this.lang).import;
    const sentences = [strings.taken({ rows: rows.length })];
    const broken = origins.find(({ fault }) => fault);
    const accented = this.alphabet.lang === 'en' && rows.find(({ word }) => /[À-ɏ]/.test(word));
    if ((workbookOf(source)?.sheets.length ?? 0) > 1) sentences.push(strings.otherSheets);
    if (broken) sentences.push(strings.brokenLine({ line: broken.line }));
    if (accented) {
      const played = capitals(lettersOf(accented.word, this.alphabet), 'en');
      sentences.push(strings.accents({ word: accented.word, played }));
    }
    return sentences.join(' ');
  }

  #columnFields({ reading }: Import): unknown[] {
    const strings = sentencesIn(this.lang);
    const choices: Choices = [...Object.entries(strings.columns), ['', strings.choices.leaveOut]];
    return reading.columns.map(({ use, samples }, index) => {
      const field = selectField<Use>({
        id: `column-${index}`,
        label: columnName(reading, index, strings),
        choices,
        chosen: use,
        onChange: (chosen) => this.#answer({ columns: { [index]: chosen } }),
      });
      const sample = html`<p class="hint sample">${samples.join(' · ')}</p>`;
      return samples.length ? html`<div>${field} ${sample}</div>` : nothing;
    });
  }

  #panel(current: Import): TemplateResult {
    const strings = sentencesIn(this.lang).import;
    const { source, answers, reading, question, refusal, taken } = current;
    const sheets = workbookOf(source)?.sheets ?? [];
    const sheetField = selectField({
      id: 'sheet',
      label: strings.sheet,
      choices: sheets.map(({ name }, index) => [`${index}`, name]),
      chosen: `${answers.sheet ?? 0}`,
      onChange: (index) => this.#answer({ sheet: Number(index) }),
    });
    const choices = question?.choices.map(
      (choice) =>
        html`<button @click=${(event: MouseEvent) => this.#choose(event, choice.answers)}>
          <span>${choice.label}</span><small>${choice.sample}</small>
        </button>`,
    );
    const isDone = taken && !question && !refusal;
    const header = reading.header ? 0 : reading.origins[0]?.line;
    const otherHeader = html`<button @click=${() => this.#answer({ header })}>
      ${reading.header ? strings.notHeader : strings.isHeader}
    </button>`;
    const message = question?.text ?? refusal ?? (isDone ? this.#report(current) : '');
    const tone = refusal ? 'fault' : question && 'warning';
    return html`<div class="import stack" role="group" aria-labelledby="title">
      <p id="title">${source.name ?? strings.pasted}</p>
      ${sheets.length > 1 ? sheetField : nothing}
      <p class="note ${tone}" role="alert" tabindex="-1">${message}</p>
      ${choices ? html`<div class="choices">${choices}</div>` : nothing}
      ${isDone ? html`<div class="fields columns">${this.#columnFields(current)}</div>` : nothing}
      <div class="actions">
        <button @click=${this.#close}>${isDone ? strings.done : strings.cancel}</button>
        ${isDone && reading.columns.length ? otherHeader : nothing}
      </div>
    </div>`;
  }

  override render(): TemplateResult {
    const strings = sentencesIn(this.lang).import;
    return html`<div class="stack">
      <div>
        <label for="words">${strings.words}</label>
        <textarea
          id="words"
          rows="3"
          spellcheck="false"
          autocapitalize="none"
          aria-describedby="hint"
          .value=${live(this.text)}
          @input=${(event: Event) => (this.text = valueOf(event))}
        ></textarea>
        <p id="hint" class="hint">${strings.hint({ least: SHORTEST, most: LONGEST })}</p>
      </div>
      <div class="actions">
        <button id="add-words" @click=${this.#addTyped}>${strings.addWords}</button>
        <button id="open-list" @click=${() => this.#find('#list-file')!.click()}>
          ${strings.openFile}
        </button>
        <input id="list-file" type="file" hidden @change=${this.#openChosenFile} />
      </div>
      ${this.fault ? html`<p class="note fault" role="alert">${this.fault}</p>` : nothing}
      ${this.current ? this.#panel(this.current) : nothing}
    </div>`;
  }
}

customElements.define('five-list-import', ListImport);
