// Colours and fonts, as private `--_` properties that the inner elements inherit.
import { css, unsafeCSS, type CSSResult } from 'lit';

/** For each name: light, dark, high contrast light and dark, and the system's colour when colours are forced. */
const COLOURS = {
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

const each = (value: (name: string, colours: string[]) => string): CSSResult =>
  unsafeCSS(
    Object.entries(COLOURS)
      .map(([name, colours]) => `--_${name}:${value(name, colours)};`)
      .join(''),
  );

// High contrast and forced colours are the player's needs, so they win over the publisher's colours.
export const palette = css`
  .frame {
    ${each((name, [light]) => `var(--fl-${name},${light})`)}
    --_font: var(--fl-font, system-ui, sans-serif);
    --_serif: var(--fl-letter-font, Charter, 'Charis SIL', Cambria, serif);
    --_radius: var(--fl-radius, 8px);
    --_stroke: 1px;
    --_rule: color-mix(in srgb, var(--_line) 38%, var(--_paper));
    --_rim: color-mix(in srgb, var(--_yellow) 65%, var(--_on-yellow));
  }
  .frame[data-contrast] {
    ${each((_, colours) => colours[2])}
    --_stroke: 2px;
    --_rule: var(--_line);
    --_rim: var(--_ink);
  }
  @supports (color: light-dark(red, red)) {
    .frame {
      ${each((name, [light, dark]) => `var(--fl-${name},light-dark(${light},${dark}))`)}
    }
    .frame[data-contrast] {
      ${each((_, colours) => `light-dark(${colours[2]},${colours[3]})`)}
    }
  }
  @media (forced-colors: active) {
    .frame.frame[role] {
      ${each((_, colours) => colours[4])}
      --_rule: CanvasText;
      --_rim: CanvasText;
      --_ring: 3px;
      forced-color-adjust: none;
    }
  }
`;
