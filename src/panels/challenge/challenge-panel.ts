// Challenge a friend: takes a word, and gives a link to this page that holds it unseen.
import type { CSSResult, TemplateResult } from 'lit';
import type { LoadExtra } from '../../engine/extras.js';
import { fold } from '../../engine/fold.js';
import { isAmongPacked } from '../../engine/lexicon.js';
import { writeChallenge } from '../../games/guess/challenge/code.js';
import { languageOf, type Lang } from '../../languages/languages.js';
import { withChallenge } from '../../platform/challenge-link.js';
import { pageLink } from '../../platform/page-link.js';
import type { Css, Html, PanelContent, PanelContext, PanelExtra } from '../panel.js';

interface State {
  link: string;
  message: string;
  /** The maker has been told that the word is not listed, and may use it all the same. */
  isWarned: boolean;
}

const BLANK_STATE: State = { link: '', message: '', isWarned: false };

const styles = (css: Css): CSSResult => css`
  .challenge {
    display: grid;
    gap: 12px;
  }
  .challenge label {
    font-weight: 600;
  }
  .challenge .word {
    font: 700 1.375em var(--_serif);
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
`;

/** `unknowable` is for a length of which we have no list. */
async function checkWord(
  word: string,
  lang: Lang,
  load: LoadExtra,
): Promise<'listed' | 'unlisted' | 'unknowable'> {
  const { length } = word;
  if (length !== 4 && length !== 5 && length !== 6) return 'unknowable';
  const { packed } = (await load(`words-${length}-${lang}`)).lexicon;
  return isAmongPacked(packed, word) ? 'listed' : 'unlisted';
}

function open({
  active,
  strings: { challenge: strings },
  update,
  copy,
  share,
}: PanelContext<State>): PanelContent<State> {
  const { load, strings: shared } = active.services;
  const lang = languageOf(active.puzzle.lang);
  let word = '';

  function type({ target }: Event): void {
    word = fold((target as HTMLInputElement).value).trim();
    update(BLANK_STATE);
  }

  function linkWith(message: string): State {
    const page = pageLink();
    if (!page) return { ...BLANK_STATE, message: strings.noAddress };
    return { link: withChallenge(page, writeChallenge(lang, word)), message, isWarned: false };
  }

  async function stateFor(asked: string): Promise<State> {
    if (!/^[a-z]{4,7}$/.test(asked)) return { ...BLANK_STATE, message: strings.letters };
    try {
      const verdict = await checkWord(asked, lang, load);
      if (verdict === 'unlisted') return { link: '', message: strings.unlisted, isWarned: true };
      return linkWith(verdict === 'unknowable' ? strings.unknowable : '');
    } catch (error) {
      return { ...BLANK_STATE, message: (error as Error).message };
    }
  }

  async function make(): Promise<void> {
    const asked = word;
    const state = await stateFor(asked);
    if (asked === word) update(state);
  }

  function makeOnEnter({ key }: KeyboardEvent): void {
    if (key === 'Enter') void make();
  }

  const useAnyway = (html: Html): TemplateResult =>
    html`<button part="button" class="button" @click=${() => update(linkWith(strings.unchecked))}>
      ${strings.useAnyway}
    </button>`;

  const madeLink = (html: Html, link: string): TemplateResult =>
    html`<label>
        ${strings.link}
        <input
          readonly
          .value=${link}
          @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        />
      </label>
      <div class="buttons">
        <button part="button" class="button main" @click=${() => share(link)}>
          ${shared.share}
        </button>
        <button part="button" class="button" @click=${() => copy(link)}>${strings.copy}</button>
      </div>`;

  // Not a form, which a sandboxed frame would refuse to submit.
  const draw = ({ link, message, isWarned }: State, html: Html): TemplateResult =>
    html`<div class="challenge">
      <p>${strings.intro}</p>
      <label>
        ${strings.word}
        <input
          class="word"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          enterkeyhint="go"
          @input=${type}
          @keydown=${makeOnEnter}
        />
      </label>
      <button part="button" class="button ${link ? '' : 'main'}" @click=${make}>
        ${strings.make}
      </button>
      ${message ? html`<p part="message" role="alert" .textContent=${message}></p>` : ''}
      ${isWarned ? useAnyway(html) : ''}
      <div class="challenge" aria-live="polite">${link ? madeLink(html, link) : ''}</div>
    </div>`;

  return { initialState: BLANK_STATE, styles, draw };
}

declare module '../../engine/extras.js' {
  interface Extras {
    'challenge-panel': PanelExtra;
  }
}

const panel: PanelExtra = { open };

export default panel;
