// Hands a result, or another text, to the share sheet or the clipboard.
import type { Shared } from '../../engine/view.js';
import type { Delivery } from '../../platform/platform.js';
import { newPanel } from '../panels.js';
import type { SessionStore } from '../session-store.js';
import { isPlaying } from '../state.js';
import { resultText } from './result-text.js';

/** Shares or copies a text. If the browser refuses, shows the text to be copied by hand. */
export async function deliver(
  session: SessionStore,
  text: string,
  way: 'share' | 'copy',
): Promise<Delivery> {
  const delivery = await session.platform[way](text);
  const { strings } = session.state;
  if (delivery === 'copied') session.update({ flash: strings.copied });
  if (delivery === 'failed') {
    session.update({ panel: newPanel('copy', strings.share, { kind: 'copy', text }) });
  }
  return delivery;
}

async function share(session: SessionStore, text: string): Promise<void> {
  session.update({ seenAt: session.platform.clock.now() });
  const delivery = await deliver(session, text, 'share');
  if (delivery !== 'cancelled') session.listener.onEvent({ type: 'share', text });
}

/** Shares the result on the board, unless it is given another. */
export function shareResult(session: SessionStore, other?: Shared): void {
  const { state } = session;
  if (!isPlaying(state)) return;
  const { puzzle, play } = state.active;
  void share(session, resultText(state, other ?? puzzle.game.share(play.board, play.save)));
}

/** Shares a text, with the page's own link. */
export function shareText(session: SessionStore, text: string): void {
  const link = session.platform.webAddress(session.state.page.shareUrl ?? '');
  void share(session, link ? `${text}\n${link}` : text);
}
