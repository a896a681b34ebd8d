// Starts offline.html, which asks for no other file.
import { NO_SETTINGS } from '../../src/site/site-settings.js';
import { startPage } from './page.js';

startPage({ settings: Promise.resolve(NO_SETTINGS) });
