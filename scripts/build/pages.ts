// Builds the pages of demo/ into the site, beside the module and its extras.
import { build, transform, type BuildOptions } from 'esbuild';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import builder from '../../demo/builder/en.js';
import { webAddress } from '../../demo/common/site-settings.js';
import embed from '../../demo/embed/en.js';
import index from '../../demo/index/en.js';
import tests from '../../demo/tests/en.js';
import { filesIn, inRoot } from '../paths.js';
import { fillPage, inlined, onlyOffline } from './page-template.js';

const PAGES = { index, embed, builder, tests };

const MANIFEST = {
  name: 'Five Letters',
  short_name: 'Five Letters',
  description: index.description,
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: '#faf6ec',
  theme_color: '#faf6ec',
  categories: ['games'],
  icons: [
    { src: 'pages/icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'pages/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'pages/icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};

/** Netlify and Cloudflare read this file at the top of a site. Without the header, a page on another origin cannot run the module. */
const HEADERS = '/*\n  Access-Control-Allow-Origin: *\n';

const source = (path: string): string => readFileSync(inRoot('demo', path), 'utf8');

/** Scripts are classic ones, which run where modules are refused: in a sandboxed frame, or from disk. */
async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const usual: BuildOptions = { bundle: true, minify: true, format: 'iife', target: 'es2022' };
  const { outputFiles } = await build({
    ...usual,
    ...options,
    entryPoints: [inRoot('demo', entry)],
    write: false,
  });
  return outputFiles[0].text;
}

/** Link previews need the picture's whole address, which only the publisher knows. */
function publicAddress(): string {
  const address = process.env.SITE_URL;
  if (!address) return '';
  if (!webAddress(address))
    throw new Error(`SITE_URL must be an http or https address, not "${address}".`);
  return new URL(address).href.replace(/\/?$/, '/');
}

/** Everything but the host's settings, what only other programs read, and the two files that hold all the rest again. */
function releaseFiles(site: string, stamp: string, classic: string): Record<string, string> {
  const needless = [
    classic,
    'offline.html',
    'site.json',
    '_headers',
    'licences.txt',
    'pages/preview.png',
  ];
  const files = filesIn(site).filter((file) => !needless.includes(file));
  return Object.fromEntries(
    files.map((file) =>
      file === 'five-letters.js'
        ? [`${file}?v=${stamp}`, stamp]
        : [file, file.endsWith('.html') ? stamp : ''],
    ),
  );
}

/** `standalone` is the module with every extra inlined. */
export async function buildPages({
  site,
  stamp,
  standalone,
}: {
  site: string;
  stamp: string;
  standalone: string;
}): Promise<void> {
  const write = (name: string, text: string): string => {
    writeFileSync(join(site, name), text);
    return name;
  };
  mkdirSync(join(site, 'pages'), { recursive: true });
  for (const picture of filesIn(inRoot('demo/pictures')).filter((name) =>
    /\.(png|svg)$/.test(name),
  )) {
    copyFileSync(inRoot('demo/pictures', picture), join(site, 'pages', picture));
  }
  write('site.json', source('site.json'));
  write('_headers', HEADERS);
  write('manifest.webmanifest', JSON.stringify(MANIFEST));

  const define = { 'import.meta.url': 'document.baseURI' };
  const { code: everything } = await transform(standalone, {
    format: 'iife',
    minify: true,
    charset: 'utf8',
    define,
  });
  const classic = write(`pages/everything-${stamp}.js`, `\ufeff${everything}`);
  const shared = {
    module: `five-letters.js?v=${stamp}`,
    classic,
    release: stamp,
    icon: 'pages/icon.svg',
    address: publicAddress(),
  };
  for (const [name, sentences] of Object.entries(PAGES)) {
    const script = write(`pages/${name}-${stamp}.js`, await bundle(`${name}/main.ts`));
    const style = write(`pages/${name}-${stamp}.css`, await bundle(`${name}/style.css`));
    write(
      `${name}.html`,
      fillPage(source(`${name}/${name}.html`), { ...sentences, ...shared, script, style }),
    );
  }

  const icon = `data:image/svg+xml,${encodeURIComponent(source('pictures/icon.svg'))}`;
  const page = fillPage(onlyOffline(source('index/index.html')), { ...index, icon });
  write(
    'offline.html',
    inlined(page, await bundle('index/style.css'), [await bundle('index/offline.ts'), everything]),
  );

  const release = { id: stamp, files: releaseFiles(site, stamp, classic) };
  write(
    'service-worker.js',
    await bundle('worker/main.ts', { define: { RELEASE: JSON.stringify(release) } }),
  );
}
