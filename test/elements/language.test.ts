// Which language a widget speaks, and that it speaks only that one.
import { expect } from '@open-wc/testing';
import { writeChallenge } from '../../src/games/guess/challenge/code.js';
import { finish, GAMES } from './support/games.js';
import { openPanel, pick, play, push } from './support/input.js';
import { afterTest, mount, page, until, widgetsIn } from './support/page.js';
import { has, message, nameOf, names, one, parts, textOf, under } from './support/roles.js';

/** Every sentence and accessible name. */
const wording = (root) =>
  [textOf(root), ...under(root).map((element) => element.getAttribute('aria-label'))].join(' ');

const ENGLISH =
  /\b(the|your|word|and|with|play|played|row|empty|close|today|share|undefined|null|NaN)\b/;

describe('language', () => {
  for (const [tag, lang] of Object.entries({
    fr: 'fr',
    'fr-CA': 'fr',
    FR: 'fr',
    frr: 'en',
    de: 'en',
    '': 'en',
  })) {
    it(`"${tag}" on an ancestor gives ${lang}`, async () => {
      const [game] = widgetsIn(
        await page(`<main lang="fr"><div lang="${tag}"><five-letters></five-letters></div></main>`),
      );
      expect([game.state.lang, one(game, 'group', 'Five Letters').lang]).to.eql([lang, lang]);
    });
  }

  it('follows the page’s, through a shadow root and when it changes', async () => {
    const root = (await page('')).attachShadow({ mode: 'open' });
    root.innerHTML = '<five-letters></five-letters>';
    const game: any = root.firstElementChild;
    await game.ready;
    afterTest(() => document.documentElement.removeAttribute('lang'));
    document.documentElement.lang = 'fr';
    await until(() => has(game, 'button', 'Réglages'));
    game.lang = 'en';
    await until(() => has(game, 'button', 'Settings'));
  });

  it('English and French share a page, each with its own game and keyboard', async () => {
    const [english, french] = [await mount(), await mount('lang="fr"')];
    await play(french, 'avons');
    await play(english, 'avons');
    expect([french.state.moves, english.state.moves, message(english)]).to.eql([
      ['avons'],
      [],
      'Not in word list',
    ]);
    expect(
      [english, french].map((game) => parts(game, 'key').slice(0, 6).map(textOf).join('')),
    ).to.eql(['QWERTY', 'AZERTY']);
  });

  it('French has its own dates and refusals', async () => {
    const game = await mount('lang="fr" day="2026-08-01"');
    await play(game, 'world');
    expect(textOf(parts(game, 'header')[0]))
      .to.contain('Nº 212')
      .and.to.contain('samedi 1er août');
    expect(message(game)).to.equal('Mot absent de la liste');
  });

  it('a French loss gives the word with its accents', async () => {
    const game = await mount('lang="fr" words="École"');
    await play(game, 'avons', 'table', 'image', 'porte', 'temps', 'monde');
    expect(textOf(game)).to.contain('Il fallait trouver ÉCOLE.');
  });

  for (const name of GAMES) {
    it(`no English is left in a French game of ${name}`, async () => {
      const game = await mount(`lang="fr" game="${name}"`);
      expect(wording(game)).not.to.match(ENGLISH);
      await finish(game);
      const paths = [
        ['Statistiques'],
        ['Menu', 'Comment jouer'],
        ['Menu', 'Archives'],
        ['Réglages'],
        [/^Sauvegarder/],
      ];
      expect(wording(game)).not.to.match(ENGLISH);
      if (name === 'guess') paths.unshift(['Analyse'], ['Menu', 'Défier un ami']);
      for (const path of paths)
        expect(wording(await openPanel(game, ...path)).toLowerCase(), `${path}`).not.to.match(
          ENGLISH,
        );
    });
  }

  it('a French challenge on an English page is French, and what follows it is English', async () => {
    const game = await mount(`challenge="${writeChallenge('fr', 'avons')}"`);
    expect(game.state.lang).to.equal('fr');
    await pick(game, 'Partie du jour');
    expect(game.state).to.include({ lang: 'en', mode: 'daily' });
    expect(nameOf(one(await openPanel(game, 'Menu', 'Archive'), 'combobox'))).to.equal('Month');
  });

  describe('when the French file is absent', () => {
    async function inEnglish(attributes = '') {
      const game = await mount(`lang="fr" assets="none" ${attributes}`);
      expect(game.state.status).to.equal('error');
      expect(names(game, 'button')).to.contain('Play in English');
      await push(game, 'Play in English');
      await game.ready;
      return game;
    }

    it('English is offered, and stays through the menu', async () => {
      const game = await inEnglish();
      await pick(game, 'Practice');
      await pick(game, 'Today’s puzzle');
      expect(game.state).to.include({ lang: 'en', status: 'playing', mode: 'daily' });
    });

    it('English keeps the page’s day', async () => {
      expect((await inEnglish('day="9"')).state).to.include({ lang: 'en', day: 9 });
    });
  });
});
