// Records in frozen.tsv the changes that are dated ahead. It refuses to alter a released day.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listFaults, releaseFaults, refuse } from './check/faults.js';
import { run } from './command.js';
import { writeAll } from './files.js';
import { frozenText } from './frozen.js';

const usage = 'npm run words:freeze -- [--lang LANG] [--relaunch] [--words DIR]';

run({ usage, switches: ['relaunch'] }, ({ languages, has }) => {
  for (const sources of languages) {
    const isLaunch = has('relaunch') || !existsSync(join(sources.folder, 'frozen.tsv'));
    refuse(sources, isLaunch ? listFaults(sources) : releaseFaults(sources, Date.now()));
  }
  for (const sources of languages) {
    writeAll(sources.folder, { 'frozen.tsv': frozenText(sources) });
    console.log(`Wrote ${sources.lang}/frozen.tsv.`);
  }
});
