// The puzzle's form, which views/form.php and views/options.php draw.
import type { List, Settings } from '../../lists/model.js';

/** The post's content. Puzzle.php reads it. */
export interface Puzzle {
  list: List;
  settings: Settings;
}

export const form = document.querySelector<HTMLFormElement>('form#post')!;

export const field = (name: string): HTMLInputElement =>
  form.elements.namedItem(name) as HTMLInputElement;

export const readPuzzle = (): Puzzle => JSON.parse(field('content').value);

/** WordPress would clean an Author's `<`, `>` and `&` as if they were HTML, so none is sent. */
export function writePuzzle(puzzle: Puzzle): void {
  const escape = (mark: string): string => `\\u00${mark.charCodeAt(0).toString(16)}`;
  field('content').value = JSON.stringify(puzzle).normalize().replace(/[<>&]/g, escape);
}

export function showSettings(settings: Settings): void {
  for (const control of form.querySelectorAll<HTMLInputElement>('[data-setting]')) {
    const value = settings[control.dataset.setting!] ?? '';
    if (control.type === 'checkbox') control.checked = value !== '';
    else control.value = value;
  }
}

/** The setting that a control holds, if it holds one. */
export function settingIn({ dataset, type, checked, value }: HTMLInputElement): Settings {
  if (!dataset.setting) return {};
  return { [dataset.setting]: type === 'checkbox' && !checked ? '' : value };
}

/** A title that was typed here stays. */
export function offerTitle(title: string | undefined): void {
  if (field('post_title').value || !title) return;
  field('post_title').value = title;
  // WordPress hides the title's placeholder at this event.
  field('post_title').dispatchEvent(new Event('input', { bubbles: true }));
}
