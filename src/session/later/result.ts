// What takes the keyboard's place when a game is over.
import type { Button, Countdown, Result } from '../snapshot.js';
import type { PlayingState } from '../state.js';
import {
  homeButton,
  isAwayFromHome,
  offeredButtons,
  practiceButtons,
  unfinishedButtons,
} from '../screen/buttons.js';
import { homeLink, isClueShown, issueOf } from '../screen/writer.js';
import { isPagesOwn, rewardOf } from './reward.js';

/** The way on from a finished puzzle of the list that is being played. */
function onwardButtons(state: PlayingState): Button[] {
  const { active, ending, strings } = state;
  const { writer, mode, manifest } = active.puzzle;
  if (manifest.scale.forPoints || mode === 'practice') {
    return [{ label: strings.again, command: { type: 'play-again' } }];
  }
  if (writer?.kind === 'sequence' && !ending?.summary) {
    return [{ label: strings.nextWord, command: { type: 'choose', choice: {} }, isMain: true }];
  }
  return mode === 'daily' && !active.isPast ? practiceButtons(state) : [];
}

function countdownOf({ active, nextPuzzleAt }: PlayingState): Countdown | undefined {
  const { mode, game, writer, issue } = active.puzzle;
  const isCurrent = mode === 'daily' && active.isDated && !active.isPast;
  const isLastIssue = issue !== undefined && issue === writer?.list?.issues.at(-1)!.number;
  if (!isCurrent || isLastIssue || !active.services.store.lasting) return undefined;
  return { label: game.next, until: nextPuzzleAt };
}

const clueInResult = (state: PlayingState): string | undefined =>
  isClueShown(state) ? undefined : issueOf(state)?.clue || undefined;

function homeOf(state: PlayingState): Result['home'] {
  const link = homeLink(state);
  const title = state.active.puzzle.writer?.title || link?.host;
  return link && { link, label: state.strings.moreFrom({ title: title! }) };
}

export function resultOf(state: PlayingState): Result {
  const { active, strings, settings, page } = state;
  const { notes = [], record = [], comparison = [], summary } = state.ending ?? {};
  const lead = summary ? [...notes.slice(0, 1), summary.note] : notes.slice(0, 1);
  const reward = rewardOf(state);
  const onward = onwardButtons(state);
  const buttons = [...offeredButtons(state, 'result'), ...onward, ...unfinishedButtons(state)];
  if (isAwayFromHome(state)) buttons.push(homeButton(state));
  const outcome = active.result === null ? 'lost' : 'won';
  return {
    kind: 'result',
    reward,
    slot: isPagesOwn(state) ? outcome : undefined,
    lead,
    clue: clueInResult(state),
    record,
    share: {
      label: strings.share,
      command: { type: 'share', shared: summary?.shared },
      isMain: !onward.some((button) => button.isMain),
    },
    buttons,
    home: homeOf(state),
    // Behind a panel, a countdown would tick unseen.
    countdown: state.panel ? undefined : countdownOf(state),
    more: [...(settings.send && page.tally ? comparison : []), ...notes.slice(1)],
    isLong: notes.length > 1 || !!summary || !!reward,
  };
}
