// Everything in the shadow root of <five-letters>, in order.
import { base } from './base.js';
import { contentStyles } from './content.js';
import { frameCues } from './cues.js';
import { frameStyles } from './frame.js';
import { palette } from './palette.js';
import { playStyles } from './play.js';
import { tabStyles } from './tabs.js';
import { writerStyles } from './writer.js';

export const styles = [
  base,
  frameStyles,
  ...playStyles,
  ...palette,
  contentStyles,
  writerStyles,
  tabStyles,
  frameCues,
];
