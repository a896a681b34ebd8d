// Installs a browser on a machine that has none.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { Browser, install } from '@puppeteer/browsers';
import { PUPPETEER_REVISIONS } from 'puppeteer-core/internal/revisions.js';
import { BROWSER_CACHE, findChromium } from './find-browser.js';

const APT =
  'apt-get update && apt-get install -y --no-install-recommends chromium fonts-noto-color-emoji';

/** Debian itself, not its descendants: Ubuntu's package of that name only points to a snap. */
const onDebian = (): boolean =>
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

function commandToRun(): string {
  if (process.platform === 'darwin') return 'brew install --cask google-chrome';
  if (process.platform === 'win32') return 'winget install Google.Chrome';
  return onDebian() ? `sudo sh -c '${APT}'` : 'sudo snap install chromium';
}

/**
 * Debian's package as root; otherwise a download into the project's cache, from `CHROME_MIRROR` if
 * that is set.
 */
export async function installBrowser(): Promise<void> {
  try {
    if (process.getuid?.() === 0 && onDebian()) {
      console.log("Installing Debian's Chromium…");
      execSync(APT, {
        stdio: 'inherit',
        env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      });
    } else {
      console.log(`Downloading Chrome for Testing into ${BROWSER_CACHE}…`);
      await install({
        browser: Browser.CHROME,
        buildId: PUPPETEER_REVISIONS.chrome,
        cacheDir: BROWSER_CACHE,
        baseUrl: process.env.CHROME_MIRROR,
      });
    }
  } catch (error) {
    console.error((error as Error).message);
  }
  if (!findChromium())
    throw new Error(
      `No browser could be installed. Set CHROME_PATH to one, or run this and try again:\n\n  ${commandToRun()}\n`,
    );
}
