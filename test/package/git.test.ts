// The package installs from a git URL, building itself on the way.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { onlyInFull } from '../support/full.js';
import { run, workspace } from './project.js';

test('an install from a git URL gives the built package', onlyInFull, (t) => {
  const { clone, project, install, checkImports, remove } = workspace();
  t.after(remove);
  run(
    'git init && git add . && git -c user.name=test -c user.email=test@example.invalid commit --no-gpg-sign -m Copy',
    clone,
  );
  install(`git+${pathToFileURL(clone)}`);
  checkImports();
  assert.ok(existsSync(join(project, 'node_modules/five-letters/dist/lib/bundle/five-letters.js')));
});
