// Everything in the shadow root of <five-letters>, in order.
import { frameCues } from './cues.js';
import { styles as frameAndContent } from './styles.js';
import { writerStyles } from './writer.js';

export const styles = [...frameAndContent, writerStyles, frameCues];
