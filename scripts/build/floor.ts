// The oldest browsers, which .browserslistrc names, in the forms that the build's tools take.
import browserslist from 'browserslist';
import { browserslistToTargets, Features, transform } from 'lightningcss';
import { ROOT } from '../paths.js';

const browsers = browserslist(undefined, { path: ROOT });
const targets = browserslistToTargets(browsers);

/** esbuild's name for each browser. It has none for Samsung Internet, which Chrome covers. */
const ESBUILD_NAMES = {
  chrome: 'chrome',
  edge: 'edge',
  firefox: 'firefox',
  ios_saf: 'ios',
  safari: 'safari',
};

/** Lightning CSS packs a version into one number, a byte for each part. */
const versionText = (packed: number): string => `${packed >> 16}.${(packed >> 8) & 0xff}`;

/** esbuild's `target`, such as `ios15.4`. */
export const SCRIPT_TARGET = Object.entries(ESBUILD_NAMES).map(
  ([browser, name]) => name + versionText(targets[browser as keyof typeof ESBUILD_NAMES]!),
);

function lower(css: string, exclude: number): string {
  const code = Buffer.from(css);
  return transform({ filename: 'style.css', code, minify: true, targets, exclude }).code.toString();
}

/** Minifies a page's style sheet, in syntax that the oldest browsers read. */
export const lowerPageStyles = (css: string): string => lower(css, 0);

/**
 * The same for an element's style sheet. `light-dark()` is left alone, since its replacement works
 * only if the page's own `color-scheme` was lowered too, and a host page's is not.
 */
export const lowerElementStyles = (css: string): string => lower(css, Features.LightDark);
