// Loads the site's own classic scripts, which run even where modules are refused: in a sandboxed
// frame, or from a disk.
import { find, make } from './dom.js';

interface Policy {
  createScriptURL(address: string): string;
}

/** The build has each script of `loadPart` put what it exports into `fiveLettersParts`. */
const page = globalThis as {
  trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
  fiveLettersParts?: Record<string, unknown>;
};

const AS_IT_IS: Policy = { createScriptURL: (address) => address };
let policy: Policy | undefined;

/** For Trusted Types. Only for an address that the build wrote, never one from a link. */
export function scriptAddress(address: string): string {
  policy ??= page.trustedTypes?.createPolicy('five-letters', AS_IT_IS) ?? AS_IT_IS;
  return policy.createScriptURL(address);
}

const runScript = (address: string): Promise<unknown> =>
  new Promise((onload, onerror) =>
    document.head.append(make('script', { src: scriptAddress(address), onload, onerror })),
  );

/** Something that few visits need. The page that is one file has its parts already. */
export async function loadPart<Part>(name: string): Promise<Part> {
  if (!page.fiveLettersParts?.[name]) {
    const release = find<HTMLMetaElement>('meta[name="release"]').content;
    await runScript(`pages/${name}-${release}.js`);
  }
  return page.fiveLettersParts![name] as Part;
}

/** Must be called before the module fails, which is why a page's own script comes first. */
export function fallBackToClassic(giveUp: () => void): void {
  const module = find('script[data-classic]');
  module.addEventListener('error', () => {
    const hasOrigin = origin !== 'null' && location.protocol !== 'file:';
    if (hasOrigin) giveUp();
    else runScript(module.dataset.classic!).catch(giveUp);
  });
}
