// Which language a page is in, and putting its sentences in place.
import { LANGUAGES, languageOf, type Lang } from '../languages/languages.js';
import { recall, remember } from './stored.js';

/** `?lang=`, else the visitor's last choice, else the browser's first that the games have. */
export function pageLanguage(): Lang {
  const chosen = new URLSearchParams(location.search).get('lang') || recall('page', 'lang');
  if (typeof chosen === 'string') return languageOf(chosen);
  return languageOf(
    navigator.languages.find((tag) => tag.toLowerCase().startsWith(languageOf(tag))),
  );
}

const nextLanguage = (lang: Lang): Lang =>
  LANGUAGES[(LANGUAGES.indexOf(lang) + 1) % LANGUAGES.length];

/** Each language's name for itself. */
export const LANGUAGE_NAMES: Record<Lang, string> = { en: 'English', fr: 'Français' };

/**
 * Fills the text of each `data-say` element and the name of each `data-label` one.
 * The build checks that their keys exist.
 */
export function translate(lang: string, sentences: Record<string, unknown>): void {
  document.documentElement.lang = lang;
  for (const element of document.querySelectorAll<HTMLElement>('[data-say], [data-label]')) {
    const { say, label } = element.dataset;
    if (say) element.textContent = sentences[say] as string;
    if (label) element.setAttribute('aria-label', sentences[label] as string);
  }
  // A language that came with the address is not stored, so links to other pages carry it.
  if (!new URLSearchParams(location.search).has('lang')) return;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-page]'))
    link.search = `lang=${lang}`;
}

/** Makes a button offer the next language. The address keeps the choice too, should storage fail. */
export function offerLanguages(button: HTMLElement, onChange: () => void): void {
  const label = (): void => {
    const next = nextLanguage(pageLanguage());
    Object.assign(button, {
      lang: next,
      textContent: next.toUpperCase(),
      title: LANGUAGE_NAMES[next],
    });
    button.setAttribute('aria-label', `${next.toUpperCase()}, ${LANGUAGE_NAMES[next]}`);
  };
  label();
  button.addEventListener('click', () => {
    const url = new URL(location.href);
    url.searchParams.set('lang', button.lang);
    history.replaceState(history.state, '', url);
    remember('page', { lang: button.lang });
    label();
    onChange();
  });
}
