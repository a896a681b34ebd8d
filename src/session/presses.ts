// Passes a press to the game, and works out what the screen shows of it beyond the board itself.
import { HAS_BLANK, type Outcome } from '../engine/player.js';
import { AWAITS_WORDS, BLANK, type Input } from '../engine/rulebook.js';
import { capitals } from '../languages/letters.js';
import type { ActiveGame } from './active-game.js';
import type { Change } from './session-store.js';
import type { PlayingState } from './state.js';

let lastMoveId = 0;

/** For when the board has been replaced by something other than a press. */
export const NO_PRESSES: Change = {
  unrevealed: [],
  confirming: undefined,
  flash: '',
  announcement: '',
};

export interface Pressed {
  active: ActiveGame;
  change: Change;
  /** Absent if the press changed nothing, or only asked its question. */
  outcome?: Outcome;
}

/** What a screen reader says of a letter that was typed or deleted, or of a draft that an aid gave. */
function typingAloud(input: Input, before: ActiveGame, after: ActiveGame, isAid: boolean): string {
  const { strings } = after.services;
  const spoken = (letters: string): string =>
    letters === BLANK ? strings.blank : capitals(letters, after.puzzle.lang);
  if (input === 'backspace')
    return strings.deleted({ letter: spoken(before.play.save.draft.slice(-1)) });
  const { draft } = after.play.save;
  const letter = spoken(isAid ? draft : draft.slice(-1));
  const isUnlisted = after.view.grid.rows.some((row) => row.isUnlisted);
  return isUnlisted ? strings.unlisted({ letter }) : letter;
}

export function pressOn(state: PlayingState, input: Input): Pressed {
  const { active: before, confirming, settings, strings } = state;
  const aid = before.view.aids?.find((each) => each.input === input);
  if (aid?.confirm && confirming !== input) {
    return { active: before, change: { confirming: aid.input, announcement: aid.confirm } };
  }

  const { active, outcome } = before.pressed(input, settings);
  const { game } = active.puzzle;
  const showing = (change: Change): Pressed => ({
    active,
    outcome,
    change: { confirming: undefined, ...change },
  });
  if (!outcome) return showing({});
  const { refusal, move } = outcome;
  if (refusal === HAS_BLANK) return showing({ flash: strings.hasBlank });
  if (refusal?.reason === AWAITS_WORDS.reason) {
    return { active, change: { waiting: [input], flash: strings.waitingForWords } };
  }
  if (refusal) return showing({ flash: game.explain(refusal) });
  if (!move) return showing({ flash: '', announcement: typingAloud(input, before, active, !!aid) });

  const turning = {
    id: ++lastMoveId,
    before: before.view,
    isWin: typeof active.result === 'number',
  };
  const announcement = game.tell(active.play.board);
  return showing({ flash: '', announcement, unrevealed: [...state.unrevealed, turning] });
}
