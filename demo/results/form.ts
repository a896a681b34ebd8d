// The form in which a publisher chooses whose results to see.
import { GAMES, MANIFESTS } from '../../src/games/catalogue.js';
import { LANGUAGES, languageOf } from '../../src/languages/languages.js';
import { find, make } from '../../src/site/dom.js';
import { LANGUAGE_NAMES } from '../../src/site/language.js';
import type { Choice } from './choice.js';

const field = (id: string): HTMLInputElement => find(`#${id}`);

function showFieldsForGame(): void {
  const isList = !field('game').value;
  find('#list-field').hidden = !isList;
  find('#puzzle-lang-field').hidden = isList;
}

function readForm(): Choice {
  return {
    tally: field('tally').value.trim(),
    game: GAMES.find((game) => game === field('game').value),
    lang: languageOf(field('puzzle-lang').value),
    list: field('list').value.trim(),
  };
}

export function fillForm({ tally, game, lang, list }: Choice): void {
  field('tally').value = tally;
  field('game').value = game ?? '';
  field('puzzle-lang').value = lang;
  field('list').value = list;
  showFieldsForGame();
}

export function openForm(): void {
  find<HTMLDetailsElement>('#choice').open = true;
}

export function startForm(onSubmit: (choice: Choice) => void): void {
  const games = GAMES.map((value) => make('option', { value }, MANIFESTS[value].title));
  const languages = LANGUAGES.map((value) => make('option', { value }, LANGUAGE_NAMES[value]));
  field('game').append(...games);
  field('puzzle-lang').append(...languages);
  field('game').addEventListener('change', showFieldsForGame);
  find('form').addEventListener('submit', (event) => {
    event.preventDefault();
    onSubmit(readForm());
  });
}
