// Keeping work: the saved file, reopening, the other remembered puzzles and the writer's own site.
import { html, nothing, type TemplateResult } from 'lit';
import { isoDate } from '../../engine/calendar.js';
import { MANIFESTS } from '../../games/catalogue.js';
import { SENTENCES as LIST_SENTENCES } from '../../generated/sentences/lists.js';
import { button, selectField } from '../../list-editor/fields.js';
import { ask } from '../../list-editor/question.js';
import { savedList, type List, type Settings } from '../../lists/model.js';
import { read } from '../../lists/read.js';
import { limitPassed } from '../../lists/write.js';
import { saveFile } from '../../platform/save-file.js';
import { find } from '../../site/dom.js';
import { folderOf, gamesOf } from '../design.js';
import { downloadSite } from '../download-site.js';
import { fetchFile } from '../fetch-file.js';
import { fact, fault, notesOf, warning } from '../notes.js';
import { alphabetIn, hasOwnWords, identityOf, isEmpty, today, type Puzzle } from '../puzzle.js';
import { caughtUp, reopen, withHiddenList, type Surroundings } from '../reopen.js';
import { fromSavedFile, hasAllOf, savedFile, savedParts } from '../saved-puzzles.js';
import { hint, holdsUnaddedWords, linkField, noteLine, outcomeLine, tick } from './fields.js';
import type { Drawn, View } from './fields.js';
import { puzzleFault } from './publish.js';

export function surroundings({ state, fields, strings }: View): Surroundings {
  return { strings, lang: state.lang, address: fields.address, fetch: fetchFile };
}

function labelOf({ fields }: Puzzle, { strings }: View): string {
  if (hasOwnWords(fields)) return fields.name.trim() || strings.untitled;
  const titles = gamesOf(fields).map((game) => MANIFESTS[game].title);
  return titles.join(', ');
}

function save({ state, puzzle, strings }: View): void {
  if (holdsUnaddedWords()) return;
  const limit = limitPassed(...savedParts(puzzle));
  const words = puzzle.fields.name.toLowerCase().match(/[\p{L}\d]+/gu) ?? ['words'];
  saveFile(`${words.join('-')}.csv`, savedFile(puzzle, strings.csvDelimiter), 'text/csv');
  state.update(puzzle, { isInFile: !limit });
  if (limit) state.report('keeping', warning(LIST_SENTENCES[state.lang][limit]));
}

/** Says when nothing but this browser, or this tab, has the writer's work. */
export function keepingLine(view: View): TemplateResult {
  const { state, puzzle, strings } = view;
  const names = state.endangered.map((each) => labelOf(each, view)).join(', ');
  const isOnlyHere = !puzzle.isInFile && (puzzle.past.length > 0 || puzzle.list.rows.length > 0);
  const offer = html`<p class="hint">
    ${names ? nothing : strings.onlyHere} ${button(strings.saveCopy, () => save(view), 'quiet')}
  </p>`;
  const note = names ? fault(strings.noStorage({ names })) : state.passing.outcomes?.keeping;
  return html`<div>${noteLine('keeping', note)} ${names || isOnlyHere ? offer : nothing}</div>`;
}

function knownVersion({ state }: View, { fields }: Puzzle): Puzzle | undefined {
  const identity = identityOf(fields);
  return state.puzzles.find((each) => !isEmpty(each) && identityOf(each.fields) === identity);
}

function open(view: View, puzzle: Puzzle, message: string): void {
  view.state.open({ ...puzzle, key: (knownVersion(view, puzzle) ?? puzzle).key });
  view.state.report('opened', fact(message));
  scrollTo(0, 0);
}

export async function openSaved(view: View, list: List, settings: Settings): Promise<void> {
  const { fields, strings } = view;
  const opened = fromSavedFile(list, settings, fields.address);
  const known = knownVersion(view, opened);
  const keepsKnown = known && !hasAllOf(opened, known) && !(await ask(strings.reopen.versions));
  if (keepsKnown) open(view, known, strings.reopen.known);
  else open(view, opened, strings.reopen.whole);
}

function openPublished(view: View, opened: Puzzle): void {
  const { reopen: strings } = view.strings;
  const known = knownVersion(view, opened);
  if (known) open(view, caughtUp(known, opened), strings.known);
  else open(view, opened, hasOwnWords(opened.fields) ? strings.hidden : strings.whole);
}

async function openFile(view: View, file: File): Promise<void> {
  const { state, fields, strings } = view;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const reading = read(bytes, { alphabet: alphabetIn(fields) });
  const { rows, settings, refusal, doubts } = reading;
  if (reading.isVeiled) {
    return openPublished(view, withHiddenList({ address: fields.address }, bytes, state.lang));
  }
  if (refusal && refusal !== 'empty') throw new Error(LIST_SENTENCES[state.lang][refusal]);
  if (!settings || doubts.some((doubt) => !doubt.isMinor)) throw new Error(strings.reopen.notSaved);
  await openSaved(view, savedList(rows, settings, isoDate(today())), settings);
}

async function forget(view: View): Promise<void> {
  const { forgetting } = view.strings;
  const title = forgetting.title({ name: labelOf(view.puzzle, view) });
  if (await ask({ ...forgetting, title })) view.state.forget();
}

export function savingPart(view: View): TemplateResult {
  const { state, strings } = view;

  function onFile({ target }: Event): void {
    const picker = target as HTMLInputElement;
    const file = picker.files?.[0];
    if (file && !holdsUnaddedWords()) void state.attempt('reopen', openFile(view, file));
    picker.value = '';
  }

  async function reopenText(): Promise<void> {
    if (holdsUnaddedWords()) return;
    const box = find<HTMLTextAreaElement>('#published');
    openPublished(view, await reopen(box.value, surroundings(view)));
    box.value = '';
  }

  function startAnother(): void {
    if (holdsUnaddedWords()) return;
    state.startAnother();
    find('#name').focus();
  }

  return html`<div class="actions">
      ${button(strings.save, () => save(view))}
      ${button(strings.reopen.file, () => find('#saved-file').click())}
      <input id="saved-file" type="file" hidden @change=${onFile} />
    </div>
    <div>
      <label for="published">${strings.reopen.paste}</label>
      <textarea id="published" rows="2" spellcheck="false" autocapitalize="none"></textarea>
      <div class="actions">
        ${button(strings.reopen.button, () => state.attempt('reopen', reopenText()))}
      </div>
      ${outcomeLine(view, 'reopen')}
    </div>
    <div class="actions">
      ${button(strings.newPuzzle, startAnother)} ${button(strings.forget, () => forget(view))}
    </div>`;
}

export function puzzleChoice(view: View): Drawn {
  const { state, puzzle, strings } = view;
  const { puzzles } = state;
  if (puzzles.length < 2) return nothing;
  return selectField({
    id: 'puzzle',
    label: strings.puzzles,
    choices: puzzles.map((each) => [each.key, labelOf(each, view)]),
    chosen: puzzle.key,
    onChange: (key) =>
      holdsUnaddedWords()
        ? state.onChange()
        : state.open(puzzles.find((each) => each.key === key)!),
  });
}

async function download(view: View, ticked: Puzzle[]): Promise<void> {
  const { state, fields, strings } = view;
  const address = folderOf(fields.address);
  if (!address || state.passing.outcomes?.site?.text === strings.site.working) return;
  if (holdsUnaddedWords()) return;
  for (const puzzle of ticked) {
    const cause = puzzleFault({
      ...view,
      puzzle,
      fields: puzzle.fields,
      notes: notesOf(puzzle, strings),
    });
    if (cause)
      throw new Error(strings.notes.seeField({ label: labelOf(puzzle, view), fault: cause }));
  }
  state.report('site', fact(strings.site.working));
  const picture = find<HTMLInputElement>('#picture').files?.[0];
  const isGiven = await downloadSite(
    { address, ticked, remembered: state.puzzles, picture },
    strings,
  );
  // Of a series of issues, a site publishes only the one on its home page.
  const place = ticked.indexOf(state.puzzle);
  if (isGiven && (place === 0 || (place > 0 && fields.source === 'words'))) state.markPublished();
  state.report('site', isGiven ? fact(strings.site.saved) : undefined);
}

export function sitePart(view: View): TemplateResult {
  const { state, strings } = view;
  const { puzzles } = state;
  const keys = state.passing.ticked ?? [];
  const ticked = keys.flatMap((key) => puzzles.find((each) => each.key === key) ?? []);
  const ticks = puzzles.map((each) => {
    const { source, issue } = each.fields;
    const number = source === 'issue' && issue && strings.back.number({ number: issue });
    const label = [labelOf(each, view), number, each === ticked[0] && strings.site.home];
    const others = keys.filter((key) => key !== each.key);
    return tick(label.filter(Boolean).join(' · '), keys.includes(each.key), (isOn) =>
      state.tell({ ticked: isOn ? [...others, each.key] : others }),
    );
  });
  return html`${hint(strings.site.hint)} ${linkField(view, 'address')}
    <fieldset>
      <legend>${strings.site.ticks}</legend>
      ${ticks}
    </fieldset>
    <div>
      <label for="picture">${strings.site.picture}</label>
      <input id="picture" type="file" accept="image/png,image/jpeg,image/webp" />
    </div>
    <div>
      ${button(strings.site.download, () => state.attempt('site', download(view, ticked)))}
      ${outcomeLine(view, 'site')}
    </div>`;
}
