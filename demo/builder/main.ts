// Starts builder.html, and draws it again whenever its desk changes.
import { render } from 'lit';
import { find } from '../../src/site/dom.js';
import { offerLanguages, pageLanguage, translate } from '../../src/site/language.js';
import { loadSettings } from '../../src/site/site-settings.js';
import { followTheme } from '../../src/site/theme.js';
import { Desk } from '../../src/builder/desk.js';
import { DARK_DEVICE, showPreview } from '../../src/builder/preview.js';
import { hasList } from '../../src/builder/puzzle.js';
import { SENTENCES } from '../../src/builder/sentences.js';
import { Shelf } from '../../src/builder/shelf.js';
import '../../src/list-editor/list-table.js';
import { page } from '../../src/builder/templates/page.js';
import { ownFolder, viewOf } from '../../src/builder/view.js';

/** Writing out a list of more rows than this takes long enough to be felt between two keys. */
const LONG_LIST = 200;
const PAUSE = 300;

let timer: ReturnType<typeof setTimeout> | undefined;
let isTypingInList = false;

function draw(): void {
  clearTimeout(timer);
  timer = undefined;
  const view = viewOf(desk);
  document.body.classList.toggle('has-list', hasList(view.fields));
  render(page(view), find('main'));
  void showPreview(view);
}

/** While a long list is being typed in, the rest of the page waits for a pause. */
function requestDraw(): void {
  clearTimeout(timer);
  if (isTypingInList && desk.list.rows.length > LONG_LIST) timer = setTimeout(draw, PAUSE);
  else draw();
}

function showLanguage(): void {
  translate(pageLanguage(), desk.strings);
  draw();
}

const desk = new Desk({
  shelf: new Shelf(() => localStorage),
  firstFields: { lang: pageLanguage(), address: ownFolder() },
  strings: () => SENTENCES[pageLanguage()],
  draw: requestDraw,
});

followTheme();
showLanguage();
offerLanguages(find('#language'), showLanguage);
void loadSettings().then((site) => {
  desk.site = site;
  draw();
});

addEventListener(
  'input',
  ({ target }) => (isTypingInList = (target as Element).localName === 'five-list-table'),
  { capture: true },
);
addEventListener('focusout', () => {
  isTypingInList = false;
  if (timer) draw();
});
addEventListener('storage', ({ key }) => {
  if (key?.startsWith('five.builder.')) desk.readShelf();
});
// A page that was kept for the Back button heard of no change meanwhile.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted) desk.readShelf();
});
matchMedia(DARK_DEVICE).addEventListener('change', draw);
