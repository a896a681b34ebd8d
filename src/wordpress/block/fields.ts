// What the block stores, and WordPress's controls as its panels use them.
import type { BlockEditProps } from '@wordpress/blocks';
import { Notice, SelectControl, TextControl } from '@wordpress/components';
import { createElement } from '@wordpress/element';
import { decodeEntities } from '@wordpress/html-entities';
import { __, sprintf } from '@wordpress/i18n';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { Picked } from '../../builder/colours.js';
import { plainText, veil } from '../../engine/veil.js';
import type { Palette } from '../../links/parameters.js';
import { linkOf } from '../../lists/check.js';

/** Beside these, the block stores any of the element's attributes under its own name. */
interface OwnAttributes {
  /** The post ID of one of the site's puzzles, or 0. */
  puzzle: number;
  /** The number of `word`, or the puzzle's issue to which the block is pinned, or 0. */
  issue: number;
  /** The post's date when it chose that pin. A pin that the writer chose has none. */
  pinnedFor?: string;
  /** The colours that the writer chose. */
  colours?: Partial<Picked>;
  /** Every colour of the board, worked out from those. */
  palette?: Palette;
  /** The paragraph for emails, which Posts.php writes. */
  invitation: string;
}

const SECRETS = ['word', 'definition', 'won-text', 'won-link'] as const;
const SERIES = ['list-id', 'name', 'home-url', 'word-lang', 'count'] as const;
export const GAME_NAMES = ['game', 'games', 'edition', 'target', 'lang', 'theme'] as const;

/** The attributes that go with a word of the writer's own. */
export const WORD_NAMES = [...SECRETS, ...SERIES, 'clue', 'clues'] as const;
export const TEXT_NAMES = [...WORD_NAMES, ...GAME_NAMES];

export type TextName = (typeof TEXT_NAMES)[number];
export type Attributes = OwnAttributes & Partial<Record<TextName, string>>;
export type EditProps = BlockEditProps<Attributes>;

export const readText = (stored = ''): string => plainText(decodeEntities(stored)) ?? '';

/** Secrets are veiled. The rest is escaped, or WordPress would clean an Author's `<` away. */
export function storedText(name: TextName, text: string): string | undefined {
  if (!text) return undefined;
  if (SECRETS.some((secret) => secret === name)) return veil(text);
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

const SPACING = { __nextHasNoMarginBottom: true, __next40pxDefaultSize: true };

/** WordPress's versions differ in the room that they leave under a control, so this sets it. */
const spaced = (control: ReactElement): ReactElement =>
  createElement('div', { style: { marginBottom: 16, flex: '1 1 10em' } }, control);

export const select = (props: ComponentProps<typeof SelectControl>): ReactElement =>
  spaced(createElement(SelectControl, { ...SPACING, ...props }));

export const input = (props: ComponentProps<typeof TextControl>): ReactElement =>
  spaced(createElement(TextControl, { ...SPACING, autoComplete: 'off', ...props }));

interface Description {
  label: string;
  options?: Record<string, string>;
  type?: string;
  help?: ReactNode;
}

/** The field for one attribute: a menu if it has options, and else a line of text. */
export function field(props: EditProps, name: TextName, description: Description): ReactElement {
  const { label, options, type, help } = description;
  const value = readText(props.attributes[name]);
  const onChange = (text: string): void => props.setAttributes({ [name]: storedText(name, text) });
  if (type === 'url' && value) {
    const link = linkOf(value);
    /* translators: %s is the name of a field. */
    const fault = sprintf(__('“%s” must look like https://example.com.', 'five-letters'), label);
    return input({
      label,
      value,
      onChange,
      help: !link && fault,
      onBlur: () => onChange(link ?? value),
    });
  }
  if (!options) return input({ label, help, value, onChange });
  const choices = Object.entries(options).map(([value, label]) => ({ value, label }));
  return select({ label, help, value, onChange, options: choices });
}

export const warning = (
  text: string,
  actions?: { label: string; onClick(): void }[],
): ReactElement =>
  spaced(createElement(Notice, { status: 'warning', isDismissible: false, actions }, text));
