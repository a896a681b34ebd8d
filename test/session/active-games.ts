// Opens puzzles from storage as the element does, without the element.
import { openGame } from '../../src/session/open.js';
import { stateOf } from '../../src/session/state.js';
import en from '../../src/locales/en.js';
import { extra } from '../games/support.js';

export async function sit(store, options) {
  const lang = options.lang ?? 'en';
  const module = await extra(lang, options.game ?? 'guess');
  const open = (setup) => module.open({ ...setup, load: (name) => extra(lang, name) });
  return openGame(options, { ...module, open }, en, store);
}

export const stateIn = (sitting) => stateOf(sitting, true);
