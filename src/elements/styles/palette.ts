// Colours and fonts, as private `--_` properties that the inner elements inherit.
import { css, unsafeCSS, type CSSResult } from 'lit';

type Shades = [light: string, dark: string, highLight: string, highDark: string, forced: string];

/** Each colour in both themes, in both with high contrast, and when the system forces its own. */
const COLOURS: Record<string, Shades> = {
  paper: ['#faf6ec', '#1b1a17', '#fff', '#000', 'Canvas'],
  ink: ['#22201b', '#f1ecdf', '#000', '#fff', 'CanvasText'],
  muted: ['#655f50', '#b0a996', '#333', '#ddd', 'CanvasText'],
  line: ['#8a8370', '#7d7766', '#000', '#fff', 'CanvasText'],
  key: ['#fff', '#33312b', '#fff', '#222', 'Canvas'],
  green: ['#17704d', '#4cc596', '#0b4aa2', '#8fc2ff', 'CanvasText'],
  'on-green': ['#fff', '#0d1f17', '#fff', '#000', 'Canvas'],
  yellow: ['#f3b73c', '#f3b73c', '#ff9d3d', '#ff9d3d', 'Canvas'],
  'on-yellow': ['#22201b', '#22201b', '#000', '#000', 'CanvasText'],
  grey: ['#e6e0d2', '#2b2a25', '#e4e4e4', '#222', 'Canvas'],
  'on-grey': ['#655f50', '#b0a996', '#333', '#ddd', 'CanvasText'],
};

const declarations = (value: (name: string, shades: Shades) => string): string =>
  Object.entries(COLOURS)
    .map(([name, shades]) => `--_${name}:${value(name, shades)};`)
    .join('');

type PickShade = (light: string, dark: string) => string;

const lightShade: PickShade = (light) => light;
const eitherShade: PickShade = (light, dark) => `light-dark(${light},${dark})`;

const ordinary = (pick: PickShade): string =>
  declarations((name, [light, dark]) => `var(--fl-${name},${pick(light, dark)})`);

const forced = declarations((_, shades) => shades[4]);

/** High contrast is a player's need, so it wins over the publisher's colours. */
function rules(selector: string, pick: PickShade): string {
  const high = declarations((_, [, , light, dark]) => pick(light, dark));
  return `${selector}{${ordinary(pick)}}${selector}[data-contrast]{${high}}`;
}

const lightRules = rules('.frame', lightShade);
/** Where `light-dark()` is missing, controllers/display.ts sets the attribute. */
const darkRules = rules('.frame[data-dark]', (_, dark) => dark);
const eitherRules = rules('.frame', eitherShade);
/** The selector is long so as to outweigh all the others. */
const forcedRule = `.frame.frame[role][lang]{${forced}}`;

const fontsAndLines = `
  --_font: var(--fl-font, system-ui, sans-serif);
  --_serif: var(--fl-letter-font, Charter, 'Charis SIL', Cambria, serif);
  --_radius: var(--fl-radius, 8px);
  --_stroke: 1px;
  --_rule: #8a837061;
  --_rim: #22201b59;
  print-color-adjust: exact;
`;

const ALONE = ':host(:not([inner]))';

/** For a grid, keyboard or chart that a page uses alone, with no frame to inherit from. */
export const lonePalette: CSSResult = unsafeCSS(
  `${ALONE}{${fontsAndLines}${ordinary(lightShade)}` +
    `--_cqw:1vw;color:var(--_ink);font:medium/1.4 var(--_font);direction:ltr}` +
    `:host([hidden]){display:none}` +
    `@supports (color:light-dark(red,red)){${ALONE}{${ordinary(eitherShade)}}}` +
    `@media (forced-colors:active){${ALONE}{${forced}--_rim:CanvasText;forced-color-adjust:none}}`,
);

export const palette: CSSResult[] = [
  unsafeCSS(
    `.frame{${fontsAndLines}}${lightRules}@media screen{${darkRules}}` +
      `@supports (color:light-dark(red,red)){${eitherRules}}` +
      `@media (forced-colors:active){${forcedRule}}`,
  ),
  css`
    @supports (color: color-mix(in srgb, red, red)) {
      .frame {
        --_rule: color-mix(in srgb, var(--_line) 38%, var(--_paper));
        --_rim: color-mix(in srgb, var(--_yellow) 65%, var(--_on-yellow));
      }
    }
    .frame[data-contrast] {
      --_stroke: 2px;
      --_rule: var(--_line);
      --_rim: var(--_ink);
    }
    /* Chromium's forced dark mode spares a box that is dark by itself, on a device set to dark. */
    .frame[data-forced-dark] {
      color-scheme: dark;
    }
    @media screen and (forced-colors: none) and (prefers-color-scheme: light) {
      /* Otherwise it paints these letters white, so the marks behind them have to be dark. */
      .frame.frame[data-forced-dark][role] {
        --_green: #0f5c3e;
        --_on-green: #fff;
        --_yellow: #9a6a00;
        --_on-yellow: #fff;
      }
      .frame.frame[data-forced-dark][data-contrast] {
        --_green: #0b4aa2;
      }
    }
    @media (forced-colors: active) {
      .frame.frame[role] {
        --_rule: CanvasText;
        --_rim: CanvasText;
        --_ring: 3px;
        forced-color-adjust: none;
      }
    }
    @media print {
      .frame.frame[role] {
        color-scheme: only light;
      }
    }
  `,
];
