// Draws the PNG files beside it, so that the build needs no browser: npx tsx demo/pictures/draw.ts
import { readFileSync } from 'node:fs';
import { inRoot } from '../../scripts/paths.js';
import { score } from '../../src/games/guess/score.js';
import { launch } from '../../test/support/browser.js';

const inFolder = (name: string): string => inRoot('demo/pictures', name);
const icon = readFileSync(inFolder('icon.svg'), 'utf8');

/**
 * For a system that cuts its own shape out: the drawing keeps to the middle, on green to the edges.
 */
const bled = (share: number): string =>
  `<body style="display:grid;place-items:center;height:100vh;background:#17704d"><div style="width:${share}%">${icon}</div>`;

const guesses = ['fresh', 'sword', 'words'];
const tiles = guesses.flatMap((guess) =>
  score(guess, 'words').map((mark, at) => `<b class="${mark}">${guess[at]}</b>`),
);

const preview = `<style>
  body { display: flex; gap: 64px; align-items: center; justify-content: center; height: 100vh; background: #faf6ec; color: #22201b; }
  body { font-family: Charter, 'Charis SIL', Georgia, serif; }
  h1 { margin: 0; padding-bottom: 26px; border-bottom: 7px double #8a8370; font-size: 96px; line-height: 1; letter-spacing: -2px; }
  p { margin: 22px 0 0; color: #655f50; font-size: 36px; font-style: italic; }
  section { display: grid; grid-template-columns: repeat(5, 88px); gap: 10px; }
  b { border-radius: 14px; font-size: 50px; line-height: 88px; text-align: center; text-transform: uppercase; }
  .green { background: #17704d; color: #fff; }
  .yellow { border-radius: 50%; background: #f3b73c; }
  .grey { scale: 0.84; background: linear-gradient(135deg, #e6e0d2 49%, #8a8370 0 51%, #e6e0d2 0); color: #655f50; }
</style><div><h1>Five Letters</h1><p>Three word games, new every day.</p></div><section>${tiles.join('')}</section>`;

const pictures: [name: string, width: number, height: number, html: string][] = [
  ['icon-180.png', 180, 180, bled(88)],
  ['icon-192.png', 192, 192, icon],
  ['icon-512.png', 512, 512, icon],
  ['icon-maskable.png', 512, 512, bled(74)],
  ['preview.png', 1200, 630, preview],
];

const browser = await launch();
for (const [name, width, height, html] of pictures) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(
    `<!doctype html><style>body { margin: 0 } svg { display: block }</style>${html}`,
  );
  await page.screenshot({ path: inFolder(name), omitBackground: true });
}
await browser.close();
