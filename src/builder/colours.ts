// Works a whole palette out from four colours, and measures how well it reads.
import type { Palette } from '../links/parameters.js';

/** The colours that the writer picks. */
export const COLOURS_PICKED = ['paper', 'ink', 'green', 'yellow'] as const;

export type Picked = Pick<Palette, (typeof COLOURS_PICKED)[number]>;

/** The widget's own. */
export const USUAL: Record<'light' | 'dark', Picked> = {
  light: { paper: '#faf6ec', ink: '#22201b', green: '#17704d', yellow: '#f3b73c' },
  dark: { paper: '#1b1a17', ink: '#f1ecdf', green: '#4cc596', yellow: '#f3b73c' },
};

/** WCAG 2 level AA, for text and for shapes. */
const TEXT = 4.5;
const SHAPE = 3;
/** The usual yellow has only 1.7 on the paper. Its letter is what is read; the disc must show. */
const DISC = 1.3;

const channels = (colour: string): number[] =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

function luminance(colour: string): number {
  const [red, green, blue] = channels(colour).map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG 2 contrast ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const [darker, lighter] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

function mix(from: string, to: string, share: number): string {
  const ends = channels(to);
  const mixed = channels(from).map((value, index) =>
    Math.round(value + (ends[index] - value) * share),
  );
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

export const isDark = (colour: string): boolean =>
  contrast(colour, '#ffffff') > contrast(colour, '#000000');

export function paletteOf({ paper, ink, green, yellow }: Picked): Palette {
  const shades = Array.from({ length: 21 }, (_, step) => mix(paper, ink, step / 20));
  const faintest = (ratio: number, on: string): string =>
    shades.find((shade) => contrast(shade, on) >= ratio) ?? ink;
  const letterOn = (colour: string): string => (isDark(colour) ? '#ffffff' : '#000000');
  const grey = shades[2];
  const muted = faintest(TEXT + 0.5, grey);
  const key = isDark(paper) ? shades[2] : mix(paper, '#ffffff', 0.8);
  const marks = {
    green,
    'on-green': letterOn(green),
    yellow,
    'on-yellow': letterOn(yellow),
    grey,
    'on-grey': muted,
  };
  return { paper, ink, muted, line: faintest(SHAPE, paper), key, ...marks };
}

export interface Weakness {
  colour: 'ink' | 'green' | 'yellow';
  ratio: number;
  wanted: number;
}

/**
 * The colours that stand out too little. Text is measured where it is weakest: on the paper, a key
 * or a struck-out tile.
 */
export function weaknessesOf({ paper, ink, green, yellow, key, grey }: Palette): Weakness[] {
  const measured: Weakness[] = [
    {
      colour: 'ink',
      ratio: Math.min(...[paper, key, grey].map((ground) => contrast(ink, ground))),
      wanted: TEXT,
    },
    { colour: 'green', ratio: contrast(green, paper), wanted: SHAPE },
    { colour: 'yellow', ratio: contrast(yellow, paper), wanted: DISC },
  ];
  return measured.filter(({ ratio, wanted }) => ratio < wanted);
}
