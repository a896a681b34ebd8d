// The weight of the one file that plays the daily game.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { SITE } from '../support/serve.js';
import { atMost } from './figures.js';

export function benchSize() {
  const module = readFileSync(join(SITE, 'five-letters.js'));
  const note = `${module.length.toLocaleString('en')} unzipped`;
  return [
    atMost(
      'five-letters.js, gzipped',
      gzipSync(module, { level: 9 }).length,
      'bytes',
      65_000,
      note,
    ),
  ];
}
