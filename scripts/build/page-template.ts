// Fills in the HTML files of demo/.
import { toHtml } from '../../demo/builder/markup.js';

/** Puts in each `{{key}}`, and the English for each `data-say` and `data-label`, which a page shows until its script runs. */
export function fillPage(template: string, values: Record<string, unknown>): string {
  const text = (key: string): string => {
    const value = values[key];
    if (typeof value !== 'string')
      throw new Error(`A page asks for "${key}", and there is no such sentence.`);
    return toHtml(value);
  };
  return template
    .replace(/\{\{(\w+)\}\}/g, (_, key) => text(key))
    .replace(/data-label="(\w+)"/g, (attribute, key) => `${attribute} aria-label="${text(key)}"`)
    .replace(/data-say="(\w+)"[^>]*>/g, (opening, key) => opening + text(key))
    .replace(/<!--.*?-->/g, '')
    .replace(/\n\s+/g, '\n');
}

/** Leaves out the parts that need other files. */
export const onlyOffline = (template: string): string =>
  template.replace(/<!-- online -->.*?<!-- \/online -->/gs, '');

/** In a script, `</script` would end it and `<!--` could hide its end. `\x3c` means the same in a string, a template and a pattern. */
const scriptOf = (code: string): string =>
  `<script>${code.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>\n`;

export const inlined = (page: string, style: string, scripts: string[]): string =>
  page
    .replace('</head>', () => `<style>${style}</style>\n</head>`)
    .replace('</body>', (end) => scripts.map(scriptOf).join('') + end);
