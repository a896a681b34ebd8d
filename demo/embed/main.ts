// Starts embed.html, and tells the page round it the height that it wants and how a game ended.
import { seriesTitle } from '../../src/engine/issue.js';
import { DEFAULT_GAME, gameNamed, MANIFESTS } from '../../src/games/catalogue.js';
import { isWriters } from '../../src/links/address.js';
import { GAME_HEIGHT } from '../../src/links/parameters.js';
import { find } from '../../src/site/dom.js';
import { fallBackToClassic } from '../../src/site/scripts.js';
import { fetchSettings } from '../../src/site/site-settings.js';
import { currentGame, refuse, showGame, type Shown } from '../../src/site/stage.js';
import { followTheme } from '../../src/site/theme.js';
import { offerOwnTab } from './own-tab.js';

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

function dress({ attributes }: Shown): void {
  const { title } = MANIFESTS[gameNamed(attributes.game) ?? DEFAULT_GAME];
  document.title = (isWriters(attributes) && seriesTitle(attributes.name)) || title;
  for (const heading of document.querySelectorAll('h1')) heading.textContent = document.title;
}

fallBackToClassic(() => void refuse('unreachable'));
followTheme();
void showGame({ name: 'embed', settings: fetchSettings(), dress });
offerOwnTab();

const observer = new ResizeObserver(tellHeight);
for (const strip of strips) observer.observe(strip);
// A frame that is out of view observes nothing, and a listener may have come late.
addEventListener('fl-ready', tellHeight);
addEventListener('fl-end', tellEnd);
