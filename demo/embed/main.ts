// Starts embed.html, and tells the page round it the height that it wants and how a game ended.
import type { Lang } from '../../src/locales/languages.js';
import { find } from '../common/dom.js';
import { fallBackToClassic } from '../common/fallback.js';
import { GAME_HEIGHT } from '../common/games.js';
import { pageLanguage, translate } from '../common/language.js';
import { loadSettings } from '../common/site-settings.js';
import { showGame } from '../common/stage.js';
import { remember } from '../common/stored.js';
import { followTheme } from '../common/theme.js';
import en, { type Sentences } from './en.js';
import fr from './fr.js';

const SENTENCES: Record<Lang, Sentences> = { en, fr };

/** Any page may listen, so a message never holds a letter. */
function tell(message: object): void {
  if (parent !== window) parent.postMessage({ source: 'five-letters', ...message }, '*');
}

const strips = [find('#notice'), find('footer')];
const tellHeight = (): void =>
  tell({
    type: 'resize',
    height: strips.reduce((sum, strip) => sum + strip.offsetHeight, GAME_HEIGHT),
  });

function offerOwnTab(lang: Lang): void {
  const query = new URLSearchParams(location.search);
  query.set('lang', lang);
  query.delete('debug');
  find<HTMLAnchorElement>('footer a').href = `index.html?${query}${location.hash}`;
  find('footer').hidden = false;
}

const lang = pageLanguage();
translate(lang, SENTENCES[lang]);
followTheme();
fallBackToClassic();
if (!remember('probe')) offerOwnTab(lang);
void showGame(loadSettings());

const observer = new ResizeObserver(tellHeight);
for (const strip of strips) observer.observe(strip);
// A frame that is out of view observes nothing, and a listener may have come late.
addEventListener('fl-ready', tellHeight);
addEventListener('fl-end', (event: Event) => {
  const { game, day, status, score } = (event as CustomEvent<{ state: Record<string, unknown> }>)
    .detail.state;
  tell({ type: 'fl-end', game, day, status, score });
});
