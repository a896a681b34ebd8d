// Loads the files beside the module: other games, languages, editions and panels.
import { LoadError, type Extras } from '../engine/extras.js';
import { BUILT_IN } from '../generated/built-in.js';
import { IMPORTS, STAMP } from '../generated/imports.js';
import { folderAt } from './folder.js';
import { importOnce } from './import-once.js';
import type { ExtrasFolder } from './platform.js';
import { checkOutdated } from './release.js';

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
  readonly #arrived = new Map<string, unknown>();
  readonly #loads = new Map<string, Promise<unknown>>();
  readonly #failed = new Set<string>();
  #isOutdated = false;

  constructor(private readonly assets: string) {
    if (assets === 'none') this.present = false;
    // In the npm package there is no stamp, and the page's bundler has followed every import.
    else if (!STAMP) this.present = true;
  }

  load<Name extends keyof Extras>(name: Name): Promise<Extras[Name]> {
    if (!this.#loads.has(name)) this.#loads.set(name, this.#load(name));
    return this.#loads.get(name) as Promise<Extras[Name]>;
  }

  peek<Name extends keyof Extras>(name: Name): Extras[Name] | undefined {
    return (BUILT_IN[name] ?? this.#arrived.get(name)) as Extras[Name] | undefined;
  }

  quietly(job: () => Promise<unknown>): Promise<void> {
    const run = async (): Promise<void> => {
      if (this.present !== false && !this.#isOutdated) await job();
    };
    this.#quietJobs = this.#quietJobs.then(run).catch(() => {});
    return this.#quietJobs;
  }

  async #load(id: string): Promise<unknown> {
    if (id in BUILT_IN) return BUILT_IN[id];
    try {
      const { default: extra } = await this.#import(id);
      this.present = true;
      this.#arrived.set(id, extra);
      return extra;
    } catch (cause) {
      failures++;
      this.#loads.delete(id);
      this.#failed.add(id);
      const why = { isOutdated: this.#isOutdated, isMissing: this.present === false };
      throw Object.assign(new LoadError(`The file “${id}” could not be loaded.`, { cause }), why);
    }
  }

  async #import(id: string): Promise<{ default: unknown }> {
    if (this.assets === 'none') throw new Error('assets="none" allows no request.');
    const bundled = IMPORTS[id];
    if (bundled) return bundled();
    const address = this.#addressOf(id);
    try {
      return await importOnce(address);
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

/** For an entry that holds an extra itself. */
export function buildIn<Name extends keyof Extras>(name: Name, extra: Extras[Name]): void {
  BUILT_IN[name] = extra;
}

const folders = new Map<string, Folder>();

/** Widgets that name the same folder share its loads. */
export function extrasAt(assets: string): ExtrasFolder {
  if (!folders.has(assets)) folders.set(assets, new Folder(assets));
  return folders.get(assets)!;
}
