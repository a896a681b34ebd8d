// The types of the extras: the files beside the module, which are loaded by name when needed.

/**
 * What each extra exports, by its name. The file that defines an extra adds its line here with
 * `declare module`, as a custom element does to `HTMLElementTagNameMap`.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Other files fill it in.
export interface Extras {}

/** Rejects with a `LoadError`. */
export type LoadExtra = <Name extends keyof Extras>(name: Name) => Promise<Extras[Name]>;

/** An extra, if it is built in or has arrived. */
export type PeekExtra = <Name extends keyof Extras>(name: Name) => Extras[Name] | undefined;

/** A failure to load, which a retry may mend. An extra has its own copy of this class. */
export class LoadError extends Error {
  override name = 'LoadError';
  /** The file is not there, so that no retry will bring it. */
  isMissing = false;
  /** The host has a newer release, whose files have other names. */
  isOutdated = false;
}

export const isLoadError = (error: unknown): error is LoadError =>
  (error as Error | undefined)?.name === 'LoadError';
