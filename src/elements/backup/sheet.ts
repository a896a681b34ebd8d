// The panel that saves, restores and erases the history.
import type { TemplateResult } from 'lit';
import { BackupFault } from '../../browser/backup/code.js';
import { readBackupFile, saveBackupFile } from '../../browser/backup/file.js';
import { eraseHistory, exportHistory, importHistory } from '../../browser/backup/history.js';
import type { Desk, Sheet } from '../desk.js';
import type { Sentences } from './en.js';

export function backupSheet(
  say: Sentences,
  { html, css, sitting: { store }, redraw, copy }: Desk,
): Sheet {
  let pasted = '';
  let report = '';
  let isAsking = false;
  // Made ahead, because Safari lets a page copy only straight after a tap.
  let code: Promise<string> | undefined = exportHistory(store);
  const currentCode = (): Promise<string> => (code ??= exportHistory(store));

  function tell(text: string): void {
    report = text;
    isAsking = false;
    redraw();
  }

  async function restore(text: string | Promise<string>): Promise<void> {
    tell('');
    try {
      tell(say.restored(await importHistory(store, await text)));
    } catch (error) {
      tell(say.faults[error instanceof BackupFault ? error.code : 'foreign']);
    }
  }

  async function openFile({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const [file] = input.files!;
    if (file) await restore(readBackupFile(file));
    input.value = '';
  }

  /** The question takes room, so its answers are brought back into view. */
  function ask({ target }: Event): void {
    isAsking = !isAsking;
    redraw();
    const sheet = (target as Element).closest('.sheet')!;
    requestAnimationFrame(() => sheet.scrollTo(0, sheet.scrollHeight));
  }

  const button = (label: string, act: (event: Event) => unknown): TemplateResult =>
    html`<button class="button" @click=${act}>${label}</button>`;
  const pick = ({ target }: Event): void =>
    ((target as Element).nextElementSibling as HTMLElement).click();

  return {
    styles: css`
      .backup .why {
        color: var(--_muted);
        font-size: 13px;
      }
      .backup [role='status'] {
        position: sticky;
        top: 0;
        background: var(--_ink);
        color: var(--_paper);
        font-weight: 600;
      }
      .backup [role='status']:not(:empty) {
        margin-bottom: 8px;
        padding: 8px 12px;
        border-radius: var(--_radius);
        font-size: 14px;
      }
      .backup [hidden] {
        display: none;
      }
    `,
    refresh: () => (code = undefined),
    draw: () =>
      html`<div class="backup">
        <p part="message" role="status" .textContent=${report}></p>
        <p class="why">${say.why}</p>
        <div class="note">
          <h3>${say.save}</h3>
          <div class="buttons">
            ${button(say.saveFile, async () => saveBackupFile(await currentCode()))}
            ${button(say.copyCode, async () => copy(await currentCode()))}
          </div>
        </div>
        <div class="note">
          <h3>${say.restore}</h3>
          <label
            >${say.paste}
            <textarea
              rows="2"
              spellcheck="false"
              autocapitalize="off"
              @input=${({ target }: Event) => (pasted = (target as HTMLTextAreaElement).value)}
            ></textarea>
          </label>
          <div class="buttons">
            ${button(say.restoreCode, () => restore(pasted))}${button(say.restoreFile, pick)}
            <input type="file" hidden @change=${openFile} />
          </div>
        </div>
        <div class="note">
          ${isAsking ? html`<p role="alert"><b>${say.sure}</b></p>` : ''}
          <div class="buttons">
            ${button(isAsking ? say.no : say.erase, ask)}
            ${isAsking ? button(say.yes, () => eraseHistory(store).then(() => tell(say.erased))) : ''}
          </div>
        </div>
      </div>`,
  };
}
