// What the community scores say in English.
const count = (number: number): string => number.toLocaleString('en');

/** Rounded down, so that 100% means everyone. The tiny sum undoes the error in a fraction. */
const percent = (share: number): string => `${Math.floor(100 * share + 1e-9)}%`;

const HOW_SENT = 'under a one-off random id. Settings can turn this off.';

const en = {
  today: 'Everyone today',
  issue: 'Everyone on this puzzle',
  month: 'Everyone this month',
  overall: 'Everyone since launch',
  plays: (plays: number): string => (plays === 1 ? 'Play' : 'Plays'),
  average: 'Average',
  lost: 'Not solved',
  top: (scores: number[]): string => `Top scores: ${scores.join(', ')}`,

  place: (rank: number, plays: number): string =>
    `Your place today: ${count(rank)} of ${count(plays)}.`,
  beat(share: number, others: number): string {
    if (others > 1) return `You beat ${percent(share)} of ${count(others)} other players.`;
    return `You ${share ? 'beat' : 'did not beat'} the one other player.`;
  },
  /** For when it is not known whether the player's own result is among them. */
  beatOfAll(share: number, plays: number): string {
    if (plays === 1) return 'One result has been counted so far.';
    return `You beat ${percent(share)} of the ${count(plays)} results so far.`;
  },
  first: 'Nobody else has played yet.',

  away: 'The scores cannot be reached just now.',
  later: 'The scores cannot be reached just now. Yours will be sent later.',
  unavailable: 'Other players’ scores are not available on this site.',
  notYetCounted:
    'Your result was not counted, as this site is not set up for it yet. ' +
    'It will be sent again later.',
  notCounted: 'Your result was not counted.',
  repeat: 'This result was not counted: only the first on this device is.',
  hinted: 'A result with a hint is not sent.',
  debugged: 'This result was not counted: a game played with “debug” is not sent.',

  sent(withMoves: boolean): string {
    const score = withMoves ? 'your first score with its moves' : 'your first score';
    return `Only the game, language, day and ${score} are sent, ${HOW_SENT}`;
  },
  sentOfList: `Only the game, list, language, day and your first score are sent, ${HOW_SENT}`,
};

export type Sentences = typeof en;
export default en;
