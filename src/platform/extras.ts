// Loads the files beside the module: other games, languages, editions and panels.
import type { Extras } from '../engine/extras.js';
import englishGuess from '../generated/en/guess.js';
import { IMPORTS, STAMP } from '../generated/imports.js';
import { LOAD_FAILURE, type Lang } from '../languages/languages.js';
import { folderAt } from './folder.js';
import { LoadError } from './load-error.js';
import type { ExtrasFolder } from './platform.js';
import { checkOutdated } from './release.js';

/** The one game that the module holds itself. */
const BUILT_IN = 'guess-en';

/** Like the sentence for a failure, these cannot wait for a language's own file. */
const UPDATED: Record<Lang, string> = {
  en: 'The game has been updated. Retry reloads the page and keeps your moves.',
  fr: 'Le jeu a été mis à jour. Réessayer recharge la page et garde vos coups.',
};

/** Counts failed imports. Browsers remember those, so each retry needs an address of its own. */
let failures = 0;

/** Whether a file failed for a reason that may pass. Only the browser's timing records say. */
function mayPass(address: string): boolean {
  if (!navigator.onLine) return true;
  const timing = performance.getEntriesByName(address).at(-1) as PerformanceResourceTiming;
  const status = timing?.responseStatus;
  // From another origin, a 404 with no CORS header also reads as 0.
  if (status === 0) return address.startsWith(`${origin}/`);
  return status >= 429;
}

class Folder implements ExtrasFolder {
  present?: boolean;
  #quietJobs: Promise<void> = Promise.resolve();
  readonly #loads = new Map<string, Promise<unknown>>([[BUILT_IN, Promise.resolve(englishGuess)]]);
  readonly #failed = new Set<string>();
  #isOutdated = false;

  constructor(private readonly assets: string) {
    if (assets === 'none') this.present = false;
    // In the npm package there is no stamp, and the page's bundler has followed every import.
    else if (!STAMP) this.present = true;
  }

  load<Name extends keyof Extras>(name: Name, lang: Lang): Promise<Extras[Name]> {
    const id = `${name}-${lang}`;
    if (!this.#loads.has(id)) this.#loads.set(id, this.#load(id, lang));
    return this.#loads.get(id) as Promise<Extras[Name]>;
  }

  quietly(job: () => Promise<unknown>): Promise<void> {
    const run = async (): Promise<void> => {
      if (this.present !== false && !this.#isOutdated) await job();
    };
    this.#quietJobs = this.#quietJobs.then(run).catch(() => {});
    return this.#quietJobs;
  }

  async #load(id: string, lang: Lang): Promise<unknown> {
    try {
      const module = await this.#import(id);
      this.present = true;
      return module.default;
    } catch {
      failures++;
      this.#loads.delete(id);
      this.#failed.add(id);
      if (this.#isOutdated) throw new LoadError(UPDATED[lang]);
      const cause = this.assets === 'none' ? ' (assets="none")' : '';
      throw new LoadError(LOAD_FAILURE[lang].message + cause);
    }
  }

  async #import(id: string): Promise<{ default: unknown }> {
    if (this.assets === 'none') throw new LoadError();
    const bundled = IMPORTS[id];
    if (bundled) return bundled();
    const address = this.#addressOf(id);
    try {
      return await import(/* @vite-ignore */ /* webpackIgnore: true */ address);
    } catch (error) {
      if (!mayPass(address)) await this.#explainAbsence(address);
      throw error;
    }
  }

  /** A file is missing either because the host has a new release, or because the module moved. */
  async #explainAbsence(address: string): Promise<void> {
    this.#isOutdated = await checkOutdated();
    if (this.#isOutdated) {
      // The menu keeps its entries, and each leads to the offer to reload.
      this.present = true;
    } else {
      this.present ??= false;
      console.warn(`Five Letters: ${address} is missing. Name its folder in assets="…".`);
    }
  }

  #addressOf(id: string): string {
    const folder = this.assets ? folderAt(this.assets) : import.meta.url;
    const retry = this.#failed.has(id) ? `?retry=${failures}` : '';
    return new URL(`${id}-${STAMP}.js${retry}`, folder).href;
  }
}

const folders = new Map<string, Folder>();

/** Widgets that name the same folder share its loads. */
export function extrasAt(assets: string): ExtrasFolder {
  if (!folders.has(assets)) folders.set(assets, new Folder(assets));
  return folders.get(assets)!;
}
