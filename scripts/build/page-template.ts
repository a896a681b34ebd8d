// Fills in the HTML files of demo/.

/** The attribute keeps Cloudflare's Rocket Loader from delaying and reordering the script. */
const SCRIPT_TAG = '<script data-cfasync="false"';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/**
 * Puts in each `{{key}}`. Also puts in the English for each `data-say` and `data-label`, which a
 * page shows until its script runs.
 */
export function fillPage(template: string, values: Record<string, unknown>): string {
  const text = (key: string): string => {
    const value = values[key];
    if (typeof value !== 'string')
      throw new Error(`A page asks for "${key}", and there is no such sentence.`);
    return value.replace(/[&<>"]/g, (character) => ENTITIES[character]);
  };
  return template
    .replace(/\{\{(\w+)\}\}/g, (_, key) => text(key))
    .replace(/data-label="(\w+)"/g, (attribute, key) => `${attribute} aria-label="${text(key)}"`)
    .replace(/data-say="(\w+)"[^>]*>/g, (opening, key) => opening + text(key))
    .replace(/<!--.*?-->/gs, '')
    .replace(/<script\b/g, SCRIPT_TAG)
    .replace(/\n\s+/g, '\n');
}

/** Leaves out the parts that need other files. */
export const onlyOffline = (template: string): string =>
  template.replace(/<!-- online -->.*?<!-- \/online -->/gs, '');

/** Adds a script that runs after the page's own. */
export const withScript = (page: string, address: string): string =>
  page.replace('</head>', (end) => `${SCRIPT_TAG} defer src="${address}"></script>\n${end}`);

/**
 * Inside a script element, `</script` would end it and `<!--` could hide its end. `\x3c` stands for
 * `<` in a string, a template and a regular expression alike.
 */
const inlineScript = (code: string): string =>
  `${SCRIPT_TAG}>${code.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>\n`;

export const inlined = (page: string, style: string, scripts: string[]): string =>
  page
    .replace('</head>', (end) => `<style>${style}</style>\n${end}`)
    .replace('</body>', (end) => scripts.map(inlineScript).join('') + end);
