// The types of the extras: the files beside the module, which are loaded by name when needed.

/**
 * What each extra exports, by its name. The file that defines an extra adds its line here with
 * `declare module`, as a custom element does to `HTMLElementTagNameMap`.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Other files fill it in.
export interface Extras {}

/** Loads an extra in the language of the game. */
export type LoadExtra = <Name extends keyof Extras>(name: Name) => Promise<Extras[Name]>;
