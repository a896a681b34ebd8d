// Takes in the history that a player brings from a frame.
import { splitHistory } from '../../src/site/carried-history.js';
import { find, make } from '../../src/site/dom.js';
import { currentGame, pageSentences } from '../../src/site/stage.js';

/** Hosts serve the page with or without its extension. */
function cameFromOwnFrame(): boolean {
  const page = document.referrer.replace(/(\.html)?(\?.*)?$/, '');
  return page === new URL('embed', location.href).href;
}

async function addHistory(code: string): Promise<void> {
  try {
    await currentGame().importData(code);
  } catch (error) {
    const { notBrought } = (await pageSentences).index;
    find('#notice').textContent = `${notBrought} ${(error as Error).message}`;
  }
}

/** Anyone can write such a link, and a sandboxed frame cannot show that it was the sender. */
async function askFirst(code: string): Promise<void> {
  const { bringQuestion, bring, leave } = (await pageSentences).index;
  const yes = make('button', { type: 'button' }, bring);
  const no = make('button', { type: 'button' }, leave);
  const question = make('p', { id: 'bring', role: 'status' }, bringQuestion, ' ', yes, no);
  yes.addEventListener('click', () => void addHistory(code));
  for (const button of [yes, no]) button.addEventListener('click', () => question.remove());
  find('main').prepend(question);
}

export function receiveHistory(): void {
  const { code, rest } = splitHistory(location.hash);
  if (code === undefined) return;
  history.replaceState(history.state, '', location.pathname + location.search + rest);
  const receive = cameFromOwnFrame() ? addHistory : askFirst;
  addEventListener('fl-ready', () => void receive(code), { once: true });
}
