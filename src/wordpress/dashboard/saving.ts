// Asks the server about a save before the form is sent, so that a refusal never costs the page.
import apiFetch from '@wordpress/api-fetch';
import { __ } from '@wordpress/i18n';
import type { ListEditor } from '../../list-editor/list-editor.js';
import { field, form } from './form.js';

/** From PuzzleSaving.php. Sending `agreement` back overrules it. */
interface Objection {
  text: string;
  agreement?: string;
}

const notice = document.querySelector<HTMLElement>('#five-letters-refusal')!;
const choices = notice.querySelector<HTMLElement>('#five-letters-choices')!;

const own = (name: string): HTMLInputElement => field(`five_letters[${name}]`);

/** Tells the server which saved content this tab began from. */
const origin = (): object => ({ version: own('version').value, tab: own('tab').value });

async function objectionTo(button: HTMLElement): Promise<Objection | null> {
  const status =
    button.getAttribute('name') === 'publish' ? 'publish' : field('post_status')?.value;
  const content = field('content').value;
  const path = `/five-letters/v1/puzzles/${field('post_ID').value}/check`;
  const data = { ...origin(), content, status, agreement: own('agreement').value };
  try {
    const answer = await apiFetch<{ objection: Objection | null; nonce: string }>({
      path,
      method: 'POST',
      data,
    });
    field('_wpnonce').value = answer.nonce;
    return answer.objection;
  } catch {
    return {
      text: __(
        'Not saved: you are offline or signed out. Keep this page open, and try again.',
        'five-letters',
      ),
    };
  }
}

export function guardForm(editor: ListEditor): void {
  let isChecked = false;

  async function save(button: HTMLElement): Promise<void> {
    const objection = editor.unfinished
      ? {
          text: __(
            'Not saved. Some words are waiting to be added: finish with them, or clear them.',
            'five-letters',
          ),
        }
      : await objectionTo(button);
    notice.hidden = !objection;
    if (!objection) {
      isChecked = true;
      // An autosave that began meanwhile would make WordPress ignore the press.
      button.classList.remove('disabled');
      button.click();
      return;
    }
    notice.firstElementChild!.textContent = objection.text;
    choices.hidden = !objection.agreement;
    choices.querySelector('button')!.onclick = () => {
      own('agreement').value = objection.agreement!;
      void save(button);
    };
    notice.focus();
  }

  form.addEventListener('submit', (event) => {
    if (isChecked) return;
    event.preventDefault();
    void save(event.submitter ?? form.querySelector('#publish')!);
  });
  jQuery(document).on('before-autosave', (_, autosave) => (autosave.five_letters = origin()));
  // WordPress itself warns of changes to the content.
  addEventListener('beforeunload', (event) => {
    if (editor.unfinished) event.preventDefault();
  });
}
