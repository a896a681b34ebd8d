// The fields of the puzzle's form, which views/words.php and views/options.php draw.

type Field = HTMLInputElement | HTMLSelectElement;

/** The element's attributes that have a field. */
const SETTINGS = ['list-id', 'lang', 'clues', 'won-text', 'won-link', 'home-url'];

export const form = document.querySelector<HTMLFormElement>('form#post')!;

export const field = (name: string): Field =>
  form.elements.namedItem(name === 'name' ? 'post_title' : `five_letters[${name}]`) as Field;

export function readSettings(): Record<string, string> {
  return Object.fromEntries(['name', ...SETTINGS].map((name) => [name, field(name).value]));
}

/** Takes the settings of a file that the builder saved. A title that was typed here stays. */
export function takeSettings(settings: Record<string, string>): void {
  for (const name of SETTINGS) {
    if (settings[name]) field(name).value = settings[name];
  }
  if (field('name').value || !settings.name) return;
  field('name').value = settings.name;
  // WordPress hides the title's placeholder at this event.
  field('name').dispatchEvent(new Event('input', { bubbles: true }));
}
