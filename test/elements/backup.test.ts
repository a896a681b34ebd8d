// Backups, by `exportData` and `importData` and by their panel.
import { expect } from '@open-wc/testing';
import { begin, finish, win } from './support/games.js';
import { closePanel, fill, flip, openPanel, push } from './support/input.js';
import {
  clipboard,
  mount,
  record,
  remount,
  replace,
  setDay,
  TODAY,
  types,
  until,
} from './support/page.js';
import { focus, has, message, names, one, rows, textOf } from './support/roles.js';

const stored = () => ({ ...localStorage });
const backupPanel = (game) => openPanel(game, 'Settings', /^Back up/);
const reasonOf = (promise) =>
  promise.then(
    () => 'accepted',
    (error) => error.message,
  );

/** The backup of another device, which won on some days. */
async function elsewhere(...days) {
  let game;
  for (const day of days) {
    setDay(day);
    await win((game = await remount()));
  }
  const code = await game.exportData();
  localStorage.clear();
  setDay(TODAY);
  return code;
}

describe('exportData and importData', () => {
  it('carry every game and language, finished or not', async () => {
    const all = [
      '',
      'lang="fr"',
      'game="ladder"',
      'game="ladder" target="cold"',
      'game="squares"',
      'edition="weekend"',
      'words="crane"',
    ];
    const states: unknown[] = [];
    for (const [index, attributes] of all.entries()) {
      const game = await remount(attributes);
      await (index % 2 ? finish(game) : begin(game));
      states.push([game.state, game.stats]);
    }
    const code = await (await remount()).exportData();
    localStorage.clear();
    await (await remount()).importData(code);
    for (const [index, attributes] of all.entries()) {
      const game = await remount(attributes);
      expect([game.state, game.stats], attributes).to.eql(states[index]);
    }
  });

  it('merge: twice doubles nothing, and today’s win carries the streak on', async () => {
    const code = await elsewhere(TODAY - 2, TODAY - 1);
    const game = await remount();
    await game.importData(code);
    await win(game);
    await game.importData(code.replace(/.{20}/g, '$& \r\n'));
    expect(game.stats).to.eql({
      played: 3,
      won: 3,
      streak: 3,
      bestStreak: 3,
      distribution: { 1: 3 },
    });
  });

  it('show a restored board at once, without a move or an end', async () => {
    const code = await elsewhere(TODAY);
    const game = await remount();
    const events = record();
    await game.importData(code);
    expect(game.state.status).to.equal('won');
    await until(() => has(game, 'button', 'Share'));
    expect(types(events).filter((type) => type !== 'fl-ready')).to.eql([]);
  });

  it('reject with the reason, and change nothing', async () => {
    const code = await elsewhere(TODAY - 1);
    const game = await remount();
    await begin(game);
    const before = stored();
    for (const [text, reason] of [
      ['Dear Sam', 'not a Five Letters backup'],
      [undefined, 'not a Five Letters backup'],
      [{ code }, 'not a Five Letters backup'],
      [code.slice(0, -9), 'damaged'],
      [code.slice(0, 30) + code.slice(34), 'damaged'],
      [code.replace('FIVE1', 'FIVE2'), 'newer version'],
      [code.padEnd(11_000_000), '10 MB'],
    ]) {
      expect(await reasonOf(game.importData(text))).to.contain(reason);
      expect(stored()).to.eql(before);
    }
    expect(await reasonOf((await mount('lang="fr"')).importData('Bonjour'))).to.contain(
      'Ce n’est pas une sauvegarde',
    );
  });

  it('work before the element is on a page, and while it shows an error', async () => {
    const code = await elsewhere(TODAY - 1);
    await document.createElement('five-letters').importData(code);
    expect(await (await remount('game="chess"')).exportData()).to.equal(code);
  });
});

describe('the backup panel', () => {
  it('copies a code, and saves the same as a file', async () => {
    const copied = clipboard();
    const saved: HTMLAnchorElement[] = [];
    replace(HTMLAnchorElement.prototype, 'click', function () {
      saved.push(this);
    });
    const game = await mount();
    await win(game);
    const panel = await backupPanel(game);
    await push(panel, 'Copy a code');
    await push(panel, 'Save a file');
    await until(() => copied.length + saved.length === 2);
    const code = await game.exportData();
    expect([
      copied[0],
      saved[0].download,
      (await (await fetch(saved[0].href)).text()).trim(),
    ]).to.eql([code, 'five-letters-2026-08-03.txt', code]);
  });

  it('restores a pasted code, and says what came of it', async () => {
    const code = await elsewhere(TODAY - 2, TODAY - 1);
    const game = await remount();
    const panel = await backupPanel(game);
    for (const [text, report] of [
      [code.slice(0, 40), /damaged/],
      [`Here it is:\n${code}\nSam`, /^Restored 2 games\.$/],
      [code, /already here/],
    ]) {
      await fill(one(panel, 'textbox'), text);
      await push(panel, 'Restore the code');
      await until(() => expect(message(panel)).to.match(report));
    }
    expect(game.stats.streak).to.equal(2);
  });

  it('restores a file', async () => {
    const chosen = new DataTransfer();
    chosen.items.add(new File(['\ufeff', await elsewhere(TODAY - 1), '\r\n'], 'backup.txt'));
    const panel = await backupPanel(await remount());
    Object.assign(panel.querySelector('input[type=file]')!, { files: chosen.files }).dispatchEvent(
      new Event('change'),
    );
    await until(() => expect(message(panel)).to.equal('Restored 1 game.'));
  });

  it('erases only after asking, and only its own history', async () => {
    localStorage.setItem('fiver', 'the page’s');
    const game = await mount();
    await flip(game, 'High contrast');
    await win(game);
    const panel = await backupPanel(game);
    await push(panel, 'Erase history');
    expect(textOf(one(panel, 'alert'))).to.contain('You can undo this');
    expect(names(panel, 'button')).to.eql(['Close', 'Cancel', 'Erase']);
    await push(panel, 'Cancel');
    expect([game.stats.played, has(panel, 'alert')]).to.eql([1, false]);

    await push(panel, 'Erase history');
    one(panel, 'button', 'Erase').focus();
    await push(panel, 'Erase');
    await until(() => expect(message(panel)).to.equal('Your history is erased.'));
    expect([Object.keys(localStorage).sort(), focus()]).to.eql([
      ['five.settings', 'fiver'],
      'group Backup',
    ]);
    await closePanel(game);
    expect([game.stats.played, rows(game).join('')]).to.eql([0, '']);
  });
});
