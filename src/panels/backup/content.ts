// The panel that saves, restores and erases the history.
import type { TemplateResult } from 'lit';
import { BackupFault } from '../../platform/backup/code.js';
import { readBackupFile, saveBackupFile } from '../../platform/backup/file.js';
import { eraseHistory, exportHistory, importHistory } from '../../platform/backup/history.js';
import type { PanelContext, PanelContent } from '../panel.js';
import type { Sentences } from './en.js';

interface State {
  report: string;
  isAsking: boolean;
}

export function backupContent(
  strings: Sentences,
  { active, update, copy }: PanelContext<State>,
): PanelContent<State> {
  const { store } = active.services;
  let pasted = '';
  // Made ahead, because Safari lets a page copy only straight after a tap.
  let code: Promise<string> | undefined = exportHistory(store);
  const currentCode = (): Promise<string> => (code ??= exportHistory(store));

  const tell = (report: string): void => update({ report, isAsking: false });

  async function restore(text: string | Promise<string>): Promise<void> {
    tell('');
    try {
      tell(strings.restored(await importHistory(store, await text)));
    } catch (error) {
      tell(strings.faults[error instanceof BackupFault ? error.code : 'foreign']);
    }
  }

  async function openFile({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const [file] = input.files!;
    if (file) await restore(readBackupFile(file));
    input.value = '';
  }

  /** The question takes room, so its answers are brought back into view. */
  function ask({ target }: Event, isAsking: boolean): void {
    update({ isAsking });
    const sheet = (target as Element).closest('.sheet')!;
    requestAnimationFrame(() => sheet.scrollTo(0, sheet.scrollHeight));
  }

  const pick = ({ target }: Event): void =>
    ((target as Element).nextElementSibling as HTMLElement).click();

  return {
    initialState: { report: '', isAsking: false },
    styles: (css) => css`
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
    storeChanged: () => (code = undefined),
    draw({ report, isAsking }, html) {
      const button = (label: string, act: (event: Event) => unknown): TemplateResult =>
        html`<button class="button" @click=${act}>${label}</button>`;
      return html`<div class="backup">
        <p part="message" role="status" .textContent=${report}></p>
        <p class="why">${strings.why}</p>
        <div class="note">
          <h3>${strings.save}</h3>
          <div class="buttons">
            ${button(strings.saveFile, async () => saveBackupFile(await currentCode()))}
            ${button(strings.copyCode, async () => copy(await currentCode()))}
          </div>
        </div>
        <div class="note">
          <h3>${strings.restore}</h3>
          <label
            >${strings.paste}
            <textarea
              rows="2"
              spellcheck="false"
              autocapitalize="off"
              @input=${({ target }: Event) => (pasted = (target as HTMLTextAreaElement).value)}
            ></textarea>
          </label>
          <div class="buttons">
            ${button(strings.restoreCode, () => restore(pasted))}${button(strings.restoreFile, pick)}
            <input type="file" hidden @change=${openFile} />
          </div>
        </div>
        <div class="note">
          ${isAsking ? html`<p role="alert"><b>${strings.sure}</b></p>` : ''}
          <div class="buttons">
            ${button(isAsking ? strings.no : strings.erase, (event) => ask(event, !isAsking))}
            ${isAsking ? button(strings.yes, () => eraseHistory(store).then(() => tell(strings.erased))) : ''}
          </div>
        </div>
      </div>`;
    },
  };
}
