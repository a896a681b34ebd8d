// The open panel. The menu and the settings leave out whatever needs a file that is not there.
import type { Offer } from '../../engine/game.js';
import type { Settings } from '../../platform/settings.js';
import type { ActiveGame } from '../active-game.js';
import type { SessionState } from '../session-state.js';
import type { Button, Panel, PanelBody, Switch } from '../snapshot.js';
import { homeButton, panelButton, practiceButton } from './buttons.js';

function buttonOf(offer: Offer): Button {
  const { label } = offer;
  if ('choice' in offer) return { label, command: { type: 'choose', choice: offer.choice } };
  return { label, command: { type: 'open-panel', name: offer.panel, title: label } };
}

function menuOf({ puzzle: { game, today }, services: { strings, extras } }: ActiveGame): PanelBody {
  const entries = [panelButton(strings, 'help'), homeButton(strings), practiceButton(strings)];
  if (extras.present) {
    // A challenge belongs to no list, so it has no past days to show.
    if (!game.challenge) entries.push(panelButton(strings, 'archive'));
    entries.push(...(game.offers?.(today()) ?? []).map(buttonOf));
  }
  return { kind: 'menu', entries };
}

/** In mid-game the switch shows this game's mode, and is locked once that is not hard mode. */
function hardModeSwitch(active: ActiveGame, settings: Settings): Switch {
  const isUnderWay = active.play.save.moves.length > 0 && !active.isOver;
  if (!isUnderWay) return { name: 'hard', isOn: settings.hard };
  const isOn = active.isHard(settings.hard);
  return { name: 'hard', isOn, isLocked: !isOn };
}

function settingsOf(active: ActiveGame, { settings, page, strings }: SessionState): PanelBody {
  const switches: Switch[] = [];
  if (active.puzzle.game.hasHardMode) switches.push(hardModeSwitch(active, settings));
  switches.push({ name: 'contrast', isOn: settings.contrast });
  switches.push({ name: 'sentence', isOn: settings.sentence });
  if (page.tally) switches.push({ name: 'send', isOn: settings.send });
  const backup = { ...panelButton(strings, 'backup'), label: strings.backUp };
  return {
    kind: 'settings',
    switches,
    theme: settings.theme ?? 'auto',
    layout: settings.layout ?? strings.layout,
    entries: active.services.extras.present ? [backup] : [],
  };
}

export function panelOf(state: SessionState): Panel | undefined {
  const { panel, game } = state;
  if (!panel || !game) return undefined;
  const { id, name, title } = panel;
  if (name === 'menu') return { id, name, title, body: menuOf(game.active) };
  if (name === 'settings') return { id, name, title, body: settingsOf(game.active, state) };
  return { id, name, title, body: panel.body };
}
