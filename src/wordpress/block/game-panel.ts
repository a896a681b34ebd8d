// The block's settings for what is played.
import { CheckboxControl, ExternalLink, PanelBody } from '@wordpress/components';
import { createElement, Fragment, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import { DEFAULT_GAME, GAMES, MANIFESTS } from '../../games/catalogue.js';
import { SENTENCES } from '../../generated/sentences/guess.js';
import { site } from '../common/site.js';
import { field, input, select, WORD_NAMES, type Attributes, type EditProps } from './fields.js';
import { useRoute, type PuzzlePreview, type Series } from './routes.js';

type Props = EditProps & { preview?: PuzzlePreview; allSeries?: Series[] };

const ALL_GAMES = GAMES.join(' ');
const DAILY_TARGET = 'daily';
/** The value of the choice that shows a field for the target. It is never stored. */
const OWN_TARGET = 'own';

/** Clears whatever chose the words before. */
const AFRESH: Partial<Attributes> = {
  ...Object.fromEntries([...WORD_NAMES, 'edition', 'target'].map((name) => [name, undefined])),
  puzzle: 0,
  issue: 0,
  pinnedFor: undefined,
};

function gameField({ attributes, setAttributes }: Props): ReactElement {
  return select({
    label: __('Game', 'five-letters'),
    value: attributes.games ? ALL_GAMES : attributes.game || DEFAULT_GAME,
    options: [
      ...GAMES.map((value) => ({ value, label: MANIFESTS[value].title })),
      { value: ALL_GAMES, label: __('All three, in tabs', 'five-letters') },
    ],
    onChange(value) {
      const [game, games] = value === ALL_GAMES ? [undefined, value] : [value, undefined];
      setAttributes({ ...AFRESH, game, games });
    },
  });
}

function TargetFields({ attributes: { target = '' }, setAttributes }: Props): ReactElement {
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
  const word = input({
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
  const { answer: names = [], error } = useRoute<{ id: number; title: string }[]>('puzzles');
  const options = names.map(({ id, title }) => ({ value: `${id}`, label: title || `#${id}` }));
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
    onChange(id) {
      // No post has this date, so the block is pinned as soon as the puzzle's dates arrive.
      const pinnedFor = Number(id) ? 'none' : undefined;
      setAttributes({ ...AFRESH, lang: undefined, puzzle: Number(id), pinnedFor });
    },
  });
}

function pinField({ attributes, setAttributes }: Props, { dates }: PuzzlePreview): ReactElement {
  const format = new Intl.DateTimeFormat(site().screenLanguage, {
    dateStyle: 'long',
    timeZone: 'UTC',
  });
  const options = Object.entries(dates).map(([value, date]) => {
    /* translators: %d is the number of an issue. */
    const name = sprintf(__('No. %d', 'five-letters'), Number(value));
    return { value, label: date ? `${name} · ${format.format(new Date(date))}` : name };
  });
  return select({
    label: __('Issue', 'five-letters'),
    help: __(
      'A post keeps the same word for ever, unless it shows the current one.',
      'five-letters',
    ),
    value: `${attributes.issue}`,
    options: [{ value: '0', label: __('Always the current one', 'five-letters') }, ...options],
    onChange: (issue) => setAttributes({ issue: Number(issue), pinnedFor: undefined }),
  });
}

/** What a word of the writer's own can have, beside the fields above the board. */
function wordFields(props: Props): ReactElement {
  const { attributes, setAttributes, allSeries } = props;
  const { fields, hasService } = site();
  const href = allSeries?.find(({ id }) => id === attributes['list-id'])?.resultsUrl;
  const count = createElement(CheckboxControl, {
    label: __('Count how many people play, and how they do', 'five-letters'),
    help: href && createElement(ExternalLink, { href }, __('See how many played', 'five-letters')),
    checked: !!attributes.count,
    onChange: (isOn) => setAttributes({ count: isOn ? 'true' : undefined }),
  });
  const clueShown = { ...props, attributes: { clues: 'shown', ...attributes } };
  return createElement(
    Fragment,
    null,
    field(props, 'word-lang', fields['word-lang']),
    field(clueShown, 'clues', fields.clues),
    field(props, 'definition', { label: __('Definition', 'five-letters') }),
    ...(['won-text', 'won-link', 'home-url'] as const).map((name) =>
      field(props, name, fields[name]),
    ),
    hasService && count,
  );
}

export function GamePanel(props: Props): ReactElement {
  const { attributes, preview } = props;
  const game = attributes.games ? undefined : attributes.game || DEFAULT_GAME;
  const isGuessing = game === DEFAULT_GAME;
  const hasWord = isGuessing && !attributes.puzzle && !!attributes.word;
  const { screenLanguage, fields } = site();
  const editions = {
    '': __('Ordinary', 'five-letters'),
    ...SENTENCES[screenLanguage].editionNames,
  };
  const edition = field(props, 'edition', {
    label: __('Edition', 'five-letters'),
    options: editions,
  });
  return createElement(
    PanelBody,
    { title: __('Puzzle', 'five-letters') },
    gameField(props),
    isGuessing && !hasWord && createElement(PuzzleField, props),
    preview && pinField(props, preview),
    isGuessing && !hasWord && !attributes.puzzle && edition,
    game === 'ladder' && createElement(TargetFields, props),
    !attributes.puzzle && field(props, 'lang', fields.lang),
    hasWord && wordFields(props),
  );
}
