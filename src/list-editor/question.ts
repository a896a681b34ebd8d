// Asks the writer a question in a modal dialog, before something that cannot easily be taken back.
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { controls } from './styles.js';

export interface Question {
  title: string;
  text: string;
  items?: string[];
  yes: string;
  no: string;
}

class QuestionDialog extends LitElement {
  static override styles = [
    controls,
    css`
      dialog {
        width: min(30rem, 100vw - 32px);
        padding: 20px;
        border: 1px solid var(--_line);
        border-radius: 16px;
        background: var(--_paper);
        color: var(--_ink);
      }
      dialog::backdrop {
        background: #0008;
      }
      h2 {
        margin: 0 0 10px;
        font: 700 1.25rem/1.2 var(--serif, Georgia, serif);
      }
      ul {
        margin: 10px 0 0;
        font-weight: 600;
      }
      .actions {
        margin-top: 18px;
      }
    `,
  ];

  question!: Question;
  answer!: (isYes: boolean) => void;

  override firstUpdated(): void {
    this.#dialog.showModal();
  }

  get #dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector('dialog')!;
  }

  override render(): TemplateResult {
    const { title, text, items, yes, no } = this.question;
    const list = html`<ul>
      ${items?.map((item) => html`<li>${item}</li>`)}
    </ul>`;
    return html`<dialog
      role="alertdialog"
      aria-labelledby="title"
      aria-describedby="text"
      @close=${() => this.answer(this.#dialog.returnValue === 'yes')}
    >
      <h2 id="title">${title}</h2>
      <div id="text">
        <p>${text}</p>
        ${items?.length ? list : nothing}
      </div>
      <div class="actions">
        <button class="main" @click=${() => this.#dialog.close()}>${no}</button>
        <button @click=${() => this.#dialog.close('yes')}>${yes}</button>
      </div>
    </dialog>`;
  }
}

customElements.define('five-question', QuestionDialog);

/** Whether the writer said yes. The focus starts on "no", which is also what Escape means. */
export async function ask(question: Question): Promise<boolean> {
  const dialog = new QuestionDialog();
  const isYes = await new Promise<boolean>((answer) => {
    Object.assign(dialog, { question, answer });
    document.body.append(dialog);
  });
  dialog.remove();
  return isYes;
}
