import type { Listing, Manifest } from '../../engine/manifest.js';
import type { Lang } from '../../locales/languages.js';

const echo = { tagline: 'Echo', progress: () => '…' };

const manifest: Manifest = {
  title: 'Five Echo',
  order: 4,
  options: [],
  listOptions: [],
  timeZone: 'local',
  scale: { lowest: 1, highest: 1 },
};

export default manifest;

export const listing: Record<Lang, Listing> = { en: echo, fr: echo };
