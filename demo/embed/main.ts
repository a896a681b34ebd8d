// Starts embed.html, and tells the page round it the height that it wants and how a game ended.
import type { Lang } from '../../src/languages/languages.js';
import { find } from '../../src/site/dom.js';
import { fallBackToClassic } from '../../src/site/fallback.js';
import { GAME_HEIGHT, titleOf } from '../../src/site/games.js';
import { pageLanguage, translate } from '../../src/site/language.js';
import { adoptSitePuzzle } from '../../src/site/query.js';
import { loadSettings } from '../../src/site/site-settings.js';
import { currentGame, showGame, type Attributes } from '../../src/site/stage.js';
import { applyTheme, followTheme } from '../../src/site/theme.js';
import en, { type Sentences } from './en.js';
import fr from './fr.js';
import { offerOwnTab } from './own-tab.js';

const SENTENCES: Record<Lang, Sentences> = { en, fr };

const settings = loadSettings();
const strips = [find('#notice'), find('footer')];

/** Any page may listen, so a message never holds a letter. */
function tell(message: object): void {
  if (parent !== window) parent.postMessage({ source: 'five-letters', ...message }, '*');
}

function tellHeight(): void {
  const height = strips.reduce((sum, strip) => sum + strip.offsetHeight, GAME_HEIGHT);
  tell({ type: 'resize', height });
}

function tellEnd(): void {
  const { game, day, status, score } = currentGame().state;
  tell({ type: 'fl-end', game, day, status, score });
}

function showTitle(attributes: Attributes): void {
  document.title = titleOf(attributes);
  for (const heading of document.querySelectorAll('h1')) heading.textContent = document.title;
}

function show(): void {
  const lang = pageLanguage();
  translate(lang, SENTENCES[lang]);
  applyTheme();
  void showGame(settings, showTitle);
}

fallBackToClassic();
show();
followTheme();
offerOwnTab();
void settings.then(({ puzzle }) => {
  if (adoptSitePuzzle(puzzle)) show();
});

const observer = new ResizeObserver(tellHeight);
for (const strip of strips) observer.observe(strip);
// A frame that is out of view observes nothing, and a listener may have come late.
addEventListener('fl-ready', tellHeight);
addEventListener('fl-end', tellEnd);
