// The fields above the board, in which a writer types the post's word and chooses its series.
import { useSelect } from '@wordpress/data';
import { createElement, useEffect } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { ReactElement, ReactNode } from 'react';
import { HIGHEST_ISSUE, issueNumber } from '../../engine/issue.js';
import { alphabetOf } from '../../languages/alphabets.js';
import { ENGLISH, LONGEST, readAnswer, SHORTEST } from '../../languages/letters.js';
import { newListId } from '../../list-editor/list-id.js';
import { site } from '../common/site.js';
import { field, input, readText, select, storedText, warning } from './fields.js';
import type { Attributes, EditProps } from './fields.js';
import type { Series } from './routes.js';

type Props = EditProps & { postId?: number; allSeries?: Series[] };

/** The menu's value for a series that does not exist yet. It is never stored. */
const NEW_SERIES = '+';

/** The editor's own colours, since a theme's may be dark. */
const PAPER = { background: '#fff', color: '#1e1e1e', border: '1px solid', marginBottom: 12 };

const row = (...fields: ReactNode[]): ReactElement =>
  createElement('div', { style: { display: 'flex', flexWrap: 'wrap', columnGap: 16 } }, ...fields);

export function wordProblem(attributes: Attributes): string | undefined {
  const alphabet = alphabetOf(attributes['word-lang'] ?? site().gameLanguage) ?? ENGLISH;
  const read = readAnswer(readText(attributes.word), alphabet);
  if (!attributes.word || !('problem' in read)) return undefined;
  if (!read.letter) {
    /* translators: %1$d and %2$d are numbers of letters. */
    return sprintf(__('A word needs %1$d to %2$d letters.', 'five-letters'), SHORTEST, LONGEST);
  }
  /* translators: %1$s is a character, and %2$s the name of a language. */
  const text = __('“%1$s” is not a letter in the words’ language (%2$s).', 'five-letters');
  const language = site().fields['word-lang'].options?.[alphabet.lang] ?? alphabet.lang;
  return sprintf(text, read.letter, language);
}

/** Gives the numbers that a series has in other posts, and in this post's other blocks. */
function useNumbers({ clientId, postId, allSeries = [] }: Props): (id: string) => number[] {
  const blocks = useSelect((store) => store('core/block-editor'), []);
  return (id) => {
    const saved = allSeries.find((series) => series.id === id)?.used ?? [];
    const here = blocks
      .getClientIdsWithDescendants()
      .filter((other) => other !== clientId)
      .map((other) => blocks.getBlockAttributes<Attributes>(other))
      .filter((other) => other?.word && other['list-id'] === id);
    return [...saved.filter(({ post }) => post !== postId), ...here].map(({ issue }) => issue);
  };
}

export function IssueFields(props: Props): ReactElement {
  const { attributes, setAttributes, allSeries } = props;
  const { word, issue, 'list-id': id } = attributes;
  const numbersOf = useNumbers(props);
  const nextIn = (id: string): number => Math.max(0, ...numbersOf(id)) + 1;

  function join(choice: string, title = ''): void {
    const id = choice === NEW_SERIES ? newListId() : choice;
    const { settings } = allSeries?.find((series) => series.id === id) ?? {};
    const language = attributes['word-lang'] ?? site().gameLanguage;
    const usual = { name: storedText('name', title), 'word-lang': language };
    setAttributes({ ...usual, ...settings, 'list-id': id, issue: id ? nextIn(id) : 0 });
  }

  // The first word goes on from the writer's latest series, or starts one named after the site.
  useEffect(() => {
    if (!word || id !== undefined || issue || !allSeries) return;
    const latest = allSeries.find(({ isOwn, hasPuzzle }) => isOwn && !hasPuzzle);
    join(latest?.id ?? NEW_SERIES, site().siteTitle);
  }, [word, id, allSeries]);

  const isKnown = !id || allSeries?.some((series) => series.id === id);
  const seriesField = select({
    label: __('Series', 'five-letters'),
    value: isKnown ? (id ?? '') : NEW_SERIES,
    options: [
      ...(allSeries ?? []).map(({ id, title }) => ({ value: id, label: title || id })),
      { value: NEW_SERIES, label: __('A new series', 'five-letters') },
      { value: '', label: __('None: a one-off', 'five-letters') },
    ],
    onChange: (choice) => join(choice),
  });
  const numberField = input({
    label: __('Issue number', 'five-letters'),
    type: 'number',
    value: `${issue || ''}`,
    onChange: (text) => setAttributes({ issue: issueNumber(text) ?? 0 }),
  });

  function numberWarning(id: string): ReactNode {
    if (issue && !numbersOf(id).includes(issue)) return undefined;
    const next = Math.min(nextIn(id), HIGHEST_ISSUE);
    /* translators: %d is the number of an issue. */
    const label = sprintf(__('Use No. %d', 'five-letters'), next);
    const text = issue
      ? /* translators: %d is the number of an issue. */
        sprintf(__('No. %d is already in use in this series.', 'five-letters'), issue)
      : __('Without a number, this word is no part of readers’ streaks.', 'five-letters');
    return warning(text, [{ label, onClick: () => setAttributes({ issue: next }) }]);
  }

  const help = !word && __('Leave it empty for the game’s own daily word.', 'five-letters');
  const problem = wordProblem(attributes);
  const title = field(props, 'name', { label: __('Title', 'five-letters') });
  return createElement(
    'div',
    { style: { font: '13px/1.4 system-ui, sans-serif', padding: '16px 16px 0', ...PAPER } },
    row(
      field(props, 'word', { label: __('Word', 'five-letters'), help }),
      field(props, 'clue', { label: __('Clue', 'five-letters') }),
    ),
    problem && warning(problem),
    word && row(seriesField, title, id && numberField),
    word && id && numberWarning(id),
  );
}
