// A developer installs `npm pack`'s tarball outside the checkout, and uses it with a bundler or a
// script tag.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test, type TestContext } from 'node:test';
import { build } from 'esbuild';
import { unzipSync } from 'fflate';
import { publint } from 'publint';
import { filesIn, inRoot } from '../../scripts/paths.js';
import { onlyInFull } from '../support/full.js';
import { launch } from '../support/browser.js';
import { serve } from '../support/serve.js';
import { run, workspace } from './project.js';

const APP = `
import 'five-letters';
import type { FiveLetters, State } from 'five-letters';
import { score, type Mark } from 'five-letters/engine';
import { ANSWERS } from 'five-letters/words';

const game: FiveLetters = document.querySelector('five-letters')!;
const marks: Mark[] = score(ANSWERS[0], ANSWERS[0]);
game.addEventListener('fl-end', ({ detail }) => {
  const state: State = detail.state;
  document.title = state.status + ' ' + marks[0];
});
document.addEventListener('fl-share', ({ detail }) => detail.text.trim());

export function mistakes(): void {
  // @ts-expect-error
  document.createElement('five-letters').state.nothing;
  // @ts-expect-error
  game.session;
  // @ts-expect-error
  game.addEventListener('fl-move', ({ detail }) => detail.nothing);
}`;

const REACT_MISTAKES = `
// @ts-expect-error
export const wrongType = <five-letters debug="yes" />;
// @ts-expect-error
export const wrongName = <five-letters gaem="ladder" />;
// @ts-expect-error
export const wrongDetail = <five-letters onfl-end={(event) => event.detail.nothing} />;
export const withRef = <five-letters key="a" listId="b" ref={(game) => void game?.state.day} />;`;

const TSC = `node "${inRoot('node_modules/typescript/bin/tsc')}" --noEmit --strict --target es2022`;

describe('the tarball', onlyInFull, () => {
  const { clone, project, write, install, checkImports, remove } = workspace();
  const installed = join(project, 'node_modules/five-letters');
  let tarball: string;

  before(() => {
    symlinkSync(inRoot('node_modules'), join(clone, 'node_modules'), 'junction');
    run('npm pack', clone);
    tarball = join(
      clone,
      readdirSync(clone).find((name) => name.endsWith('.tgz'))!,
    );
    install(tarball);
    write('app.ts', APP);
  });
  after(remove);

  /** Wins a game in French, which needs extras as well as the module, and gives the page. */
  async function win(t: TestContext, script: string) {
    const html = `<!doctype html><html lang="fr"><five-letters debug></five-letters><script type="module" src="${script}"></script>`;
    const host = await serve({ root: project, pages: { 'index.html': html } });
    t.after(host.close);
    const browser = await launch();
    t.after(() => browser.close());
    const page = await browser.newPage();
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

    await page.goto(host.url);
    const state = () =>
      page.evaluate(
        `document.querySelector('five-letters').ready.then(() => document.querySelector('five-letters').state)`,
      );
    const { lang, status, puzzle }: any = await state();
    assert.deepEqual([lang, status], ['fr', 'playing']);
    await page.keyboard.type(puzzle.answer);
    await page.keyboard.press('Enter');
    await page.waitForFunction(`document.querySelector('five-letters').state.status === 'won'`);
    assert.deepEqual(errors, []);
    return page;
  }

  test('publint has nothing to say', async () => {
    const { messages } = await publint({
      pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
    });
    assert.deepEqual(messages, []);
  });

  test('it holds the library and nothing else, and brings only Lit', () => {
    const strays = filesIn(installed).filter(
      (file) => !/^(dist\/lib\/.+|package\.json|LICENSE|README\.md)$/.test(file),
    );
    assert.deepEqual(strays, []);
    assert.deepEqual(
      Object.keys(JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')).dependencies),
      ['lit'],
    );
  });

  test('every entry imports on a server', checkImports);

  test('package.json leads to a manifest of the element', () => {
    const read = (file: string) => JSON.parse(readFileSync(join(installed, file), 'utf8'));
    const [element] = read(read('package.json').customElements).modules[0].declarations;
    assert.equal(element.tagName, 'five-letters');
  });

  for (const [module, resolution] of [
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ]) {
    test(`the types hold under ${resolution} resolution`, () => {
      assert.equal(
        run(`${TSC} --module ${module} --moduleResolution ${resolution} app.ts`, project),
        '',
      );
    });
  }

  test('the types hold in a project that has React without its types', () => {
    mkdirSync(join(project, 'node_modules/react'));
    write('node_modules/react/index.js', '');
    assert.equal(run(`${TSC} --module nodenext app.ts`, project), '');
  });

  test("with React's types installed, the manual's example compiles and mistakes do not", () => {
    for (const name of ['@types/react', 'csstype'])
      cpSync(inRoot('node_modules', name), join(project, 'node_modules', name), {
        recursive: true,
      });
    const [, example] = /```tsx\n(.+?)```/s.exec(readFileSync(inRoot('docs/hosting.md'), 'utf8'));
    write('puzzle.tsx', example + REACT_MISTAKES);
    assert.equal(run(`${TSC} --module nodenext --jsx react-jsx puzzle.tsx`, project), '');
  });

  test('a bundled app plays a game', async (t) => {
    await build({
      absWorkingDir: project,
      entryPoints: ['app.ts'],
      bundle: true,
      splitting: true,
      minify: true,
      format: 'esm',
      outdir: 'out',
    });
    const page = await win(t, 'out/app.js');
    await page.waitForFunction(`document.title === 'won green'`);
  });

  test('a plain script tag plays a game', async (t) => {
    await win(t, 'node_modules/five-letters/dist/lib/bundle/five-letters.js');
  });

  test("the build's zip holds the whole site, with index.html at its top", () => {
    const zipped = unzipSync(readFileSync(join(clone, 'dist/five-letters-site.zip')));
    const site = join(clone, 'dist/site');
    assert.ok('index.html' in zipped);
    assert.deepEqual(Object.keys(zipped).sort(), filesIn(site));
    for (const [file, bytes] of Object.entries(zipped))
      assert.ok(readFileSync(join(site, file)).equals(bytes), file);
  });
});
