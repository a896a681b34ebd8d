// Five Squares: build words in a grid of five by five.
import type { Manifest } from '../../engine/manifest.js';

const manifest: Manifest = {
  title: 'Five Squares',
  order: 3,
  options: [],
  listOptions: [],
  timeZone: 'Europe/London',
  scale: { lowest: 0, highest: 50, forPoints: true },
};

export default manifest;
