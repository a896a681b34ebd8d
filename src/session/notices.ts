// Finds the attributes whose bad values do not stop the game.
import { attributeOf, ATTRIBUTES, PROPERTY_NAMES, type PropertyName } from '../attributes.js';
import { plainText } from '../engine/veil.js';
import { GAMES, gamesNamed } from '../games/catalogue.js';
import type { Platform } from '../platform/platform.js';
import type { PageOptions } from './options.js';

export interface Slip {
  attribute: string;
  /** For the writer, in the console. */
  detail: string;
}

/** A bad word or list stops the game, and is reported then. */
const CHECKED = PROPERTY_NAMES.filter((name) => name !== 'word' && name !== 'words');

function problemWith(name: PropertyName, given: string, platform: Platform): string | undefined {
  const { takes, kind, isSecret } = ATTRIBUTES[name];
  const value = isSecret ? plainText(given) : given;
  if (value === undefined) return 'is veiled, and has been cut short or altered';
  if (takes && !takes.includes(value)) return `takes ${takes.join(', ')}`;
  if (name === 'games' && gamesNamed(value).includes(undefined))
    return `takes some of ${GAMES.join(', ')}`;
  if (kind === 'link' && !platform.webAddress(value)) return 'takes an http or https address';
  return undefined;
}

export function slipsIn(page: PageOptions, platform: Platform): Slip[] {
  return CHECKED.flatMap((name) => {
    const value = page[name];
    const problem = value && typeof value === 'string' && problemWith(name, value, platform);
    const attribute = attributeOf(name);
    return problem ? [{ attribute, detail: `The attribute “${attribute}” ${problem}.` }] : [];
  });
}
