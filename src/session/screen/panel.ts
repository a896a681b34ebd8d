// The open panel. The menu and the settings leave out whatever needs a file that is not there.
import type { Offer } from '../../engine/game.js';
import type { Locale } from '../../languages/en.js';
import { LOAD_FAILURE } from '../../languages/languages.js';
import type { Settings } from '../../platform/settings.js';
import type { ActiveGame } from '../active-game.js';
import type { OpenGame, SessionState } from '../session-state.js';
import type { Button, Panel, PanelBody, Switch } from '../snapshot.js';
import { homeButton, panelButton, practiceButton } from './buttons.js';
import { isStandIn } from './writer.js';

function buttonOf(offer: Offer): Button {
  const { label } = offer;
  if ('choice' in offer) return { label, command: { type: 'choose', choice: offer.choice } };
  return { label, command: { type: 'open-panel', name: offer.panel, title: label } };
}

/** Why the entries that need other files are absent, while it is not known whether those exist. */
function whyMissing({ active, background }: OpenGame): string | undefined {
  const { extras, strings } = active.services;
  if (extras.present !== undefined) return undefined;
  return background.hasFailedToLoad ? LOAD_FAILURE[active.puzzle.lang].message : strings.loading;
}

function menuOf(open: OpenGame, state: SessionState): PanelBody {
  const { page, strings } = state;
  const { puzzle, services, isOver } = open.active;
  const { game, today, upcoming } = puzzle;
  const entries = [panelButton(strings, 'help'), homeButton(strings), practiceButton(strings)];
  if (services.extras.present) {
    // Neither a challenge nor a stand-in for practice belongs to the list, which has the past days.
    const isStandInPractice = puzzle.mode === 'practice' && isStandIn(open, state);
    if (!game.challenge && !isStandInPractice) entries.push(panelButton(strings, 'archive'));
    const isAllowed = (offer: Offer): boolean =>
      'choice' in offer ? !isStandInPractice : !page.hasNoChallenges;
    const allowed = game.offers?.(today()).filter(isAllowed) ?? [];
    entries.push(...allowed.map(buttonOf));
  }
  if (game.giveUp && !upcoming && !isOver) entries.push(panelButton(strings, 'giveUp'));
  return { kind: 'menu', entries, missing: whyMissing(open) };
}

const giveUpQuestion = ({ giveUp }: Locale): PanelBody => ({
  kind: 'question',
  text: giveUp.question,
  buttons: [
    { label: giveUp.no, command: { type: 'close-panel' }, isMain: true },
    { label: giveUp.yes, command: { type: 'give-up' }, confirms: true },
  ],
});

/** In mid-game the switch shows this game's mode, and is locked once that is not hard mode. */
function hardModeSwitch(active: ActiveGame, settings: Settings): Switch {
  const isUnderWay = active.play.save.moves.length > 0 && !active.isOver;
  if (!isUnderWay) return { name: 'hard', isOn: settings.hard };
  const isOn = active.isHard(settings.hard);
  return { name: 'hard', isOn, isLocked: !isOn };
}

function settingsPanelOf(game: OpenGame, { settings, page, strings }: SessionState): PanelBody {
  const { active } = game;
  const switches: Switch[] = [];
  if (active.puzzle.game.hasHardMode) switches.push(hardModeSwitch(active, settings));
  switches.push({ name: 'contrast', isOn: settings.contrast });
  switches.push({ name: 'sentence', isOn: settings.sentence });
  switches.push({ name: 'enterRight', isOn: settings.enterRight });
  const hasBlank = !active.puzzle.upcoming && active.view.keys.hasBlank;
  if (hasBlank) switches.push({ name: 'blankKey', isOn: settings.blankKey });
  if (page.tally) switches.push({ name: 'send', isOn: settings.send });
  const backup = { ...panelButton(strings, 'backup'), label: strings.backUp };
  return {
    kind: 'settings',
    switches,
    theme: settings.theme ?? 'auto',
    layout: settings.layout ?? strings.layout,
    entries: active.services.extras.present ? [backup] : [],
    missing: whyMissing(game),
  };
}

export function panelOf(state: SessionState): Panel | undefined {
  const { panel, game } = state;
  if (!panel || !game) return undefined;
  const { id, name, title } = panel;
  if (name === 'menu') return { id, name, title, body: menuOf(game, state) };
  if (name === 'settings') return { id, name, title, body: settingsPanelOf(game, state) };
  if (name === 'giveUp') return { id, name, title, body: giveUpQuestion(state.strings) };
  return { id, name, title, body: panel.body };
}
