// The panel that saves, restores and erases the history.
import type { TemplateResult } from 'lit';
import { BackupFault } from '../../platform/backup/code.js';
import { readBackupFile, saveBackupFile } from '../../platform/backup/file.js';
import {
  eraseHistory,
  exportHistory,
  importHistory,
  undoErase,
} from '../../platform/backup/history.js';
import type { Restored } from '../../platform/backup/history.js';
import type { Html, PanelContent, PanelContext } from '../panel.js';
import type { Sentences } from '../../generated/sentences/en/backup.js';
import { backupStyles } from './styles.js';

interface State {
  report: string;
  isAsking: boolean;
}

type Act = (event: Event) => unknown;

const button = (html: Html, label: string, act: Act): TemplateResult =>
  html`<button part="button" class="button" @click=${act}>${label}</button>`;

function restoreReport({ changed, keptOwn, tookRestored }: Restored, strings: Sentences): string {
  const differing = keptOwn + tookRestored;
  const sentences: string[] = [];
  if (changed || !differing) sentences.push(strings.restored({ count: changed }));
  if (differing) sentences.push(strings.differed({ count: differing }));
  if (keptOwn) sentences.push(strings.keptOwn({ count: keptOwn }));
  if (tookRestored) sentences.push(strings.tookRestored({ count: tookRestored }));
  return sentences.join(' ');
}

export function backupContent({
  active,
  strings: { backup: strings },
  update,
  copy,
}: PanelContext<State>): PanelContent<State> {
  const { store } = active.services;
  let pasted = '';
  // Made ahead, because Safari lets a page copy only straight after a tap.
  let code: Promise<string> | undefined = exportHistory(store);

  function currentCode(): Promise<string> {
    code ??= exportHistory(store);
    return code;
  }

  const tell = (report: string): void => update({ report, isAsking: false });

  async function saveFile(): Promise<void> {
    saveBackupFile(await currentCode());
    // A sandboxed frame drops a download without telling its page.
    if (window.top !== window) tell(strings.mayNotSave);
  }

  async function restore(text: string | Promise<string>): Promise<void> {
    tell('');
    try {
      tell(restoreReport(await importHistory(store, await text), strings));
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

  function pickFile({ target }: Event): void {
    (target as Element).parentElement!.querySelector('input')!.click();
  }

  async function erase(): Promise<void> {
    await eraseHistory(store);
    tell(strings.erased);
  }

  async function undo(): Promise<void> {
    await undoErase(store);
    tell(strings.undone);
  }

  /** It takes the whole panel, so its answers stand at the top, far from the button that asked. */
  const question = (html: Html): TemplateResult =>
    html`<p class="question" role="alert">${strings.sure}</p>
      <div class="buttons">
        <button part="button" class="button main" @click=${() => tell('')}>${strings.no}</button>
        <button part="button" class="button" data-confirms @click=${erase}>${strings.yes}</button>
      </div>`;

  const choices = (html: Html, report: string): TemplateResult =>
    html`<div class="backup">
      <div class="report">
        <p part="message" role="status" .textContent=${report}></p>
        ${store.erased.size ? html`<div class="buttons">${button(html, strings.undo, undo)}</div>` : ''}
      </div>
      <p class="why">${strings.why}</p>
      <div class="note">
        <h3>${strings.save}</h3>
        <div class="buttons">
          ${button(html, strings.saveFile, saveFile)}
          ${button(html, strings.copyCode, async () => copy(await currentCode()))}
        </div>
      </div>
      <div class="note">
        <h3>${strings.restore}</h3>
        <label>
          ${strings.paste}
          <textarea
            rows="2"
            spellcheck="false"
            autocapitalize="off"
            .value=${pasted}
            @input=${({ target }: Event) => (pasted = (target as HTMLTextAreaElement).value)}
          ></textarea>
        </label>
        <div class="buttons">
          ${button(html, strings.restoreCode, () => restore(pasted))}
          ${button(html, strings.restoreFile, pickFile)}
          <input type="file" hidden @change=${openFile} />
        </div>
      </div>
      <div class="note">
        <div class="buttons">${button(html, strings.erase, () => update({ isAsking: true }))}</div>
      </div>
    </div>`;

  return {
    initialState: { report: '', isAsking: false },
    styles: backupStyles,
    storeChanged() {
      code = undefined;
    },
    draw: ({ report, isAsking }, html) => (isAsking ? question(html) : choices(html, report)),
  };
}
