// Installs Ghost in .cache/ghost, on a Node of its own from conda-forge.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { inRoot } from '../../scripts/paths.js';

/** The newest Ghost that runs on this Node. */
const GHOST = '6.52.1';
const NODE = '22.22';

const CACHE = inRoot('.cache/ghost');
const NODE_FOLDER = join(CACHE, 'node');
export const GHOST_FOLDER = join(CACHE, 'package');
export const GHOST_NODE = join(NODE_FOLDER, 'bin/node');

/** This project downloads no word list. Faker has some, and Ghost needs it only for sample data. */
const LEFT_OUT = '@faker-js/faker';
const WORD_LISTS = /faker|dictionar|spell|word-?list|words$|wordnet|lorem|zxcvbn|typo/;
/** Its words are the two halves of a 64-bit number. */
const NO_WORD_LIST = 'node_modules/@stdlib/number-float64-base-to-words';

function run(command: string, args: string[], cwd: string): void {
  const PATH = join(NODE_FOLDER, 'bin') + delimiter + process.env.PATH;
  // Without optimisation, SQLite compiles several times faster.
  const env = { ...process.env, PATH, CFLAGS: '-O0', CXXFLAGS: '-O0' };
  execFileSync(command, args, { cwd, env, stdio: 'inherit' });
}

const readJson = (name: string) => JSON.parse(readFileSync(join(GHOST_FOLDER, name), 'utf8'));

/** Resolves the tree without fetching its packages, and stops if any may be a word list. */
function resolveTree(): void {
  const manifest = readJson('package.json');
  delete manifest.devDependencies;
  delete manifest.dependencies[LEFT_OUT];
  // Ghost states this only for pnpm. With two versions of knex, its migrations fail.
  manifest.overrides = { 'knex-migrator': { knex: '$knex' } };
  writeFileSync(join(GHOST_FOLDER, 'package.json'), JSON.stringify(manifest));
  const flags = ['--package-lock-only', '--ignore-scripts', '--legacy-peer-deps', '--no-audit'];
  run('npm', ['install', ...flags], GHOST_FOLDER);
  const paths = Object.keys(readJson('package-lock.json').packages);
  const suspects = paths.filter((path) => WORD_LISTS.test(path) && path !== NO_WORD_LIST);
  if (suspects.length) throw new Error(`These may be word lists: ${suspects.join(', ')}`);
}

export function installGhost(): void {
  const mark = join(CACHE, `installed-${GHOST}`);
  if (existsSync(mark)) return;
  mkdirSync(CACHE, { recursive: true });
  if (!existsSync(GHOST_NODE)) {
    const channel = ['-c', 'conda-forge'];
    run('micromamba', ['create', '-y', '-p', NODE_FOLDER, ...channel, `nodejs=${NODE}`], CACHE);
  }
  run('npm', ['pack', '--silent', `ghost@${GHOST}`], CACHE);
  run('tar', ['xzf', `ghost-${GHOST}.tgz`], CACHE);
  resolveTree();
  run('npm', ['ci', '--ignore-scripts', '--legacy-peer-deps', '--no-audit'], GHOST_FOLDER);
  const fromSource = ['--build-from-source', `--nodedir=${NODE_FOLDER}`];
  run('npm', ['rebuild', 'better-sqlite3', ...fromSource], GHOST_FOLDER);
  writeFileSync(mark, '');
}
