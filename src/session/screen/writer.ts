// What a writer adds to a puzzle: a clue, and a reward for winners.
import { isOtherList } from '../place.js';
import type { OpenGame, SessionState } from '../session-state.js';
import type { Clue, Link, Reward } from '../snapshot.js';

/** A link with the host that it leads to, which is always shown. Nothing for a bad address. */
export function linkTo(text: string | undefined, { active }: OpenGame): Link | undefined {
  const href = text && active.services.platform.webAddress(text);
  return href ? { href, host: new URL(href).host } : undefined;
}

/** Whether the clue stands above the board, and so is not kept for the result. */
const isClueShown = ({ active }: OpenGame, { page }: SessionState): boolean =>
  page.clues === 'shown' || (page.clues === 'asked' && !!active.play.save.clued);

export function clueAboveBoard(game: OpenGame, state: SessionState): Clue | undefined {
  const { row } = game.active.puzzle.game;
  const text = row?.clue ?? row?.standInClue;
  if (!text) return undefined;
  if (isClueShown(game, state)) return { text };
  if (state.page.clues !== 'asked' || game.active.isOver) return undefined;
  return { button: { label: state.strings.showClue, command: { type: 'show-clue' } } };
}

export const clueInResult = (game: OpenGame, state: SessionState): string | undefined =>
  isClueShown(game, state) ? undefined : game.active.puzzle.game.row?.clue;

/** Whether an ordinary word stands in for a writer's list that has nothing to give yet. */
export function isStandIn({ active }: OpenGame, { options }: SessionState): boolean {
  const { mode, game } = active.puzzle;
  const hasList = !!(options.words || options.wordsSrc);
  return hasList && mode !== 'challenge' && !game.edition?.isWriters;
}

/** A page's message is for its own puzzle. Anyone could win a challenge of their own making. */
export function isPagesOwn(game: OpenGame, state: SessionState): boolean {
  const { place, page } = state;
  if (game.active.puzzle.mode === 'challenge' || isStandIn(game, state)) return false;
  const isChosenPractice = place.mode === 'practice' && page.mode !== 'practice';
  return !isChosenPractice && !isOtherList(place, page);
}

export function rewardOf(game: OpenGame, state: SessionState): Reward | undefined {
  if (game.active.result === null || !isPagesOwn(game, state)) return undefined;
  const { row } = game.active.puzzle.game;
  const text = row?.message || state.page.wonText;
  const link = linkTo(row?.link || state.page.wonLink, game);
  return text || link ? { text, link } : undefined;
}
