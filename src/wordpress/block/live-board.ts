// The playable board in the block editor.
import { createElement, useEffect, useRef, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import { boardPage, showBoard, type Board } from '../common/board.js';

interface Props {
  /** Absent while the puzzle is being fetched. */
  board?: Board;
  isSelected: boolean;
}

export function LiveBoard({ board, isSelected }: Props): ReactElement {
  const frame = useRef<HTMLIFrameElement>(null);
  // A frame loads again each time that its block is moved.
  const [loads, setLoads] = useState(0);
  useEffect(() => {
    if (loads && board && frame.current) showBoard(frame.current, board);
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
      // The first click must reach the editor, which selects the block.
      pointerEvents: isSelected ? 'auto' : 'none',
    },
  });
}
