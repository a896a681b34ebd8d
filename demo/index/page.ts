// The standalone page: its masthead, tabs and language switch, and the game that they choose.
import type { Lang } from '../../src/languages/languages.js';
import { find } from '../../src/site/dom.js';
import { hasWritersList } from '../../src/site/games.js';
import { offerLanguages, pageLanguage, translate } from '../../src/site/language.js';
import { adoptSitePuzzle, pageQuery } from '../../src/site/query.js';
import type { SiteSettings } from '../../src/site/site-settings.js';
import { showGame, type Attributes } from '../../src/site/stage.js';
import { applyTheme, followTheme, watchStorage } from '../../src/site/theme.js';
import { closePanelsOnBack } from './back.js';
import { markIfBare, showMasthead } from './masthead.js';
import { SENTENCES } from './sentences.js';
import { addTabs, showProgress, showTabs } from './tabs.js';

/** The widget ignores keys while a control of the page has focus, so a letter releases it. */
function yieldToLetters({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  const isShortcut = ctrlKey || metaKey || altKey;
  if (/^[\p{L}?]$/u.test(key) && !isShortcut) (target as HTMLElement).blur();
}

/** After a click, Enter belongs to the game again. A keyboard user keeps their place. */
function yieldAfterClick({ detail: clicks }: MouseEvent): void {
  if (clicks) find('header :focus')?.blur();
}

/** `onChoice` is told each time that the page shows another game or language. */
export function startPage(
  settings: Promise<SiteSettings>,
  onChoice?: (attributes: Attributes, lang: Lang) => void,
): void {
  let hasSwitchedLanguage = false;

  function show(): void {
    const lang = pageLanguage();
    const isLanguageGiven = pageQuery().has('lang') && !hasSwitchedLanguage;
    translate(lang, SENTENCES[lang]);
    const dress = (attributes: Attributes): void => {
      showMasthead(attributes, lang);
      showTabs(lang);
      // In another language, a writer's list would refuse its own language's words.
      find('#language').hidden = hasWritersList(attributes) && isLanguageGiven;
      onChoice?.(attributes, lang);
      markIfBare();
    };
    const isDebug = new URLSearchParams(location.search).get('debug') === '1';
    void showGame(settings, dress, isDebug ? { debug: '' } : {});
  }

  addTabs(show);
  show();
  followTheme();
  closePanelsOnBack();
  const labelSwitch = offerLanguages(find('#language'), () => {
    hasSwitchedLanguage = true;
    show();
  });
  void settings.then(({ puzzle }) => {
    if (!adoptSitePuzzle(puzzle)) return;
    show();
    applyTheme();
    labelSwitch();
  });

  watchStorage(showProgress);
  for (const type of ['fl-ready', 'fl-move']) addEventListener(type, showProgress);
  document.addEventListener('visibilitychange', showProgress);
  find('header').addEventListener('keydown', yieldToLetters);
  find('header').addEventListener('click', yieldAfterClick);
}
