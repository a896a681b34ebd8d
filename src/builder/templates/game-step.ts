// The first step: where the writer publishes, which game, and with which words.
import { html, nothing, type TemplateResult } from 'lit';
import { DEFAULT_GAME, GAMES, MANIFESTS } from '../../games/catalogue.js';
import { LANGUAGES } from '../../languages/languages.js';
import { LANGUAGE_NAMES } from '../../site/language.js';
import { hasTarget } from '../design.js';
import { SENTENCES } from '../sentences.js';
import { hasList, sourceOf, THEMES } from '../puzzle.js';
import type { Choices } from '../../list-editor/select-field.js';
import type { View } from '../view.js';
import { choiceField, radioField, textField, type Drawn } from './fields.js';
import { listFields } from './list-fields.js';
import { moreOptions, setIdentity } from './more-options.js';

function sourceChoice(view: View): TemplateResult {
  const { strings } = view;
  return choiceField(view, 'source', strings.source, [
    ['', strings.daily],
    ...Object.entries(strings.editions),
    ['words', strings.ownWords],
    ['words-src', strings.ownFile],
  ]);
}

/** The targets are words of the game's language. */
function targetChoice(view: View): TemplateResult {
  const { strings, design } = view;
  const [usual, ...neutral] = SENTENCES[design.lang].targets;
  return choiceField(view, 'target', strings.target, [
    ['', strings.usualTarget(usual.toUpperCase())],
    ['daily', strings.dailyTarget],
    ...neutral.map((word): Choices[number] => [word, word.toUpperCase()]),
    ['other', strings.otherTarget],
  ]);
}

function languageChoice(view: View): TemplateResult {
  const { fields, strings, design } = view;
  const choices: Choices = LANGUAGES.map((lang) => [lang, LANGUAGE_NAMES[lang]]);
  return choiceField(view, 'lang', strings.language, choices, (lang) => {
    // A target from the list on offer gives way to the one in its place in the other language.
    const place = SENTENCES[design.lang].targets.indexOf(fields.target);
    const target = SENTENCES[lang as typeof design.lang].targets[place] ?? fields.target;
    void setIdentity(view, { lang, target });
  });
}

function details(view: View): Drawn {
  const { fields, strings } = view;
  if (hasList(fields)) return listFields(view);
  if (THEMES.includes(sourceOf(fields))) {
    return textField(view, 'week', strings.week, { type: 'date', hint: strings.weekHint });
  }
  if (hasTarget(fields) && fields.target === 'other') {
    return textField(view, 'own-target', strings.ownTarget, { maxLength: 12 });
  }
  return nothing;
}

export function gameStep(view: View): TemplateResult {
  const { fields, strings, design } = view;
  const games: Choices = GAMES.map((game) => [game, MANIFESTS[game].title]);
  return html`<section>
    <h2>${strings.gameStep}</h2>
    ${choiceField(view, 'platform', strings.platform, Object.entries(strings.platforms))}
    ${radioField(view, 'game', strings.game, games)}
    <div class="pair">
      ${languageChoice(view)} ${design.game === DEFAULT_GAME ? sourceChoice(view) : nothing}
      ${hasTarget(fields) ? targetChoice(view) : nothing}
    </div>
    ${details(view)} ${moreOptions(view)}
  </section>`;
}
