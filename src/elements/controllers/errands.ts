// What is read, fetched and sent unasked, once the board is playable.
import type { Community } from '../../community/community.js';
import { webAddress } from '../../session/options.js';
import { settingsOf } from '../../platform/settings.js';
import { inSlices, pause } from '../../platform/slices.js';
import type { Widget } from '../widget.js';

export class Errands {
  #isWaiting = false;

  constructor(private readonly widget: Widget) {}

  /** The community service's address, if results are to go there. */
  get tally(): string | undefined {
    const { host, store } = this.widget;
    return host.tally && store.lasting && settingsOf(store).send
      ? webAddress(host.tally)
      : undefined;
  }

  whenIdle(): void {
    if (this.#isWaiting || !this.widget.sitting) return;
    this.#isWaiting = true;
    const start = (): void => {
      this.#isWaiting = false;
      void this.run();
    };
    // A page that is never idle gets there after a moment all the same.
    if (globalThis.requestIdleCallback as unknown) requestIdleCallback(start, { timeout: 300 });
    else setTimeout(start);
  }

  /** In tasks of its own, so that neither the statistics nor a result has to wait for years of saves. */
  async readHistory(): Promise<void> {
    await pause();
    await inSlices(this.widget.sitting?.historyCache.catchUp() ?? []);
  }

  /** Loads what the end of the game will show, which also tells whether the other files are there, and sends any waiting result. */
  readonly run = async (): Promise<void> => {
    const { host, sitting, extras, load, store, afterword, redraw } = this.widget;
    if (!sitting || !host.isConnected) return;
    const { game } = sitting.puzzle;
    if (game.prepare) {
      await extras.quietly(() => game.prepare!(sitting.play.board));
      void afterword.write();
      redraw();
    }
    void this.readHistory();
    await extras.quietly(async () => {
      const { tally } = this;
      if (!tally) return;
      (await load<Community>('community')).sendWaiting(store, tally);
      void afterword.compare();
    });
  };
}
