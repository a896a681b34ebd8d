// Challenge a friend: takes a word, and gives a link to this page that holds it unseen.
import { challengeLink, isAccepted } from './link.js';
import { fold } from '../../engine/fold.js';
import type { PanelContext, PanelExtra, PanelContent } from '../panel.js';
import type { Sentences } from './en.js';

interface State {
  link: string;
  fault: string;
}

function open(
  strings: Sentences,
  { active, update, copy, share }: PanelContext<State>,
): PanelContent<State> {
  const { load, strings: shared } = active.services;
  let word = '';

  function type({ target }: Event): void {
    word = fold((target as HTMLInputElement).value).trim();
    update({ link: '', fault: '' });
  }

  async function make(): Promise<void> {
    const asked = word;
    const found = /^[a-z]{4,7}$/.test(asked)
      ? await isAccepted(asked, load).then(
          (accepted) => (accepted ? '' : strings.unlisted),
          (error: Error) => error.message,
        )
      : strings.letters;
    if (asked !== word) return;
    update({ fault: found, link: found ? '' : challengeLink(active.puzzle.lang, word) });
  }

  // Not a form, which a sandboxed frame would refuse to submit.
  return {
    initialState: { link: '', fault: '' },
    styles: (css) => css`
      .challenge {
        display: grid;
        gap: 12px;
      }
      .challenge label {
        font-weight: 600;
      }
      .challenge .word {
        font: 700 22px var(--_serif);
        letter-spacing: 0.1em;
        text-transform: uppercase;
      }
    `,
    draw: ({ link, fault }, html) =>
      html`<div class="challenge">
        <p>${strings.intro}</p>
        <label
          >${strings.word}
          <input
            class="word"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            enterkeyhint="go"
            @input=${type}
            @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && make()}
          />
        </label>
        <button class="button ${link ? '' : 'main'}" @click=${make}>${strings.make}</button>
        ${fault && html`<p part="message" role="alert">${fault}</p>`}
        <div class="challenge" aria-live="polite">
          ${
            link &&
            html`<label
                >${strings.link}<input
                  readonly
                  .value=${link}
                  @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
              /></label>
              <div class="buttons">
                <button class="button main" @click=${() => share(link)}>${shared.share}</button>
                <button class="button" @click=${() => copy(link)}>${strings.copy}</button>
              </div>`
          }
        </div>
      </div>`,
  };
}

declare module '../../engine/extras.js' {
  interface Extras {
    'challenge-panel': PanelExtra;
  }
}

export default (strings: Sentences): PanelExtra => ({ open: (context) => open(strings, context) });
