// <fl-stats> alone: figures and bars from plain data.
import { expect, fixture, html } from '@open-wc/testing';
import en from '../../src/generated/sentences/en/first.js';
import fr from '../../src/generated/sentences/fr/first.js';
import './support/page.js';
import { all, names, textOf } from './support/roles.js';

const FIGURES = [
  { label: 'Plays', value: 1234 },
  { label: 'Won', value: 2 / 3, percent: true },
  { label: 'Mean', value: 3.456 },
];

const chart = (bars) => fixture(html`<fl-stats style="width: 300px" .bars=${bars}></fl-stats>`);
const lengths = (element) =>
  all(element, 'img').map((bar) => bar.querySelector('rect')!.width.baseVal.valueInSpecifiedUnits);

describe('fl-stats', () => {
  it('is empty without data', async () => {
    expect(textOf(await fixture('<fl-stats></fl-stats>'))).to.equal('');
  });

  for (const [lang, text] of Object.entries({
    en: 'Plays 1,234 Won 67% Mean 3.5',
    fr: 'Plays 1 234 Won 67 % Mean 3,5',
  })) {
    it(`writes figures as ${lang} does`, async () => {
      expect(
        textOf(
          await fixture(
            html`<fl-stats .strings=${{ en, fr }[lang]} .figures=${FIGURES}></fl-stats>`,
          ),
        ),
      ).to.equal(text);
    });
  }

  it('draws `stats` as the widget gives them', async () => {
    const stats = { played: 4, won: 3, streak: 1, bestStreak: 2, distribution: { 3: 2, 5: 1 } };
    const element = await fixture(html`<fl-stats .stats=${stats}></fl-stats>`);
    expect(textOf(element)).to.include('Played 4 Won 75% Current streak 1 Best streak 2');
    expect(names(element, 'img')).to.eql(['3: 2', '5: 1']);
  });

  it('draws bars in proportion, and names each', async () => {
    const element = await chart([
      { label: '1', count: 0 },
      { label: '2', count: 2, own: true },
      { label: 'X', spoken: 'lost', count: 8 },
    ]);
    expect(lengths(element)).to.eql([0, 25, 100]);
    expect(names(element, 'img')).to.eql(['1: 0', '2: 2, your result', 'lost: 8']);
  });

  it('draws a chart of nothing but zeros', async () => {
    expect(lengths(await chart([{ label: '1', count: 0 }]))).to.eql([0]);
  });

  it('follows new data, which stays text', async () => {
    const element: any = await chart([{ label: '1', count: 1 }]);
    await Object.assign(element, { bars: [{ label: '<b>', count: 5 }] }).updateComplete;
    expect(textOf(element)).to.equal('<b> 5');
  });
});
