// What the community scores say in English.
const count = (number: number): string => number.toLocaleString('en');

const en = {
  today: 'Everyone today',
  month: 'Everyone this month',
  overall: 'Everyone since launch',
  plays: 'Plays',
  average: 'Average',
  lost: 'Not solved',
  top: (scores: number[]): string => `Top scores: ${scores.join(', ')}`,
  place: (rank: number, plays: number): string =>
    `Your place today: ${count(rank)} of ${count(plays)}.`,
  beat: (share: number, others: number): string =>
    others > 1
      ? `You beat ${Math.floor(100 * share + 1e-9)}% of ${count(others)} other players.`
      : `You ${share ? 'beat' : 'did not beat'} the one other player.`,
  first: 'Nobody else has played yet.',
  away: 'The scores cannot be reached just now.',
  later: 'The scores cannot be reached just now. Yours will be sent later.',
  sent: (withMoves: boolean): string =>
    `Only the game, language, day and your first score${withMoves ? ' with its moves' : ''} are sent, under a one-off random id. Settings can turn this off.`,
  notSent: 'A result with a hint is not sent.',
};

export type Sentences = typeof en;
export default en;
