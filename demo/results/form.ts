// The form in which a writer chooses whose results to see.
import { html, type TemplateResult } from 'lit';
import { GAMES, MANIFESTS } from '../../src/games/catalogue.js';
import type { Sentences } from '../../src/generated/sentences/results.js';
import { LANGUAGES, languageOf } from '../../src/languages/languages.js';
import { LANGUAGE_NAMES } from '../../src/site/language.js';
import type { Choice } from './report.js';

/** A title belongs to the list that came with it in the link, `linked`. */
export function choiceFrom(form: HTMLFormElement, linked: Choice): Choice {
  const field = (name: string): string => `${new FormData(form).get(name)}`.trim();
  return {
    tally: field('tally'),
    game: GAMES.find((game) => game === field('game')),
    lang: languageOf(field('lang')),
    list: field('list'),
    name: field('list') === linked.list ? linked.name : '',
  };
}

const option = (value: string, label: string, chosen = ''): TemplateResult =>
  html`<option value=${value} ?selected=${value === chosen}>${label}</option>`;

export const formFields = (choice: Choice, strings: Sentences): TemplateResult => html`
  <div>
    <label for="game">${strings.puzzle}</label>
    <select id="game" name="game">
      ${option('', strings.ownList, choice.game)}
      ${GAMES.map((game) => option(game, MANIFESTS[game].title, choice.game))}
    </select>
  </div>
  <div ?hidden=${!!choice.game}>
    <label for="list">${strings.listId}</label>
    <input
      id="list"
      name="list"
      value=${choice.list}
      autocapitalize="none"
      autocorrect="off"
      spellcheck="false"
    />
  </div>
  <div ?hidden=${!choice.game}>
    <label for="lang">${strings.language}</label>
    <select id="lang" name="lang">
      ${LANGUAGES.map((lang) => option(lang, LANGUAGE_NAMES[lang], choice.lang))}
    </select>
  </div>
  <div class="wide">
    <label for="tally">${strings.service}</label>
    <input id="tally" name="tally" type="url" value=${choice.tally} spellcheck="false" />
  </div>
  <button class="primary">${strings.show}</button>
`;
