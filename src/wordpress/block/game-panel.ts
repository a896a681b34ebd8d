// The block's controls for what is played.
import { ExternalLink, PanelBody, type Option } from '@wordpress/components';
import { createElement, Fragment, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import { dateOf, parseDate } from '../../engine/calendar.js';
import { DEFAULT_GAME, gameNamed, GAMES, MANIFESTS } from '../../games/catalogue.js';
import { LISTINGS } from '../../generated/listings.js';
import english from '../../generated/sentences/en/guess.js';
import french from '../../generated/sentences/fr/guess.js';
import { LANGUAGES } from '../../languages/languages.js';
import { languageName } from '../common/language-name.js';
import { site } from '../common/site.js';
import type { EditProps } from './attributes.js';
import { select, textField } from './fields.js';
import { usePuzzleNames, type PuzzleIssue, type PuzzlePreview } from './puzzles.js';

type Props = EditProps & { preview?: PuzzlePreview };

const EDITIONS = { en: english.editionNames, fr: french.editionNames };
const DAILY_TARGET = 'daily';
/** The value of the choice that shows a field for the target. It is never stored. */
const OWN_TARGET = 'own';

function gameField({ attributes, setAttributes }: Props): ReactElement {
  const game = gameNamed(attributes.game) ?? DEFAULT_GAME;
  return select({
    label: __('Game', 'five-letters'),
    help: LISTINGS[game][site().screenLanguage].tagline,
    value: game,
    options: GAMES.map((value) => ({ value, label: MANIFESTS[value].title })),
    onChange: (game) => setAttributes({ game, edition: '', target: '', puzzle: 0, issue: 0 }),
  });
}

function languageField({ attributes, setAttributes }: Props): ReactElement {
  return select({
    label: __('Language', 'five-letters'),
    value: attributes.lang,
    options: [
      { value: '', label: __('The site’s language', 'five-letters') },
      ...LANGUAGES.map((value) => ({ value, label: languageName(value) })),
    ],
    onChange: (lang) => setAttributes({ lang }),
  });
}

function editionField({ attributes, setAttributes }: Props): ReactElement {
  const editions = Object.entries(EDITIONS[site().screenLanguage]);
  return select({
    label: __('Edition', 'five-letters'),
    value: attributes.edition,
    options: [
      { value: '', label: __('Ordinary', 'five-letters') },
      ...editions.map(([value, label]) => ({ value, label })),
    ],
    onChange: (edition) => setAttributes({ edition }),
  });
}

function TargetFields({ attributes: { target }, setAttributes }: Props): ReactElement {
  const [isTyping, setIsTyping] = useState(false);
  const isOwn = isTyping || (target !== '' && target !== DAILY_TARGET);
  const choice = select({
    label: __('Target', 'five-letters'),
    value: isOwn ? OWN_TARGET : target,
    options: [
      { value: '', label: __('POOP, or CACA in French', 'five-letters') },
      { value: DAILY_TARGET, label: __('A new target each day', 'five-letters') },
      { value: OWN_TARGET, label: __('A word of my own', 'five-letters') },
    ],
    onChange(value) {
      setIsTyping(value === OWN_TARGET);
      setAttributes({ target: value === OWN_TARGET ? '' : value });
    },
  });
  const word = textField({
    label: __('Four-letter word', 'five-letters'),
    value: target,
    onChange(value) {
      setIsTyping(true);
      setAttributes({ target: value.trim() });
    },
  });
  return createElement(Fragment, null, choice, isOwn && word);
}

function PuzzleField({ attributes, setAttributes, preview }: Props): ReactElement {
  const { answer: names = [], error } = usePuzzleNames();
  const options: Option[] = names.map(({ id, title }) => ({
    value: `${id}`,
    label: title || __('(no title)', 'five-letters'),
  }));
  const value = `${attributes.puzzle}`;
  if (attributes.puzzle && !options.some((option) => option.value === value)) {
    options.push({ value, label: `#${value}` });
  }
  const [href, text] = preview?.editUrl
    ? [preview.editUrl, __('Edit puzzle', 'five-letters')]
    : [site().newPuzzleUrl, __('Add a puzzle', 'five-letters')];
  return select({
    label: __('Words', 'five-letters'),
    help: error ?? createElement(ExternalLink, { href }, text),
    value,
    options: [{ value: '0', label: __('The game’s own', 'five-letters') }, ...options],
    onChange: (id) => setAttributes({ puzzle: Number(id), issue: 0, edition: '', lang: '' }),
  });
}

function issueField({ attributes, setAttributes }: Props, issues: PuzzleIssue[]): ReactElement {
  const dates = new Intl.DateTimeFormat(site().screenLanguage, {
    dateStyle: 'long',
    timeZone: 'UTC',
  });
  const options = issues.map(({ number, opens }) => {
    /* translators: %d is the number of an issue. */
    const name = sprintf(__('No. %d', 'five-letters'), number);
    const day = parseDate(opens);
    const label = day === undefined ? name : `${name} · ${dates.format(dateOf(day))}`;
    return { value: `${number}`, label };
  });
  return select({
    label: __('Issue', 'five-letters'),
    help: __('Choose one to keep this post on the same word for ever.', 'five-letters'),
    value: `${attributes.issue}`,
    options: [{ value: '0', label: __('Always the current one', 'five-letters') }, ...options],
    onChange: (issue) => setAttributes({ issue: Number(issue) }),
  });
}

export function GamePanel(props: Props): ReactElement {
  const { attributes, preview } = props;
  const { options } = MANIFESTS[gameNamed(attributes.game) ?? DEFAULT_GAME];
  const hasPuzzle = attributes.puzzle > 0;
  return createElement(
    PanelBody,
    { title: __('Puzzle', 'five-letters') },
    gameField(props),
    options.includes('wordsSrc') && createElement(PuzzleField, props),
    preview && issueField(props, preview.issues),
    !hasPuzzle && options.includes('edition') && editionField(props),
    options.includes('target') && createElement(TargetFields, props),
    !hasPuzzle && languageField(props),
  );
}
