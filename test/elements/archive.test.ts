// The archive's calendar, and late play.
import { expect } from '@open-wc/testing';
import { answerOf, begin, finish, GAMES, misses, win } from './support/games.js';
import { choose, openPanel, play, push } from './support/input.js';
import { change, mount, remount, setDay, TODAY } from './support/page.js';
import { all, has, nameOf, names, one, parts, textOf } from './support/roles.js';

const archive = (game) => openPanel(game, 'Menu', /^Archives?$/);
const days = (panel) => names(one(panel, 'table'), 'button');

async function on(day, attributes = '') {
  setDay(day);
  return remount(attributes);
}

describe('the archive', () => {
  it('shows how each day went, up to today', async () => {
    await win(await on(212));
    const lost = await on(213);
    await play(lost, ...misses(answerOf(lost)));
    await begin(await on(214));
    await win(await on(217, 'day="215"'));
    const panel = await archive(await on(217));
    expect(days(panel)).to.eql([
      'Saturday 1 August 2026, finished, 1',
      'Sunday 2 August 2026, not solved',
      'Monday 3 August 2026, begun',
      'Tuesday 4 August 2026, finished, 1, played late',
      'Wednesday 5 August 2026, not played',
      'Thursday 6 August 2026, not played',
    ]);
    expect(
      all(panel, 'button')
        .filter(({ ariaCurrent }) => ariaCurrent === 'date')
        .map(nameOf),
    ).to.eql([days(panel)[5]]);
  });

  it('turns by month, between the first and this one', async () => {
    const panel = await archive(await mount());
    const month = () => [
      nameOf(one(panel, 'table')),
      one(panel, 'combobox').selectedOptions[0].text,
      days(panel).length,
    ];
    await push(panel, 'Next month');
    expect(month()).to.eql(['August 2026', 'August 2026', 3]);
    await choose(one(panel, 'combobox', 'Month'), 'February 2026');
    expect(month()).to.eql(['February 2026', 'February 2026', 28]);
    for (let turn = 0; turn < 2; turn++) await push(panel, 'Previous month');
    expect(month()).to.eql(['January 2026', 'January 2026', 31]);
    expect(one(panel, 'button', 'Previous month').ariaDisabled).to.equal('true');
  });

  it('puts each day under its weekday, in French too', async () => {
    const panel = await archive(await mount('lang="fr"'));
    const first = one(panel, 'button', 'samedi 1er août 2026, partie non jouée').closest('td');
    expect(textOf(one(panel, 'table').rows[0].cells[first.cellIndex])).to.equal('sam.');
  });

  for (const name of GAMES) {
    it(`opens a day of ${name}, whose late play is marked and mends no streak`, async () => {
      await finish(await on(TODAY - 2, `game="${name}"`));
      const game = await on(TODAY, `game="${name}"`);
      await finish(game);
      await push(await archive(game), /^Sunday 2 August/);
      await game.ready;
      expect([game.state.mode, game.state.day, has(game, 'dialog')]).to.eql([
        'archive',
        TODAY - 1,
        false,
      ]);
      await finish(game);
      expect(textOf(parts(game, 'header')[0])).to.contain('No. 213 · Late play');
      expect(game.stats).to.include({ streak: 1, bestStreak: 1 });
      await push(game, 'Today’s puzzle');
      await game.ready;
      expect(game.state).to.include({ mode: 'daily', day: TODAY, status: 'won' });
    });
  }

  it('shows a day that was played on time as it was, and not as late', async () => {
    await win(await on(100));
    const game = await on(TODAY, 'day="100"');
    expect(game.state).to.include({ mode: 'archive', status: 'won' });
    expect(textOf(game)).not.to.contain('Late play');
    expect(nameOf(one(await archive(game), 'table'))).to.equal('April 2026');
  });

  it('has only weekend days for the weekend edition', async () => {
    const game = await mount('edition="weekend"');
    expect(days(await archive(game)).map((day) => day.split(' ')[0])).to.eql([
      'Saturday',
      'Sunday',
    ]);
    await push(game, /^Saturday/);
    await game.ready;
    expect(game.state).to.include({ edition: 'weekend', day: 212, mode: 'archive' });
  });

  it('gives way when the page then asks for another day', async () => {
    const game = await mount();
    await push(await archive(game), /^Saturday/);
    await change(game, { day: '9' });
    expect(game.state.day).to.equal(9);
  });
});
