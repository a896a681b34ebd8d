// The menu and the settings, which leave out whatever needs a file that is not there.
import type { OptionalRule } from '../../engine/game.js';
import { LAYOUTS, type Layout } from '../../languages/layouts.js';
import { isAToZ, keyboardRows } from '../../languages/letters.js';
import type { Strings } from '../../languages/strings.js';
import { failureStrings } from '../services.js';
import type { Button, Panel, PanelBody, Switch } from '../snapshot.js';
import type { PlayingState } from '../state.js';
import { homeButton, isAwayFromHome, offeredButtons, practiceButtons } from '../screen/buttons.js';
import { isStandIn } from '../screen/writer.js';

const panelButton = (strings: Strings, name: keyof Strings['panels']): Button => ({
  label: strings.panels[name],
  command: { type: 'open-panel', name, title: strings.panels[name] },
});

/** Why the entries that need other files are absent, while it is not known whether those exist. */
function whyMissing({
  active,
  hasFailedToLoad,
  options,
  strings,
}: PlayingState): string | undefined {
  if (active.services.extras.present !== undefined) return undefined;
  return hasFailedToLoad ? failureStrings(options).message : strings.loading;
}

/** Only a list, ours or a writer's, has past puzzles. A stand-in for practice is no part of one. */
function hasArchive(state: PlayingState): boolean {
  const { puzzle, services } = state.active;
  const isStandInPractice = puzzle.mode === 'practice' && isStandIn(state);
  const hasList = puzzle.writer ? !!puzzle.writer.list : puzzle.mode !== 'challenge';
  return !!services.extras.present && hasList && !isStandInPractice;
}

function menuOf(state: PlayingState): PanelBody {
  const { strings, options } = state;
  const entries = [panelButton(strings, 'help')];
  if (!options.word || isAwayFromHome(state)) entries.push(homeButton(state));
  entries.push(...practiceButtons(state));
  if (hasArchive(state)) entries.push(panelButton(strings, 'archive'));
  entries.push(...offeredButtons(state, 'menu'));
  return { kind: 'menu', entries, missing: whyMissing(state) };
}

/** In mid-game a rule can be taken on for as long as the moves have obeyed it. */
function ruleSwitch(
  { name, label, hint, isObeyed }: OptionalRule,
  { active, settings }: PlayingState,
): Switch {
  const { isOver, play } = active;
  if (isOver || !play.save.moves.length)
    return { name, label, hint, isOn: settings.switchedOn.includes(name) };
  const isOn = active.rulesInForce(settings).includes(name);
  return { name, label, hint, isOn, isLocked: !isObeyed(play.board) };
}

/** The keyboard's layout, where the player may choose one. */
function layoutOf({ active, settings }: PlayingState): Layout | undefined {
  const { alphabet } = active.puzzle;
  if (!isAToZ(alphabet)) return undefined;
  const rows = keyboardRows(alphabet, settings.layout).join();
  return (Object.keys(LAYOUTS) as Layout[]).find((name) => LAYOUTS[name].join() === rows);
}

function settingsPanelOf(state: PlayingState): PanelBody {
  const { active, settings, page, strings } = state;
  const names: (keyof Strings['settings'])[] = ['contrast', 'sentence', 'enterRight'];
  if (!active.puzzle.upcoming && active.view.keys.hasBlank) names.push('blankKey');
  if (page.tally) names.push('send');
  const common = names.map((name): Switch => {
    const [label, hint] = strings.settings[name];
    return { name, label, hint, isOn: settings[name] };
  });
  const backup = { ...panelButton(strings, 'backup'), label: strings.backUp };
  return {
    kind: 'settings',
    switches: [
      ...active.puzzle.game.optionalRules.map((rule) => ruleSwitch(rule, state)),
      ...common,
    ],
    theme: settings.theme ?? 'auto',
    layout: layoutOf(state),
    entries: active.services.extras.present ? [backup] : [],
    missing: whyMissing(state),
  };
}

/** These two follow the state, so each snapshot works them out. */
export function withMenus(panel: Panel, state: PlayingState): Panel {
  if (panel.name === 'menu') return { ...panel, body: menuOf(state) };
  if (panel.name === 'settings') return { ...panel, body: settingsPanelOf(state) };
  return panel;
}
