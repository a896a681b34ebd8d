// Challenge a friend: takes a word, and gives a link to this page that holds it unseen.
import { challengeLink, isAccepted } from '../../browser/challenge-link.js';
import { fold } from '../../engine/fold.js';
import type { Desk, PanelExtra, Sheet } from '../desk.js';
import type { Sentences } from './en.js';

function open(
  say: Sentences,
  { html, css, sitting, say: shared, load, redraw, copy, share }: Desk,
): Sheet {
  let word = '';
  let link = '';
  let fault = '';

  function type({ target }: Event): void {
    word = fold((target as HTMLInputElement).value).trim();
    link = fault = '';
    redraw();
  }

  async function make(): Promise<void> {
    const asked = word;
    const found = /^[a-z]{4,7}$/.test(asked)
      ? await isAccepted(asked, load).then(
          (accepted) => (accepted ? '' : say.unlisted),
          (error: Error) => error.message,
        )
      : say.letters;
    if (asked !== word) return;
    fault = found;
    link = fault ? '' : challengeLink(sitting.puzzle.lang, word);
    redraw();
  }

  // Not a form, which a sandboxed frame would refuse to submit.
  return {
    styles: css`
      .dare {
        display: grid;
        gap: 12px;
      }
      .dare label {
        font-weight: 600;
      }
      .dare .word {
        font: 700 22px var(--_serif);
        letter-spacing: 0.1em;
        text-transform: uppercase;
      }
    `,
    draw: () =>
      html`<div class="dare">
        <p>${say.intro}</p>
        <label
          >${say.word}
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
        <button class="button ${link ? '' : 'main'}" @click=${make}>${say.make}</button>
        ${fault && html`<p part="message" role="alert">${fault}</p>`}
        <div class="dare" aria-live="polite">
          ${
            link &&
            html`<label
                >${say.link}<input
                  readonly
                  .value=${link}
                  @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
              /></label>
              <div class="buttons">
                <button class="button main" @click=${() => share(link)}>${shared.share}</button>
                <button class="button" @click=${() => copy(link)}>${say.copy}</button>
              </div>`
          }
        </div>
      </div>`,
  };
}

export default (say: Sentences): PanelExtra => ({ open: (desk) => open(say, desk) });
