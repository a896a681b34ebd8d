// Five Ladder: change one letter at a time.
import type { Manifest } from '../../engine/manifest.js';

const manifest: Manifest = {
  title: 'Five Ladder',
  order: 2,
  options: ['target'],
  listOptions: ['target'],
  timeZone: 'local',
  // A ladder can wander for ever, but the community service keeps a count for each score.
  scale: { lowest: 0, highest: 200 },
  dealsFrom: ({ target }, lang) => (target === 'daily' ? [`ladder-daily-${lang}`] : []),
};

export default manifest;
