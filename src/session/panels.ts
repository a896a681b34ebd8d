// Opens the one panel that covers the board. The extra `later` fills it.
import type { Choice } from '../engine/game.js';
import { retryButton } from './screen/buttons.js';
import type { SessionStore } from './session-store.js';
import type { Panel, PanelBody } from './snapshot.js';
import { withLater } from './with-later.js';

let lastPanelId = 0;

export const newPanel = (name: string, title: string, body: PanelBody): Panel => ({
  id: ++lastPanelId,
  name,
  title,
  body,
});

/** Changes the body of a panel, if it is still open. */
export function fill(session: SessionStore, id: number, body: PanelBody): void {
  const { panel } = session.state;
  if (panel?.id === id) session.update({ panel: { ...panel, body } });
}

export async function openPanel(
  session: SessionStore,
  { name, title }: Pick<Panel, 'name' | 'title'>,
  choose: (choice: Choice) => void,
): Promise<void> {
  const { active, options } = session.state;
  if (!active) return;
  const panel = newPanel(name, title, { kind: 'loading' });
  session.update({ panel, flash: '', seenAt: session.platform.clock.now() });
  try {
    await withLater(session, active, (later) => later.fillPanel(session, panel, choose));
  } catch (error) {
    const command = { type: 'open-panel', name, title, isRetry: true } as const;
    const retry = retryButton(options, command);
    fill(session, panel.id, { kind: 'error', message: (error as Error).message, retry });
  }
}
