// The element that a controller belongs to, and how a key that is the game's is played on it.
import type { ReactiveElement } from 'lit';
import type { Actions, Board, Snapshot } from '../../session/snapshot.js';
import type { GridElement } from '../fl-grid.js';
import { inputsOf } from '../keystroke.js';

export interface GameHost extends ReactiveElement {
  readonly snapshot: Snapshot;
  readonly session: Actions;
}

/** The grid that is played on, as opposed to the pictures in notes. */
export const gridOf = (host: GameHost): GridElement | null =>
  host.shadowRoot?.querySelector<GridElement>('.board') ?? null;

/** The board, unless its game is over or a panel covers it. */
export function boardInPlay({ snapshot: { board, panel } }: GameHost): Board | undefined {
  return board?.isPlaying && !panel ? board : undefined;
}

/** Plays a letter or a named key, and says whether the key meant anything. */
export function playKey(host: GameHost, event: KeyboardEvent): boolean {
  const board = boardInPlay(host);
  const inputs = board ? inputsOf(event, board.keys, host.snapshot.alphabet) : [];
  if (inputs.length) event.preventDefault();
  for (const input of inputs) host.session.press(input);
  return inputs.length > 0;
}

/** Whether a key moves or presses the cursor, in a game that is played by pressing cells. */
export const isGridKey = ({ key }: KeyboardEvent, board: Board): boolean =>
  !!board.grid.pressable && /^(Enter| |Arrow.*)$/.test(key);

/** Enter and Space work the wide key while that is on, and otherwise the cell under the cursor. */
export function pressOnGrid(host: GameHost, event: KeyboardEvent, { keys }: Board): void {
  const grid = gridOf(host)!;
  const isPress = !event.key.startsWith('Arrow') && !event.repeat;
  event.preventDefault();
  if (isPress && !keys.off?.includes('action')) host.session.press(keys.own?.input ?? 'enter');
  else if (isPress && host.shadowRoot!.activeElement === grid) host.session.press(grid.cursor);
  grid.focus();
}
