// When an open puzzle makes way for a new day's, whether or not the page is awake at midnight.
import { dayAt, startOf } from '../engine/calendar.js';
import { STILL_PLAYING_MS } from './open.js';
import { isDetour } from './place.js';
import { isPlaying, type PlayingState, type SessionState } from './state.js';

/** Where each day begins first: UTC+14. The sign is the wrong way round in these names. */
const FIRST_ZONE = 'Etc/GMT-14';

/** A player who comes back to the page this soon is taken to be still reading it. */
const STILL_READING_MS = 10 * 60_000;

/** What prompts the question: a timer, the player's coming back to the page, or a press. */
export type Prompt = 'timer' | 'return' | 'press';

function isAnotherDay({ active, openedAt }: PlayingState, time: number): boolean {
  const { services, puzzle } = active;
  // A preview's day stands still.
  return (
    services.store.lasting && dayAt(time, puzzle.timeZone) !== dayAt(openedAt, puzzle.timeZone)
  );
}

const isOnDetour = ({ active, place, page }: PlayingState): boolean =>
  isDetour(active.puzzle.mode, place, page);

/** The last press counts as the opening, if there has been none. */
const lastPlayed = ({ pressedAt, openedAt }: PlayingState): number => pressedAt || openedAt;

function isBeingRead(
  { active, panel, seenAt }: PlayingState,
  now: number,
  prompt: Prompt,
): boolean {
  if (prompt === 'press' || !(active.isOver || panel)) return false;
  if (prompt === 'return') return Math.abs(now - seenAt) < STILL_READING_MS;
  return !!panel || Math.abs(now - seenAt) <= STILL_PLAYING_MS;
}

export function shouldMoveOn(state: SessionState, now: number, prompt: Prompt): boolean {
  // A fault may belong to one day, such as a bad row of a writer's list.
  if (!isPlaying(state)) return !!state.error && dayAt(state.openedAt) !== dayAt(now);
  const { puzzle, isDated, isPast, isUntouched, isOver } = state.active;
  const isNewDay = isAnotherDay(state, now);
  if (puzzle.upcoming) return isNewDay || puzzle.day <= puzzle.latestDay();
  if (isBeingRead(state, now, prompt)) return false;
  const isStillPlaying = Math.abs(now - lastPlayed(state)) <= STILL_PLAYING_MS;
  if (isOnDetour(state))
    return (isNewDay || (puzzle.mode === 'daily' && isPast)) && !isStillPlaying;

  // What the page itself asks for stays, unless it is the kind of puzzle that days replace. A
  // writer's last issue is, since a new one may have been added.
  const isReplacedInTime = isDated && (puzzle.mode === 'daily' || puzzle.issue !== undefined);
  if (!isNewDay || !isReplacedInTime) return false;
  // The result of a game that ran past midnight stays on show for a while.
  if (isStillPlaying && isAnotherDay(state, lastPlayed(state))) return false;
  return isUntouched || isOver;
}

/** When to ask again: at the next midnight. Finding that takes dozens of date conversions. */
export function nextCheck(state: PlayingState, now: number): number {
  const { upcoming, timeZone } = state.active.puzzle;
  const zone = upcoming ? FIRST_ZONE : timeZone;
  const midnight = startOf(dayAt(now, zone) + 1, zone);
  // A detour or a result that outlived midnight ends when the player has left it for long enough.
  const left = Math.max(lastPlayed(state), state.seenAt) + STILL_PLAYING_MS + 1;
  const isWaitingForPlayer = isAnotherDay(state, now) && left > now;
  return isWaitingForPlayer ? Math.min(left, midnight) : midnight;
}
