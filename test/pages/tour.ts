// Walks a game through its states and panels, in either language, stopping at each.
import en from '../../src/locales/en.js';
import fr from '../../src/locales/fr.js';
import { entering } from './moves.js';
import type { Player } from './player.js';

type Stop = (name: string) => Promise<unknown>;

const clickOn = (player: Player, name: RegExp) =>
  player.element.getByRole('button', { name }).click();

/** Changes attributes; `null` removes one. */
export async function change(player: Player, attributes: Record<string, string | null>) {
  await player.element.evaluate((game, attributes) => {
    for (const [name, value] of Object.entries(attributes))
      value === null ? game.removeAttribute(name) : game.setAttribute(name, value);
  }, attributes);
  await player.ready();
}

/** The states of a board, and the panels that differ from game to game. */
async function tourGame(player: Player, stop: Stop) {
  const { game, lang } = await player.state();
  const strings = lang === 'fr' ? fr : en;
  // The answer that `debug` shows takes up room, so it is on only while the player needs it.
  async function stopAt(name: string) {
    await change(player, { debug: null });
    await stop(name);
    await change(player, { debug: '' });
  }

  await stopAt('fresh');
  await player.move(game === 'squares' ? 11 : 1);
  await player.press(...(game === 'squares' ? ['draw', 0] : entering('zq')));
  await player.says(/./);
  await stopAt('refused');
  if (game !== 'squares') await player.press('backspace', 'backspace');
  await player.win();
  if (game === 'guess') await player.button(strings.panels.review).waitFor();
  if (game === 'squares') await player.result.getByRole('table').waitFor();
  await stopAt('won');

  await player.open(strings.panels.statistics);
  await stop('statistics');
  await player.open(strings.panels.menu, strings.panels.help);
  await stop('help');
  await player.open(strings.panels.menu, strings.panels.archive);
  await player.panel.getByRole('table').waitFor();
  await stop('archive');
  if (game === 'squares') return player.close();

  await player.open(strings.panels.menu, strings.practice);
  await player.lose();
  await stopAt('lost');
}

/** The other panels, and what shows in place of a board. It starts from a finished guessing game. */
async function tourRest(player: Player, stop: Stop) {
  const strings = (await player.state()).lang === 'fr' ? fr : en;
  const field = player.panel.getByRole('textbox').first();
  await player.open(strings.panels.review);
  await player.panel.getByRole('table').first().waitFor();
  await stop('review');
  await player.open(strings.panels.settings);
  await stop('settings');
  await player.open(strings.backUp);
  await clickOn(player, /^(Erase history|Effacer l’historique)$/);
  await stop('backup');
  await player.open(strings.panels.menu);
  await stop('menu');
  await clickOn(player, /^(Challenge|Défier)/);
  await field.fill('table');
  await field.press('Enter');
  await player.button(strings.share).waitFor();
  await stop('challenge');

  await player.element.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error());
    document.execCommand = () => false;
  });
  await clickOn(player, /^(Copy|Copier)$/);
  await player.shows(strings.copyByHand);
  await stop('copy');

  await change(player, {
    debug: null,
    words: 'lobster',
    name: 'The harbour master’s weekly word',
    'share-url': 'nowhere',
  });
  await player.press(...entering('stables'));
  await player.says(/share-url/);
  await stop('notice');
  await change(player, { words: null, 'share-url': null, day: '2030-01-01' });
  await player.until({ status: 'upcoming' });
  await stop('upcoming');
  await change(player, { day: 'soon' });
  await player.until({ status: 'error' });
  await stop('error');
  await change(player, { day: null, game: 'ladder', assets: 'none' });
  await player.says(/could not be loaded|pas pu être chargée/);
  await stop('not loaded');
}

export async function tour(player: Player, stop: Stop) {
  const { game } = await player.state();
  await tourGame(player, stop);
  if (game === 'guess') await tourRest(player, stop);
}
