// The block's editor. WordPress takes the rest of its description from block.json.
import { InspectorControls, useBlockProps } from '@wordpress/block-editor';
import { registerBlockType } from '@wordpress/blocks';
import { createElement } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import { dayAt, isoDate } from '../../engine/calendar.js';
import type { Board } from '../common/board.js';
import { site } from '../common/site.js';
import type { Attributes, EditProps } from './attributes.js';
import { ColourPanel } from './colour-panel.js';
import { warning } from './fields.js';
import { GamePanel } from './game-panel.js';
import { LiveBoard } from './live-board.js';
import { usePuzzle, type Fetched, type PuzzlePreview } from './puzzles.js';

const icon = createElement(
  'svg',
  { viewBox: '0 0 24 24', width: 24, height: 24 },
  createElement('path', { d: 'M4 4h7v7H4zM13 13h7v7h-7z' }),
  createElement('circle', { cx: 16.5, cy: 7.5, r: 3.5 }),
  createElement('path', { d: 'M4 13h7v7H4zM5.5 14.5v4h4v-4z' }),
);

function boardOf(attributes: Attributes, preview?: PuzzlePreview): Board | undefined {
  const { game, edition, target, theme, palette, puzzle, issue } = attributes;
  if (!puzzle) {
    const lang = attributes.lang || site().gameLanguage;
    return { attributes: { game, edition, target, theme, lang }, palette };
  }
  if (!preview) return undefined;
  const pinned = preview.issues.find(({ number }) => number === issue);
  // An issue that has not opened is shown as it will be on its day.
  const { opens = '' } = pinned ?? preview.issues[0] ?? {};
  const date = opens > isoDate(dayAt(Date.now())) ? opens : undefined;
  return { attributes: { ...preview.attributes, theme, day: pinned?.day }, palette, date };
}

function problemWith({ answer, error }: Fetched<PuzzlePreview>, issue: number): string | undefined {
  if (!answer) return error;
  if (!answer.isPublic) {
    return __('Readers cannot play this puzzle until you publish it.', 'five-letters');
  }
  if (issue && !answer.issues.some(({ number }) => number === issue)) {
    return __('The puzzle no longer has this issue. Choose another.', 'five-letters');
  }
  return undefined;
}

function Edit(props: EditProps): ReactElement {
  const { attributes, isSelected } = props;
  const puzzle = usePuzzle(attributes.puzzle);
  const problem = problemWith(puzzle, attributes.issue);
  const board = boardOf(attributes, puzzle.answer);
  return createElement(
    'div',
    useBlockProps(),
    createElement(
      InspectorControls,
      null,
      createElement(GamePanel, { ...props, preview: puzzle.answer }),
      createElement(ColourPanel, props),
    ),
    problem && warning(problem),
    !puzzle.error && createElement(LiveBoard, { board, isSelected }),
  );
}

registerBlockType<Attributes>('five-letters/game', { icon, edit: Edit, save: () => null });
