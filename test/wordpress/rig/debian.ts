// Gets PHP, MariaDB and each WordPress version from the Debian archive that this machine uses.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inRoot } from '../../../scripts/paths.js';

/** Each Debian release holds one version of WordPress, and that year's block theme. */
export const VERSIONS = {
  '6.1': { suite: 'bookworm', theme: 'twentytwentythree' },
  '7.1': { suite: 'sid', theme: 'twentytwentyfive' },
};

export type Version = keyof typeof VERSIONS;

const PROGRAMS = [
  'php-cli',
  'php-mysql',
  'php-xml',
  'php-zip',
  'mariadb-server-core',
  'mariadb-client-core',
];

/** Debian takes these out of WordPress, and links to its own copies. */
const LIBRARIES = [
  'libjs-underscore',
  'libjs-cropper',
  'libjs-lodash',
  'libjs-jquery-ui',
  'libphp-phpmailer',
  'php-getid3',
];

/** The password meter's script holds word lists, and this project uses none from elsewhere. */
const PASSWORD_METER = 'usr/share/wordpress/wp-includes/js/zxcvbn.min.js';

const KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';

function run(program: string, args: string[], cwd?: string): string {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

function isInstalled(name: string): boolean {
  const query = spawnSync('dpkg-query', ['--show', '--showformat=${db:Status-Status}', name]);
  if (query.error) throw new Error('The WordPress tests need Debian 12 or 13, for its packages.');
  return query.stdout.toString() === 'installed';
}

export function installPrograms(): void {
  const missing = PROGRAMS.filter((name) => !isInstalled(name));
  if (!missing.length) return;
  const install = ['install', '--yes', '--no-install-recommends', ...missing];
  if (process.getuid?.() !== 0) throw new Error(`First run, as root: apt-get ${install.join(' ')}`);
  console.log(`Installing ${missing.join(', ')}.`);
  run('apt-get', ['update']);
  run('apt-get', install);
}

/** The address of Debian's main archive, as this machine's own sources give it. */
function archiveAddress(): string {
  const targets = ['indextargets', '--format', '$(REPO_URI)', 'Label: Debian', 'Component: main'];
  if (!run('apt-get', targets)) run('apt-get', ['update']);
  const [address] = run('apt-get', targets).split('\n');
  if (!address) throw new Error('This machine’s apt sources do not include Debian’s archive.');
  return address;
}

/** Downloads packages of any Debian release into a folder, and leaves the machine's apt alone. */
function download(suite: string, packages: string[], folder: string): void {
  for (const part of ['lists/partial', 'cache', 'parts']) {
    mkdirSync(join(folder, part), { recursive: true });
  }
  const sources = join(folder, 'sources.list');
  writeFileSync(sources, `deb [signed-by=${KEYRING}] ${archiveAddress()} ${suite} main\n`);
  const options = [
    `Dir::Etc::SourceList=${sources}`,
    `Dir::Etc::SourceParts=${join(folder, 'parts')}`,
    `Dir::State::Lists=${join(folder, 'lists')}`,
    `Dir::Cache=${join(folder, 'cache')}`,
    'Acquire::Languages=none',
    'Acquire::Retries=3',
  ].flatMap((option) => ['--option', option]);
  run('apt-get', [...options, 'update', '--error-on=any']);
  run('apt-get', [...options, 'download', ...packages], folder);
}

/**
 * The folder of a WordPress version, which is downloaded on first use. The packages are unpacked
 * and not installed, since installing them would bring Apache and allow only one version.
 */
export function unpackedWordPress(version: Version): string {
  const unpacked = inRoot('.cache/wordpress', version);
  if (!existsSync(unpacked)) {
    console.log(`Downloading WordPress ${version}.`);
    const { suite, theme } = VERSIONS[version];
    const work = `${unpacked}-download`;
    rmSync(work, { recursive: true, force: true });
    download(suite, ['wordpress', `wordpress-theme-${theme}`, ...LIBRARIES], work);
    for (const file of readdirSync(work).filter((name) => name.endsWith('.deb'))) {
      run('dpkg', ['--extract', file, 'root'], work);
    }
    rmSync(join(work, 'root', PASSWORD_METER), { force: true });
    renameSync(join(work, 'root'), unpacked);
    rmSync(work, { recursive: true });
  }
  return join(unpacked, 'usr/share/wordpress');
}
