// Imitates the oldest supported browsers in a new Chromium, by taking newer features away. It shows
// that the code does without them. It cannot show the bugs of a real old browser.
import type { BrowserContext } from 'playwright-core';

/** CSS that at least one browser at the floor lacks. */
const NEWER_CSS = new RegExp(
  [
    '(?:light-dark|color-mix|:has)(?=\\()',
    '(?<=\\d)(?:cq(?:w|h|i|b|min|max)|[sdl]v[wh])\\b',
    '@container',
    'container-type',
    'contain-intrinsic-inline-size',
    'content-visibility',
    'subgrid',
    'scrollbar-width',
    'text-wrap',
    '(?<=overflow(?:-[xy])?: ?)clip',
  ].join('|'),
  'g',
);

/** Misspells that CSS wherever it stands in a served file, so that the browser ignores it. */
export const withoutNewerCss = (text: string): string =>
  text.replace(NEWER_CSS, (feature) => `${feature}x`);

const NEWER_APIS = [
  'AbortSignal.timeout',
  'AbortSignal.any',
  'Array.fromAsync',
  'Array.prototype.toReversed',
  'Array.prototype.toSorted',
  'Array.prototype.toSpliced',
  'Array.prototype.with',
  'Document.prototype.adoptedStyleSheets',
  'Element.prototype.checkVisibility',
  'HTMLElement.prototype.inert',
  'HTMLElement.prototype.showPopover',
  'HTMLFormElement.prototype.requestSubmit',
  'Intl.Segmenter',
  'Map.groupBy',
  'Object.groupBy',
  'PerformanceResourceTiming.prototype.responseStatus',
  'Promise.withResolvers',
  'Set.prototype.difference',
  'Set.prototype.intersection',
  'Set.prototype.union',
  'ShadowRoot.prototype.adoptedStyleSheets',
  'URL.canParse',
  'URL.parse',
  'URLSearchParams.prototype.size',
  ...'drop every filter find flatMap forEach map reduce some take toArray'
    .split(' ')
    .map((helper) => `Iterator.prototype.${helper}`),
  'window.CompressionStream',
  'window.DecompressionStream',
  'window.requestIdleCallback',
];

/** Deletes the newer functions in each page, before its own scripts run. */
export const removeNewerApis = (context: BrowserContext) =>
  context.addInitScript(NEWER_APIS.map((name) => `delete ${name};`).join(''));
