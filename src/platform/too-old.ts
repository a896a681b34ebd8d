// Recognises a browser below the floor, and says so. This code has to run in such a browser.
import { languageOf, type Lang } from '../languages/languages.js';

export const TOO_OLD: Record<Lang, string> = {
  en: 'This browser is too old for the game. Please update it, or try another device.',
  fr: 'Ce navigateur est trop ancien pour ce jeu. Mettez-le à jour ou essayez un autre appareil.',
};

/** Looks for the newest features that the games cannot do without. */
export const isTooOld = (): boolean =>
  typeof customElements === 'undefined' || !Object.hasOwn || ![].at || ![].findLastIndex;

/** Replaces an element's content with the sentence, in the element's language. */
export function sayTooOld(element: Element): void {
  const lang = languageOf(element.closest('[lang]')?.getAttribute('lang'));
  element.textContent = TOO_OLD[lang];
}

/** A class to register in the game's place. */
export const tooOldElement = (): CustomElementConstructor =>
  class extends HTMLElement {
    connectedCallback(): void {
      sayTooOld(this);
    }
  };
