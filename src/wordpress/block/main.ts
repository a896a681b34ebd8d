// The block's editor. WordPress takes the rest of its description from block.json.
import { InspectorControls, useBlockProps } from '@wordpress/block-editor';
import { registerBlockType } from '@wordpress/blocks';
import { useSelect } from '@wordpress/data';
import { createElement, RawHTML, useEffect, useRef, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import { DEFAULT_GAME } from '../../games/catalogue.js';
import { boardPage, PAUSE, showBoard, type Board } from '../common/board.js';
import { ColourPanel } from './colour-panel.js';
import {
  GAME_NAMES,
  readText,
  TEXT_NAMES,
  warning,
  type Attributes,
  type EditProps,
} from './fields.js';
import { GamePanel } from './game-panel.js';
import { IssueFields, wordProblem } from './issue-fields.js';
import { useRoute, type Fetched, type PuzzlePreview, type Series } from './routes.js';

const icon = createElement(
  'svg',
  { viewBox: '0 0 24 24', width: 24, height: 24 },
  createElement('path', { d: 'M4 4h7v7H4zM13 13h7v7h-7z' }),
  createElement('circle', { cx: 16.5, cy: 7.5, r: 3.5 }),
  createElement('path', { d: 'M4 13h7v7H4zM5.5 14.5v4h4v-4z' }),
);

function boardOf(stored: Attributes, preview?: PuzzlePreview): Board | undefined {
  if (stored.puzzle ? !preview : wordProblem(stored)) return undefined;
  const names = stored.word ? TEXT_NAMES : GAME_NAMES;
  const own = Object.fromEntries(names.map((name) => [name, readText(stored[name])]));
  const issue = stored.word && stored.issue ? `${stored.issue}` : '';
  const attributes = { ...own, issue, ...preview?.attributes };
  return { attributes, palette: stored.palette, date: preview?.date };
}

function LiveBoard({ board, isSelected }: { board?: Board; isSelected: boolean }): ReactElement {
  const frame = useRef<HTMLIFrameElement>(null);
  // A frame loads again each time that its block is moved.
  const [loads, setLoads] = useState(0);
  useEffect(() => {
    if (!loads || !board) return undefined;
    const timer = setTimeout(() => frame.current && showBoard(frame.current, board), PAUSE);
    return () => clearTimeout(timer);
  }, [loads, JSON.stringify(board)]);

  return createElement('iframe', {
    ref: frame,
    title: __('Preview of the game', 'five-letters'),
    srcDoc: boardPage(),
    onLoad: () => setLoads((count) => count + 1),
    style: {
      display: 'block',
      width: '100%',
      height: 600,
      border: 0,
      visibility: board ? 'visible' : 'hidden',
      // The first click must reach the editor, which selects the block.
      pointerEvents: isSelected ? 'auto' : 'none',
    },
  });
}

function problemWith({ answer, error }: Fetched<PuzzlePreview>, issue: number): string | undefined {
  if (!answer) return error;
  if (!answer.isPublic) {
    return __('Readers cannot play this puzzle until you publish it.', 'five-letters');
  }
  if (issue && !(issue in answer.dates)) {
    return __('The puzzle no longer has this issue. Choose another.', 'five-letters');
  }
  return undefined;
}

/** The post around the block. A sidebar or a template has no date, and a draft may have none yet. */
function usePost(): { id?: number; date?: string; isPublished?: boolean } {
  return useSelect((store) => {
    const editor = store('core/editor');
    if (!editor || typeof editor.getCurrentPostId() !== 'number') return {};
    const isPublished = editor.getCurrentPostAttribute('status') === 'publish';
    const isToday = isPublished || editor.isEditedPostDateFloating();
    const date = isToday ? 'today' : editor.getEditedPostAttribute('date').slice(0, 10);
    return { id: editor.getCurrentPostId(), date, isPublished };
  }, []);
}

function Edit(props: EditProps): ReactElement {
  const { attributes, setAttributes, isSelected } = props;
  const { puzzle, issue, pinnedFor, games, game } = attributes;
  const post = usePost();
  const takesWord = !puzzle && !games && (game || DEFAULT_GAME) === DEFAULT_GAME;
  const { answer: allSeries, error } = useRoute<Series[]>(takesWord ? 'series' : undefined);
  const path = `puzzles/${puzzle}/preview?issue=${issue}&date=${post.date}`;
  const fetched = useRoute<PuzzlePreview>(puzzle ? path : undefined);
  const preview = fetched.answer;

  // The pin follows the post's date until the post is published.
  useEffect(() => {
    if (!preview || !pinnedFor || pinnedFor === preview.pin.pinnedFor) return;
    if (!post.date) setAttributes({ pinnedFor: undefined });
    else if (!issue || !post.isPublished) setAttributes(preview.pin);
  }, [preview]);

  const problem = error ?? problemWith(fetched, issue);
  return createElement(
    'div',
    useBlockProps(),
    createElement(
      InspectorControls,
      null,
      createElement(GamePanel, { ...props, preview, allSeries }),
      createElement(ColourPanel, props),
    ),
    takesWord && createElement(IssueFields, { ...props, postId: post.id, allSeries }),
    problem && warning(problem),
    createElement(LiveBoard, { board: boardOf(attributes, preview), isSelected }),
  );
}

const save = ({ attributes }: { attributes: Attributes }): ReactElement | null =>
  attributes.invitation ? createElement(RawHTML, null, attributes.invitation) : null;

registerBlockType<Attributes>('five-letters/game', { icon, edit: Edit, save });
