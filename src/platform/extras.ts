// Loads the files beside the module: other games, languages, editions and panels.
import { IMPORTS, STAMP } from '../generated/imports.js';
import { LOAD_FAILURE, type Lang } from '../locales/languages.js';
import { LoadError } from './load-error.js';

const loads = new Map<string, Promise<unknown>>();
const folders = new Map<string, Extras>();
let failures = 0;

/** Whether a file failed for a reason that may pass. `import()` does not say, but most browsers' timing records do. */
function mayPass(address: string): boolean {
  const status = (
    performance.getEntriesByName(address).at(-1) as PerformanceResourceTiming | undefined
  )?.responseStatus;
  // From another origin, a 404 with no CORS header also reads as 0.
  return !navigator.onLine || status! >= 429 || (status === 0 && address.startsWith(`${origin}/`));
}

/** The extras of one folder. */
export class Extras {
  /** Known once a first file has arrived or failed to. A lone copy of the module has none. */
  present?: boolean;
  #turn: Promise<unknown> = Promise.resolve();
  readonly #failed = new Set<string>();

  private constructor(private readonly assets: string) {
    if (assets === 'none') this.present = false;
    else if (!STAMP) this.present = true;
  }

  /** `assets` is the attribute: a folder, `none`, or empty for the module's own folder. */
  static at(assets: string): Extras {
    if (!folders.has(assets)) folders.set(assets, new Extras(assets));
    return folders.get(assets)!;
  }

  async #import(id: string): Promise<{ default: unknown }> {
    if (this.assets === 'none') throw new LoadError();
    const bundled = IMPORTS[id];
    if (bundled) return bundled();
    const folder = this.assets
      ? new URL(this.assets.replace(/\/?([?#].*)?$/, '/'), document.baseURI)
      : import.meta.url;
    // Browsers remember a failed import, so a retry needs an address of its own.
    const file = `${id}-${STAMP}.js${this.#failed.has(id) ? `?retry=${failures}` : ''}`;
    const { href } = new URL(file, folder);
    try {
      return await import(/* @vite-ignore */ /* webpackIgnore: true */ href);
    } catch (error) {
      if (!mayPass(href)) this.present ??= false;
      throw error;
    }
  }

  load<Extra>(name: string, lang: Lang): Promise<Extra> {
    const id = `${name}-${lang}`;
    const key = `${this.assets} ${id}`;
    const load =
      loads.get(key) ??
      this.#import(id).then(
        (module) => {
          this.present = true;
          return module.default;
        },
        () => {
          failures++;
          loads.delete(key);
          this.#failed.add(id);
          throw new LoadError(
            LOAD_FAILURE[lang].message + (this.assets === 'none' ? ' (assets="none")' : ''),
          );
        },
      );
    loads.set(key, load);
    return load as Promise<Extra>;
  }

  /** Runs loads that nobody asked for, one job at a time, and none once the folder is known to be empty. Never rejects. */
  quietly(job: () => Promise<unknown> | undefined): Promise<unknown> {
    return (this.#turn = this.#turn.then(() => this.present === false || job()).catch(() => {}));
  }
}
