// Takes the words that have not opened out of a list, for a link that leaves the frame.
import type { Attributes } from '../../src/attributes.js';

export const withoutFutureRows = ({ words }: Attributes): string => words;
