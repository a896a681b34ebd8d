// Starts index.html.
import { fallBackToClassic } from '../../src/site/fallback.js';
import { loadSettings } from '../../src/site/site-settings.js';
import { receiveHistory } from './arrival.js';
import { offerApp, offerNotes, prepareAppWhenIdle } from './install.js';
import { startPage } from './page.js';

fallBackToClassic();
receiveHistory();
startPage(loadSettings(), offerApp);
offerNotes();
prepareAppWhenIdle();
