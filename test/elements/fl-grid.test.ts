// <fl-grid> alone: plain data in, presses out.
import { expect, fixture, html } from '@open-wc/testing';
import { cellsOf } from '../../src/engine/view.js';
import { activate, strike } from './support/input.js';
import './support/page.js';
import { all, focus, has, markOf, names, parts, rows, textOf, tiles } from './support/roles.js';

const GRID = {
  rows: [{ cells: cellsOf('cat', 3, ['green', 'yellow', 'grey']) }, { cells: cellsOf('do', 3) }],
  legend: { green: 'yes', yellow: 'near', grey: 'no' },
};

async function grid(more = {}, still = false) {
  const element: any = await fixture(
    html`<fl-grid style="height: 200px" ?still=${still} .grid=${{ ...GRID, ...more }}></fl-grid>`,
  );
  const presses: unknown[] = [];
  element.addEventListener('fl-cell', ({ detail }) => presses.push(detail));
  return { element, presses };
}

const stops = (element) =>
  parts(element, 'tile').flatMap((tile, index) => (tile.tabIndex === 0 ? [index] : []));

describe('fl-grid', () => {
  it('is empty without data', async () => {
    const element = await fixture('<fl-grid></fl-grid>');
    expect([has(element, 'grid'), tiles(element).length]).to.eql([true, 0]);
  });

  it('draws `rows` with no other data or styles, in the page’s colours and capitals', async () => {
    const given = [[{ letter: 'i', mark: 'green' }, { letter: 'ß' }, {}]];
    const element = await fixture(
      html`<fl-grid lang="tr" style="--fl-green: red" .rows=${given}></fl-grid>`,
    );
    expect(names(element, 'gridcell')).to.eql(['İ, right place', 'ẞ', 'empty']);
    const [first] = tiles(element);
    expect(getComputedStyle(first).backgroundColor).to.equal('rgb(255, 0, 0)');
    expect(element.getBoundingClientRect().height).to.be.above(first.offsetHeight).and.above(50);
  });

  it('draws letters and marks, named by the legend', async () => {
    const { element } = await grid();
    expect(rows(element)).to.eql(['CAT', 'DO']);
    expect(tiles(element).map(markOf)).to.eql(['green', 'yellow', 'grey', '', '', '']);
    expect(names(element, 'gridcell')).to.eql(['C, yes', 'A, near', 'T, no', 'D', 'O', 'empty']);
    expect(tiles(element).map(({ translate }) => translate ?? false)).not.to.contain(true);
  });

  it('draws labels and margins', async () => {
    const margin = { figure: '3', word: 'cat', spoken: 'cat, three' };
    const { element } = await grid({
      rows: [{ ...GRID.rows[0], before: '1', after: margin }],
      below: [margin],
    });
    expect(names(element, 'rowheader')).to.eql(['1']);
    expect(all(element, 'gridcell', 'cat, three').map(textOf)).to.eql(['CAT 3', 'CAT 3']);
  });

  it('reports a cell’s number only when it is pressable', async () => {
    for (const pressable of [true, false]) {
      const { element, presses } = await grid({ pressable });
      for (const cell of [0, 4]) await activate(tiles(element)[cell]);
      await activate(all(element, 'row')[0]);
      expect(presses).to.eql(pressable ? [0, 4] : []);
    }
  });

  it('has one tab stop, which arrows move and edges stop', async () => {
    const { element } = await grid();
    tiles(element)[0].focus();
    for (const [name, cell] of [
      ['ArrowLeft', 0],
      ['ArrowUp', 0],
      ['End', 2],
      ['ArrowRight', 2],
      ['ArrowDown', 5],
      ['ArrowDown', 5],
      ['ArrowLeft', 4],
      ['Home', 3],
    ] as const) {
      expect(await strike(name), name).to.be.false;
      expect([stops(element), focus()], name).to.eql([
        [cell],
        `gridcell ${names(element, 'gridcell')[cell]}`,
      ]);
    }
  });

  it('keeps a tab stop when it shrinks', async () => {
    const { element } = await grid();
    tiles(element)[5].focus();
    await Object.assign(element, { grid: { ...GRID, rows: GRID.rows.slice(0, 1) } }).updateComplete;
    expect(stops(element)).to.have.length(1);
  });

  it('is a plain table when still', async () => {
    const { element } = await grid({}, true);
    expect([has(element, 'grid'), all(element, 'cell').length, stops(element)]).to.eql([
      false,
      6,
      [],
    ]);
  });
});
