// What one puzzle is found and played with.
import { isLoadError, type LoadError, type LoadExtra } from '../engine/extras.js';
import type { InterfaceLang } from '../languages/interfaces.js';
import {
  byName,
  ENGLISH_STRINGS,
  FAILURES,
  reworded,
  type MoreStrings,
  type Strings,
} from '../languages/strings.js';
import type { ExtrasFolder, Platform } from '../platform/platform.js';
import type { Store } from '../platform/store.js';
import { loadFault } from './faults.js';
import { interfaceLangOf, type PageOptions } from './options.js';

export interface Services {
  platform: Platform;
  /** The device's store, or a preview's. */
  store: Store;
  extras: ExtrasFolder;
  /** Its error has a sentence for the reader. */
  load: LoadExtra;
  strings: Strings;
  /** The language of those sentences. */
  lang: string;
  moreStrings(): Promise<MoreStrings>;
}

/** Services with English sentences, which are at hand before anything has loaded. */
export function servicesFor(options: PageOptions, platform: Platform, store: Store): Services {
  const extras = platform.extrasAt(options.assets ?? '');
  const lang = interfaceLangOf(options);

  const load: LoadExtra = (name) =>
    extras.load(name).catch((error: LoadError) => {
      const { updated, message } = failureStrings(options);
      const { isMissing, isOutdated } = error;
      const detail = `${error.message} ${(error.cause as Error | undefined)?.message ?? ''}`;
      throw Object.assign(loadFault(isOutdated ? updated : message, detail), {
        isMissing,
        isOutdated,
      });
    });

  const moreStrings = async (): Promise<MoreStrings> =>
    reworded(await load(`more-sentences-${lang}`), options.strings);

  return { platform, store, extras, load, strings: ENGLISH_STRINGS, lang: 'en', moreStrings };
}

export const failureStrings = (options: PageOptions): (typeof FAILURES)[InterfaceLang] =>
  reworded(FAILURES[interfaceLangOf(options)], options.strings, 'failure');

/** The language of the sentences: the page's own, once it has replaced most of ours. */
function languageAfter({ strings = {}, lang }: PageOptions, ours: Strings): string | undefined {
  return byName(strings).length > byName(ours).length / 2 ? lang : undefined;
}

/** The same services in the reader's language. A module with no files beside it keeps English. */
export async function inReadersLanguage(
  services: Services,
  options: PageOptions,
): Promise<Services> {
  const wanted = interfaceLangOf(options);
  const loaded = await services.load(`sentences-${wanted}`).catch((error: unknown) => {
    if (!isLoadError(error) || !error.isMissing) throw error;
  });
  const ours = loaded ?? ENGLISH_STRINGS;
  const lang = (options.strings && languageAfter(options, ours)) || (loaded ? wanted : 'en');
  return { ...services, strings: reworded(ours, options.strings), lang };
}
