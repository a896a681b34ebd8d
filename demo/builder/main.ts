// Starts builder.html, and draws it again whenever its state changes.
import { render } from 'lit';
import { notesOf } from '../../src/builder/notes.js';
import { showPreview } from '../../src/builder/preview.js';
import { alphabetIn } from '../../src/builder/puzzle.js';
import { PREFIX, SavedPuzzles } from '../../src/builder/saved-puzzles.js';
import { BuilderState } from '../../src/builder/state.js';
import { page } from '../../src/builder/templates/page.js';
import { OUR_WORDS } from '../../src/builder/words.js';
import { SENTENCES } from '../../src/generated/sentences/builder.js';
import { find } from '../../src/site/dom.js';
import { offerLanguages, pageLanguage, translate } from '../../src/site/language.js';
import { loadSettings } from '../../src/site/site-settings.js';
import { followTheme } from '../../src/site/theme.js';

const firstFields = { lang: pageLanguage(), address: new URL('.', location.href).href };
const state = new BuilderState(new SavedPuzzles(() => localStorage), firstFields, pageLanguage());
const requested = new Set<string>();

/** Without them the builder only notices less, so a failure is left to the console. */
async function loadOurWords(lang: string): Promise<void> {
  if (requested.has(lang)) return;
  requested.add(lang);
  state.ourWords[lang] = await OUR_WORDS[lang]?.();
  draw();
}

function draw(): void {
  const { puzzle } = state;
  const { lang } = alphabetIn(puzzle.fields);
  const strings = SENTENCES[state.lang];
  const notes = notesOf(puzzle, strings, state.ourWords[lang]);
  const view = { state, puzzle, fields: puzzle.fields, strings, notes };
  render(page(view), find('main'));
  showPreview(view);
  loadOurWords(lang).catch(console.warn);
}

function showLanguage(): void {
  state.lang = pageLanguage();
  translate(state.lang, SENTENCES[state.lang]);
  draw();
}

state.onChange = draw;
find('#not-started').remove();
followTheme();
showLanguage();
offerLanguages(find('#language'), showLanguage);
void loadSettings().then(({ tally = '' }) => {
  state.siteTally = tally;
  draw();
});

addEventListener('storage', ({ key }) => {
  if (key?.startsWith(PREFIX)) state.reload();
});
// A page that was kept for the Back button heard of no change meanwhile.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted) state.reload();
});
addEventListener('beforeunload', (event) => {
  const isUnfinished = document.querySelector('five-list-editor')?.unfinished;
  if (state.endangered.length || isUnfinished) event.preventDefault();
});
