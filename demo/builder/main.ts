// Starts builder.html, and redraws it whenever its form changes.
import { find } from '../common/dom.js';
import { offerLanguages, pageLanguage, translate } from '../common/language.js';
import { followTheme } from '../common/theme.js';
import { readDesign, type Note } from './design.js';
import type { Sentences } from './en.js';
import { field, fillIn, form, listTargets, readFields, showNotes } from './form.js';
import { openList, saveList } from './list-file.js';
import { offerCopies, showOutput } from './output.js';
import { showPreview } from './preview.js';
import { SENTENCES } from './sentences.js';

const strings = (): Sentences => SENTENCES[pageLanguage()];

/** Only the game knows which words a ladder can end on, so this is what the preview said of the last one that it turned down. */
let refused: { choice: string; text: string } | undefined;
let shownWords: string | undefined;

/** `settled` is false while an address is being typed, since the preview would fetch each half of it. */
function update(settled = true, more: Record<string, Note> = {}): void {
  const fields = readFields();
  shownWords = fields.words;
  const { design, notes } = readDesign(fields, strings());
  const choice = `${fields.lang} ${fields['own-target']}`;
  if (refused?.choice === choice) notes['own-target'] = { kind: 'fault', text: refused.text };
  const faults = Object.entries(notes).filter(([, { kind }]) => kind === 'fault');
  showNotes({ ...notes, ...more });
  showOutput(design, fields, faults[0]?.[1].text, strings());
  find<HTMLButtonElement>('#save-list').disabled = !design.attributes.words;
  // A field with a fault is left out of the preview, which would only say the same again.
  for (const [name] of faults) delete design.attributes[name.replace('own-', '')];
  if (!settled) return;
  void showPreview(design, fields.preview || field('preview').defaultValue).then((text) => {
    if (!text || !fields['own-target'] || notes['own-target']) return;
    refused = { choice, text };
    update();
  });
}

function showLanguage(): void {
  translate(pageLanguage(), strings());
  listTargets(strings());
  update();
}

async function openChosenFile(): Promise<void> {
  const chooser = find<HTMLInputElement>('#list-file');
  const file = chooser.files?.[0];
  if (!file) return;
  try {
    field('words').value = await openList(file, strings().list);
    update();
  } catch (error) {
    update(true, { words: { kind: 'fault', text: (error as Error).message } });
  }
  chooser.value = '';
}

followTheme();
fillIn(pageLanguage());
showLanguage();
offerLanguages(find('#language'), showLanguage);
offerCopies(strings);

field('lang').addEventListener('input', () => listTargets(strings()));
form.addEventListener('input', ({ target }) => {
  // Text that is inserted, not pasted, can fire an event for each of its lines, when all of them are already there.
  if (target !== field('words') || field('words').value !== shownWords)
    update(target !== field('words-src'));
});
field('words-src').addEventListener('change', () => update());
form.addEventListener('submit', (event) => event.preventDefault());
find('#open-list').addEventListener('click', () => find('#list-file').click());
find('#list-file').addEventListener('change', openChosenFile);
find('#save-list').addEventListener('click', () =>
  saveList(readDesign(readFields(), strings()).design.attributes.words),
);
// Going back to this page puts its fields back without an event.
addEventListener('pageshow', () => update());
