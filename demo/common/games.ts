// What the pages know about the size of a game.

/** The height in pixels that a game takes when it is given the choice. */
export const GAME_HEIGHT = 640;
