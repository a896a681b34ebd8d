// Every game, one line each. The name is the game's folder and the value of the `game` attribute.
export { default as guess } from './guess/manifest.js';
export { default as ladder } from './ladder/manifest.js';
export { default as squares } from './squares/manifest.js';
