// What the block stores in a post. block.json declares the same names to WordPress.
import type { BlockEditProps } from '@wordpress/blocks';
import type { Picked } from '../../builder/colours.js';
import type { Palette } from '../../site/parameters.js';

/** An empty text or a zero means the default. */
export interface Attributes {
  game: string;
  lang: string;
  edition: string;
  target: string;
  /** The post ID of one of the site's own puzzles. */
  puzzle: number;
  /** The number of the issue to which the block is pinned. */
  issue: number;
  theme: string;
  /** The colours that the writer chose. */
  colours?: Partial<Picked>;
  /** Every colour of the board, worked out from those. */
  palette?: Palette;
}

export type EditProps = BlockEditProps<Attributes>;
