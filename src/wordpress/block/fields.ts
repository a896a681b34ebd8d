// WordPress's controls, as the block's panels use them.
import { Notice, SelectControl, TextControl } from '@wordpress/components';
import { createElement } from '@wordpress/element';
import type { ComponentProps, ReactElement } from 'react';

const SPACING = { __nextHasNoMarginBottom: true, __next40pxDefaultSize: true };

/** WordPress's versions differ in the room that they leave under a control, so this sets it. */
const spaced = (control: ReactElement): ReactElement =>
  createElement('div', { style: { marginBottom: 16 } }, control);

export const select = (props: ComponentProps<typeof SelectControl>): ReactElement =>
  spaced(createElement(SelectControl, { ...SPACING, ...props }));

export const textField = (props: ComponentProps<typeof TextControl>): ReactElement =>
  spaced(createElement(TextControl, { ...SPACING, ...props }));

export const warning = (text: string): ReactElement =>
  createElement(Notice, { status: 'warning', isDismissible: false }, text);
