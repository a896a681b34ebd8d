// What stands in for the board: a puzzle that is loading, has failed, or is still to come.
import { html, type TemplateResult } from 'lit';
import { langOf } from '../../session/options.js';
import { LOAD_FAILURE } from '../../locales/languages.js';
import type { Widget } from '../widget.js';
import { button } from './button.js';
import { dateText } from './header.js';

export function standby({ opener, sitting, strings, panels }: Widget): TemplateResult {
  const { error, options, chosen } = opener;
  const lang = langOf(options);
  const hasWords = opener.lang === lang;
  if (!error && !sitting)
    return html`<div class="standby">
      <p class="waiting" role="status">${hasWords ? strings.loading : '…'}</p>
    </div>`;
  const isElsewhere =
    options.challenge ||
    (options.day && options.day !== 'today') ||
    chosen?.edition ||
    chosen?.mode;
  return html`<div class="standby" ?inert=${!!panels.current}>
    <p part="message" role="alert">
      ${error?.message ?? strings.opens(dateText(sitting!, strings))}
    </p>
    ${error?.name === 'LoadError' && options.assets !== 'none' ? button(LOAD_FAILURE[lang].retry, opener.open, 'main') : ''}
    ${hasWords && isElsewhere ? button(strings.today, opener.today) : ''}
    ${!hasWords && lang !== 'en' && !options.challenge ? html`<span lang="en">${button(strings.inEnglish, opener.inEnglish)}</span>` : ''}
  </div>`;
}
