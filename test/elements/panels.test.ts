// Opening and closing panels, and where that leaves the focus.
import { expect } from '@open-wc/testing';
import { win } from './support/games.js';
import { click, openPanel, press, push, strike, tabStops, use } from './support/input.js';
import { mount, nextTask, page, until, widgetsIn } from './support/page.js';
import { focus, has, names, one, textOf } from './support/roles.js';

const button = (game, name) => one(game, 'button', name);

describe('panels', () => {
  for (const name of ['Menu', 'Statistics', 'Settings']) {
    it(`${name} takes focus, hides the board, and gives focus back on Escape`, async () => {
      const game = await mount();
      await click(button(game, name));
      expect([
        names(game, 'dialog'),
        focus(),
        button(game, name).ariaExpanded,
        has(game, 'grid'),
      ]).to.eql([[name], `group ${name}`, 'true', false]);
      await press('Escape');
      expect([
        names(game, 'dialog'),
        focus(),
        button(game, name).ariaExpanded,
        has(game, 'grid'),
      ]).to.eql([[], `button ${name}`, 'false', true]);
    });
  }

  it('a long one has an arrow at its lower edge, until its end is in view', async () => {
    const game = await mount('style="height: 320px"');
    await openPanel(game, 'Settings');
    const root = game.shadowRoot;
    const sheet = root.querySelector('.sheet');
    // The arrow lets the pointer through, which would hide it from `elementFromPoint`.
    const solidArrow = new CSSStyleSheet();
    solidArrow.replaceSync('.sheet::after { pointer-events: auto }');
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, solidArrow];
    const atLowerEdge = () => {
      const { left, bottom, width } = sheet.getBoundingClientRect();
      return root.elementFromPoint(left + width / 2, bottom - 9);
    };

    expect(getComputedStyle(sheet, '::after').content).to.contain('▾');
    expect(atLowerEdge() === sheet).to.equal(true);
    sheet.scrollTo(0, sheet.scrollHeight);
    expect(atLowerEdge().className).to.equal('end');
  });

  it('one opens at a time, and its own button closes it', async () => {
    const game = await mount();
    await openPanel(game, 'Menu', 'Statistics');
    expect(names(game, 'dialog')).to.eql(['Statistics']);
    await push(game, 'Statistics');
    expect(names(game, 'dialog')).to.eql([]);
  });

  it('one opened from another gives focus back to the first button', async () => {
    const game = await mount();
    await openPanel(game, 'Menu', 'Archive');
    expect(focus()).to.equal('group Archive');
    await use(game, 'Close');
    expect(focus()).to.equal('button Menu');
  });

  it('the review gives focus back to its button', async () => {
    const game = await mount();
    await win(game);
    await use(game, 'Review');
    await strike('Escape');
    expect(focus()).to.equal('button Review');
  });

  it('takes the focus that the page gives to the widget', async () => {
    const wrapper = await page('<five-letters></five-letters><input>');
    const [game] = widgetsIn(wrapper);
    await openPanel(game, 'Statistics');
    wrapper.querySelector('input')!.focus();
    game.focus();
    expect(focus()).to.equal('group Statistics');
  });

  it('the statistics count a game that was won while the widget was out of the page', async () => {
    const wrapper = await page(
      '<five-letters></five-letters><five-letters day="3"></five-letters>',
    );
    const [game, other] = widgetsIn(wrapper);
    expect(textOf(await openPanel(game, 'Statistics'))).to.match(/Played ?0/);
    game.remove();
    await win(other);
    wrapper.append(game);
    await until(() => expect(textOf(one(game, 'dialog'))).to.match(/Played ?1/));
  });

  it('Tab leads on to the page, past the covered board', async () => {
    const [game] = widgetsIn(await page('<five-letters></five-letters><input aria-label="After">'));
    await openPanel(game, 'Statistics');
    expect(await tabStops(1)).to.eql(['textbox After']);
  });

  it('focus stays in the game when the menu opens another puzzle', async () => {
    const game = await mount('keys="focus"');
    await use(game, 'Menu');
    await use(game, 'Theme: food');
    await game.ready;
    await nextTask();
    await strike('a');
    expect(game.state).to.include({ edition: 'food', draft: 'a' });
  });

  it('Escape closes a panel before the page’s own dialog', async () => {
    const dialog = (
      await page('<dialog style="width: 400px"><five-letters></five-letters></dialog>')
    ).querySelector('dialog')!;
    dialog.showModal();
    const game = dialog.firstElementChild;
    await click(button(game, 'Menu'));
    await press('Escape');
    expect([has(game, 'dialog'), dialog.open]).to.eql([false, true]);
    await press('Escape');
    await until(() => !dialog.open);
  });
});
