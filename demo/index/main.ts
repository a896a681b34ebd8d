// Starts index.html.
import { fallBackToClassic } from '../../src/site/scripts.js';
import { fetchSettings } from '../../src/site/site-settings.js';
import { refuse } from '../../src/site/stage.js';
import { receiveHistory } from './arrival.js';
import { offerApp, offerNotes, prepareAppWhenIdle, storedSettings } from './install.js';
import { startPage } from './page.js';

document.currentScript!.parentElement!.remove();
fallBackToClassic(() => void refuse('unreachable'));
receiveHistory();
// Plain http and a file on disk have no caches.
const earlierSettings = storedSettings().catch(() => undefined);
startPage({ settings: fetchSettings(), earlierSettings }, offerApp);
offerNotes();
prepareAppWhenIdle();
