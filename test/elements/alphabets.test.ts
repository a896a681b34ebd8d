// Drawing and typing a writer's words in any alphabet.
import { expect } from '@open-wc/testing';
import { strike } from './support/input.js';
import { mount, page, replace, until, widgetsIn } from './support/page.js';
import { names, one, parts, rows, textOf, tiles } from './support/roles.js';

const langOf = (element) => element.closest('[lang]')?.lang ?? langOf(element.getRootNode().host);

/** Each key is its name, then its code, then any modifier. */
async function strikeAll(keys: string) {
  for (const each of keys.split(' ')) {
    const [name, code, modifier] = each.split('+');
    await strike(name, { code, [modifier]: true });
  }
}

describe('physical keys', () => {
  for (const [what, lang, word, keys, draft, shown] of [
    ['ñ is a letter and á is not', 'es', 'mañana', 'ñ Á n', 'ñan', 'ÑAN'],
    ['a dead key, joined or not', 'es', 'mañana', 'Dead ñ Dead n Dead a n', 'ññan', 'ÑÑAN'],
    ['a dead key among several', 'sk', 'mäso', 'Dead+KeyU a Dead+KeyE a Dead a', 'äáa', 'ÄÁA'],
    ['ß is one tile', 'de', 'größe', 'ß ẞ Ö', 'ßßö', 'ẞẞÖ'],
    ['the two kinds of i', 'tr', 'ışık', 'I İ i ı', 'ıiiı', 'IİİI'],
    ['accents and the final sigma', 'el', 'κόσμος', 'ά ς ;+KeyQ', 'ασ', 'ΑΣ'],
    ['other scripts type nothing', 'ru', 'книга', 'К+KeyR ё r+KeyR і+KeyS', 'ке', 'КЕ'],
    ['a Mac’s Option', 'pl', 'łódka', 'ł+KeyL+altKey d+KeyD+altKey', 'ł', 'Ł'],
  ]) {
    it(`${lang}: ${what}`, async () => {
      replace(navigator, 'platform', 'MacIntel');
      const game = await mount(`word-lang="${lang}" word="${word}"`);
      await strikeAll(keys);
      expect([game.state.draft, rows(game)[0]]).to.eql([draft, shown]);
    });
  }
});

describe('a phone of 320 pixels', () => {
  const PHONE = 'style="width: 320px; height: 568px"';

  for (const [lang, word] of Object.entries({ ru: 'да', de: 'ja', cs: 'ano', vi: 'ba' })) {
    it(`holds every key of ${lang}`, async () => {
      const game = await mount(`${PHONE} word-lang="${lang}" word="${word}"`);
      const frame = game.getBoundingClientRect();
      for (const box of parts(game, 'key').map((key) => key.getBoundingClientRect())) {
        expect(Math.min(box.width, box.height)).to.be.at.least(24);
        expect(box.left >= frame.left && box.right <= frame.right && box.bottom <= frame.bottom).to
          .be.true;
      }
    });
  }

  it('shows a phrase of 15 letters with its gaps, in letters of 13 pixels', async () => {
    const game = await mount(`${PHONE} word="jack-o’-lantern fun"`);
    const [first] = tiles(game);
    expect(tiles(game)).to.have.length(90);
    expect(textOf(first.parentElement).replaceAll(' ', '')).to.equal('-’-');
    expect(parseFloat(getComputedStyle(first).fontSize)).to.be.at.least(13);
    expect(tiles(game)[14].getBoundingClientRect().right).to.be.at.most(320);
    const labels = names(game, 'gridcell');
    expect([labels[4], labels[12]]).to.eql(['empty, after a hyphen', 'empty, after a space']);
  });
});

describe('languages, for screen readers', () => {
  it('are the words’ on letters, the page’s on a writer’s text, and ours on our own', async () => {
    const markup =
      '<p lang="pl"><five-letters word-lang="de" word="ja" clue="tak"></five-letters></p>';
    const [game] = widgetsIn(await page(markup));
    await strikeAll('j');
    const clue = parts(game, 'clue')[0].lastElementChild;
    const marked = [tiles(game)[0], one(game, 'button', 'Ö'), clue, one(game, 'button', 'Enter')];
    expect(marked.map(langOf)).to.eql(['de', 'de', 'pl', 'en']);
    await strikeAll('a Enter');
    const result = await until(() => one(game, 'group', 'Result'));
    expect([result.querySelector('.definition b'), result].map(langOf)).to.eql(['de', 'en']);
  });
});
