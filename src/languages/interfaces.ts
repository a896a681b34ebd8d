// The languages of the reader's interface: those that have a folder of sentences.
import { INTERFACE_LANGUAGES } from '../generated/sentences/languages.js';
import { primaryOf } from './languages.js';

export type InterfaceLang = (typeof INTERFACE_LANGUAGES)[number];

/** The interface's language for a tag. Any that it lacks is English. */
export const interfaceOf = (tag?: string | null): InterfaceLang =>
  INTERFACE_LANGUAGES.find((lang) => lang === primaryOf(tag)) ?? 'en';
