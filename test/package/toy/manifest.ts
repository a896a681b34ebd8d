import type { Manifest } from '../../engine/manifest.js';

const manifest: Manifest = {
  title: 'Five Echo',
  order: 4,
  options: [],
  listOptions: [],
  timeZone: 'local',
  scale: { lowest: 1, highest: 1 },
};

export default manifest;
