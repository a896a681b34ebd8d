// Runs last on every page. In a browser below the floor, it replaces the page with a sentence.
import { LANGUAGES } from '../src/languages/languages.js';
import { isTooOld, TOO_OLD } from '../src/platform/too-old.js';

if (isTooOld()) {
  const body = document.createElement('body');
  for (const lang of LANGUAGES) {
    const paragraph = document.createElement('p');
    paragraph.lang = lang;
    paragraph.textContent = TOO_OLD[lang];
    paragraph.style.margin = '1.5em';
    body.appendChild(paragraph);
  }
  body.style.display = 'block';
  document.body = body;
}
