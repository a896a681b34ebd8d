// The block's controls for colours, which offer the theme's palette.
import { PanelColorSettings } from '@wordpress/block-editor';
import { PanelBody } from '@wordpress/components';
import { useSelect } from '@wordpress/data';
import { createElement, Fragment } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { ReactElement } from 'react';
import { isDark, paletteOf, USUAL, weaknessesOf, type Picked } from '../../builder/colours.js';
import type { Palette } from '../../links/parameters.js';
import { select, warning, type EditProps } from './fields.js';

const labels = (): Record<keyof Picked, string> => ({
  paper: __('Background', 'five-letters'),
  ink: __('Text', 'five-letters'),
  green: __('Right place', 'five-letters'),
  yellow: __('Wrong place', 'five-letters'),
});

/** A CSS colour as `#rrggbb`, or nothing if it is see-through or depends on the page. */
function asHex(colour = ''): string | undefined {
  const canvas = document.createElement('canvas').getContext('2d')!;
  // A canvas keeps its last colour when it is given one that it cannot read.
  canvas.fillStyle = 'transparent';
  canvas.fillStyle = colour;
  return /^#[\da-f]{6}$/.test(canvas.fillStyle) ? canvas.fillStyle : undefined;
}

/** The colours that were not chosen are the usual ones for a background of that darkness. */
function paletteFor(colours: Partial<Picked>, theme: string): Palette | undefined {
  if (!Object.keys(colours).length) return undefined;
  const isOnDark = colours.paper ? isDark(colours.paper) : theme === 'dark';
  return paletteOf({ ...USUAL[isOnDark ? 'dark' : 'light'], ...colours });
}

function contrastWarning(palette: Palette | undefined): ReactElement | undefined {
  const weak = palette ? weaknessesOf(palette).map(({ colour }) => labels()[colour]) : [];
  if (!weak.length) return undefined;
  /* translators: %s is a list of the names of colours. */
  const text = __('Hard to see on this background: %s.', 'five-letters');
  return warning(sprintf(text, weak.join(', ')));
}

export function ColourPanel({ attributes, setAttributes }: EditProps): ReactElement {
  const { colours = {}, theme = '', palette } = attributes;
  const offered = useSelect((store) => store('core/block-editor').getSettings().colors, []);
  const usable = (offered ?? []).flatMap((named) => {
    const color = asHex(named.color);
    return color ? [{ ...named, color }] : [];
  });

  // "Reset all" clears each colour in turn before the block is drawn again.
  const chosen = { ...colours };
  function setColour(name: keyof Picked, colour?: string): void {
    const hex = asHex(colour);
    if (hex) chosen[name] = hex;
    else delete chosen[name];
    const palette = paletteFor(chosen, theme);
    setAttributes({ colours: palette && { ...chosen }, palette });
  }

  const themeField = select({
    label: __('Light or dark', 'five-letters'),
    value: theme,
    options: [
      { value: '', label: __('As the page', 'five-letters') },
      { value: 'light', label: __('Light', 'five-letters') },
      { value: 'dark', label: __('Dark', 'five-letters') },
    ],
    onChange: (theme) => setAttributes({ theme, palette: paletteFor(colours, theme) }),
  });
  const colorSettings = Object.entries(labels()).map(([key, label]) => {
    const name = key as keyof Picked;
    return { label, value: colours[name], onChange: (colour?: string) => setColour(name, colour) };
  });
  return createElement(
    Fragment,
    null,
    createElement(PanelColorSettings, {
      title: __('Colours', 'five-letters'),
      colors: usable,
      colorSettings,
    }),
    createElement(PanelBody, null, contrastWarning(palette), themeField),
  );
}
