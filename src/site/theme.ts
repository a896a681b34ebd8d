// Keeps a page in the same light or dark as the game on it.
import { recall } from './stored.js';

let linksTheme: unknown = new URLSearchParams(location.search).get('theme');

const isTheme = (value: unknown): value is string => value === 'light' || value === 'dark';

/** When the browser should colour its own bars for a scheme. */
function mediaFor(scheme: string, theme: string | undefined): string {
  if (!theme) return `(prefers-color-scheme: ${scheme})`;
  return theme === scheme ? 'all' : 'not all';
}

/** The player's own setting wins over the link's, as it does in the widget. */
function applyTheme(): void {
  const root = document.documentElement;
  const theme = [recall('settings', 'theme'), linksTheme].find(isTheme);
  if (theme === root.dataset.theme) return;
  if (theme) root.dataset.theme = theme;
  else delete root.dataset.theme;
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[data-scheme]')) {
    meta.media = mediaFor(meta.dataset.scheme!, theme);
  }
}

export function suggestTheme(theme: string | undefined): void {
  linksTheme = theme;
  applyTheme();
}

/** Applies it now, and whenever settings, a restore or another tab have changed the storage. */
export function followTheme(): void {
  applyTheme();
  addEventListener('five-storage', applyTheme);
  addEventListener('storage', applyTheme);
}
