// All that a controller knows: the element that it belongs to.
import type { ReactiveElement } from 'lit';
import type { Actions, Snapshot } from '../../session/snapshot.js';
import type { GridElement } from '../fl-grid.js';

export interface GameHost extends ReactiveElement {
  readonly snapshot: Snapshot;
  readonly session: Actions;
}

/** The grid that is played on, as opposed to the pictures in notes. */
export const gridOf = (host: GameHost): GridElement | null =>
  host.shadowRoot?.querySelector<GridElement>('.board') ?? null;
