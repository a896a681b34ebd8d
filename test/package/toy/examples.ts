import type { Examples } from '../../engine/manifest.js';

const examples: Examples = { choices: () => [{}], win: (_game, word) => [...word, 'enter'] };

export default examples;
