// Checks every word source, and that no released day has changed.
import { describe, faultsOf } from './check/faults.js';
import { ladderNotes } from './check/ladder.js';
import { counted, run } from './command.js';
import { acceptedWords } from './lists.js';
import { newestAnswers } from './pack.js';

run({ usage: 'npm run words:check -- [--lang LANG] [--words DIR]' }, ({ languages }) => {
  for (const sources of languages) {
    const faults = faultsOf(sources, Date.now());
    if (faults.length) {
      console.error(describe(sources, faults));
      process.exitCode = 1;
      continue;
    }
    const accepted = counted(acceptedWords(sources).size, 'accepted word');
    const answers = counted(newestAnswers(sources).length, 'daily answer');
    console.log(`${sources.lang}: no faults in ${accepted} and ${answers}.`);
    for (const note of ladderNotes(sources)) console.log(`${sources.lang}: ${note}`);
  }
});
