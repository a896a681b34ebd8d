// Where a writer publishes, and the forms of the game that work there.
import type { Fields } from './puzzle.js';

export type Form = 'script' | 'iframe' | 'email' | 'text' | 'shortcode' | 'embed';

/** The forms among which the writer chooses on any other platform. */
export const OTHER_FORMS = ['script', 'iframe', 'email'] as const;

export const PLATFORMS = {
  wordpress: ['shortcode'],
  ghost: ['script', 'email'],
  substack: ['text'],
  beehiiv: ['iframe', 'email'],
  wix: ['iframe'],
  notion: ['embed'],
  static: ['script'],
  other: [],
} satisfies Record<string, Form[]>;

export type Platform = keyof typeof PLATFORMS;

/** The platforms on which the steps were carried out. */
export const TRIED: Platform[] = ['wordpress', 'static'];

export function platformOf({ platform }: Fields): Platform {
  return Object.hasOwn(PLATFORMS, platform) ? (platform as Platform) : 'other';
}

export function formsOf(fields: Fields): Form[] {
  const platform = platformOf(fields);
  if (platform !== 'other') return PLATFORMS[platform];
  return [OTHER_FORMS.find((form) => form === fields.form) ?? 'script'];
}

/** Whether the game stands in the writer's own page, and not in one of the site's. */
export const isInPage = (form: Form): boolean => form === 'script' || form === 'shortcode';
