// Walks a game through its states and panels, in either language, stopping at each.
import en from '../../src/generated/sentences/en/first.js';
import fr from '../../src/generated/sentences/fr/first.js';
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
  if (game === 'guess') await player.button(strings.guess.review).waitFor();
  if (game === 'squares') await player.result.getByRole('table').waitFor();
  await stopAt('won');

  await player.open(strings.panels.statistics);
  await stop('statistics');
  await player.open(strings.panels.menu, strings.panels.help);
  await stop('help');
  await player.open(strings.panels.menu, strings.panels.archive);
  await player.panel.getByRole('table').waitFor();
  await stop('archive');
  if (game === 'squares') {
    await player.close();
    await player.open(strings.again);
    await stopAt('replay');
    await clickOn(player, /^(Earlier grids|Mes grilles)$/);
    await stop('earlier grids');
    return player.close();
  }

  await player.open(strings.panels.menu, strings.practice);
  if (game === 'guess') {
    await player.open(strings.panels.menu, strings.guess.giveUp.label);
    await stop('give up');
    await player.open(strings.guess.giveUp.no);
  }
  await player.lose();
  await stopAt('lost');
}

/** The other panels. It starts from a finished guessing game. */
async function tourPanels(player: Player, stop: Stop) {
  const strings = (await player.state()).lang === 'fr' ? fr : en;
  const field = player.panel.getByRole('textbox').first();
  await player.open(strings.guess.review);
  await player.panel.getByRole('table').first().waitFor();
  await stop('review');
  await player.open(strings.panels.settings);
  await stop('settings');
  await player.open(strings.backUp);
  await field.waitFor();
  await stop('backup');
  await clickOn(player, /^(Erase history|Effacer l’historique)$/);
  await stop('erase');
  await player.open(strings.panels.menu);
  await stop('menu');
  await clickOn(player, /^(Challenge|Défier)/);
  await field.fill('qwxzy');
  await field.press('Enter');
  await player.panel.getByRole('alert').waitFor();
  await stop('challenge warning');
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
}

/** Its second issue, a ten-letter word, is the current one on the day of a visit. */
const WRITERS_LIST = {
  words: [
    'word,clue,definition,message,link',
    'cod,A fish',
    'lighthouse,It stands on the rocks and winks at every ship that passes in the night,' +
      'A tower with a lamp,Show this at the counter for a free coffee,' +
      'https://the-harbour-masters-own-shop.example/offer',
    'net,It has more holes than string',
  ].join('\n'),
  schedule: 'weekly',
  from: '2026-07-27',
  clues: 'asked',
  name: 'The harbour master’s weekly word',
  'home-url': 'https://harbour-master.example/',
};

/** What a writer's list adds, with the keyboard at its fullest. */
async function tourWriter(player: Player, stop: Stop) {
  const strings = (await player.state()).lang === 'fr' ? fr : en;
  await change(player, { ...WRITERS_LIST, debug: null });
  await player.open(strings.panels.settings);
  const blankKey = player.panel.getByRole('switch', { name: strings.settings.blankKey[0] });
  await blankKey.click();
  await player.close();
  await stop('clue on request');
  await player.open(strings.showClue);
  await player.press(...entering('lighthorse'), ...'light');
  await stop('ten letters');
  await player.press(...entering('house'));
  await player.shows('free coffee');
  await stop('reward');
  await player.open(strings.panels.menu, strings.panels.archive);
  await player.panel.getByRole('list').waitFor();
  await stop('issues');
  await player.open(strings.panels.settings);
  await blankKey.click();

  await change(player, { schedule: 'sequence', words: 'cod net', clues: null });
  await player.press(...entering('cod'));
  await player.open(strings.nextWord);
  await player.until({ issue: 2 });
  await player.press(...entering('net'));
  await player.result.getByRole('heading').waitFor();
  await stop('summary');
  const unset = Object.keys(WRITERS_LIST).map((name) => [name, null]);
  await change(player, Object.fromEntries(unset));
}

/** What shows beside or in place of a board when something is amiss. */
async function tourFaults(player: Player, stop: Stop) {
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
  if (game !== 'guess') return;
  await tourPanels(player, stop);
  await tourWriter(player, stop);
  await tourFaults(player, stop);
}
