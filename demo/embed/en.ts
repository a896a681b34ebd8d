// What the page for an iframe says in English.

const en = {
  ownTab: 'Open in its own tab to keep your streak',
  forgets: 'This browser may forget games played here.',
  tooSmall: 'The game needs more room than it has here.',
  play: 'Play in its own tab',
};

export type Sentences = typeof en;
export default en;
