// Keeps a page in the same light or dark as the game on it.
import { recall } from './stored.js';

/** Calls back now, and whenever settings, a restore or another tab have changed the storage. */
export function watchStorage(update: () => void): void {
  update();
  addEventListener('five-storage', update);
  addEventListener('storage', update);
}

/** The player's own setting wins over `?theme=`, as it does in the widget. */
export function followTheme(): void {
  const root = document.documentElement;
  const asked = new URLSearchParams(location.search).get('theme');
  watchStorage(() => {
    const theme = [recall('settings', 'theme'), asked].find(
      (value) => value === 'light' || value === 'dark',
    ) as string | undefined;
    if (theme === root.dataset.theme) return;
    if (theme) root.dataset.theme = theme;
    else delete root.dataset.theme;
    for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')) {
      const { scheme } = meta.dataset;
      meta.media = !theme
        ? `(prefers-color-scheme: ${scheme})`
        : theme === scheme
          ? 'all'
          : 'not all';
    }
  });
}
