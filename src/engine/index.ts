// `five-letters/engine`: the pure rules that are of use outside the element. Nothing in src imports
// this file.
// As an entry of the package, it gathers from the guessing game too.
/* eslint-disable no-restricted-imports */
export { hardModeRefusal, type Board, type Refusal } from '../games/guess/rules.js';
export { score } from '../games/guess/score.js';
export { dayAt, isoDate, parseDate, startOf } from './calendar.js';
export { fold } from './fold.js';
export { mulberry32, shuffle, type Random } from './random.js';
export type { Mark } from './view.js';
