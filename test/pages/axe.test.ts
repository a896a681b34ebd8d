// No accessibility violation, and no console error, in any state or panel.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { sliceOrFull } from '../support/full.js';
import { barePage, GAMES, visit, widget } from './stage.js';
import { tour } from './tour.js';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

async function violations(rules?: string[]) {
  const { violations } = await (window as any).axe.run({
    runOnly: rules,
    resultTypes: ['violations'],
  });
  return violations.map(
    ({ id, nodes }: any) => `${id}: ${nodes.map(({ html }: any) => html.slice(0, 120)).join(' ')}`,
  ) as string[];
}

const EVERY_LOOK = GAMES.flatMap((game) => [
  { game, lang: 'en', contrast: false },
  { game, lang: 'en', contrast: true },
  { game, lang: 'fr', contrast: false },
]);

const SCHEMES = sliceOrFull<('light' | 'dark')[]>(['light'], ['light', 'dark']);

for (const { game, lang, contrast } of sliceOrFull(EVERY_LOOK.slice(0, 1), EVERY_LOOK)) {
  test(`${game}, ${lang}${contrast ? ', high contrast' : ''}: ${SCHEMES.join(' and ')}`, async (t) => {
    const { page, player } = await visit(t, barePage(widget({ game }), lang), {
      viewport: { width: 360, height: 640 },
    });
    await page.addScriptTag({ path: AXE });
    if (contrast) {
      await player.open('Settings');
      await player.panel.getByRole('switch', { name: 'High contrast' }).click();
      await player.close();
    }
    const found: string[] = [];
    // A theme changes only colours, so every other rule needs just one run.
    const colourRules = contrast
      ? ['color-contrast', 'color-contrast-enhanced']
      : ['color-contrast'];
    await tour(player, async (state) => {
      for (const colorScheme of SCHEMES) {
        await page.emulateMedia({ colorScheme });
        const rules = colorScheme === 'light' && !contrast ? undefined : colourRules;
        for (const violation of await page.evaluate(violations, rules))
          found.push(`${state}, ${colorScheme}: ${violation}`);
      }
    });
    assert.deepEqual(found, []);
  });
}
