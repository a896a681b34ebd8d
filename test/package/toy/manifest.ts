import type { Manifest } from '../../engine/manifest.js';
import type { Lang } from '../../locales/languages.js';

const listing = { tagline: 'Echo', progress: () => '…' };

const manifest: Manifest<Lang> = {
  title: 'Five Echo',
  order: 4,
  options: [],
  listOptions: [],
  timeZone: 'local',
  scale: { lowest: 1, highest: 1 },
  listing: { en: listing, fr: listing },
};

export default manifest;
