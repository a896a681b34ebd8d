// What the archive says in English.

const en = {
  month: 'Month',
  earlier: 'Previous month',
  later: 'Next month',
  /** 0 for Sunday. */
  firstWeekday: 1,
  unplayed: 'not played',
  begun: 'begun',
  lost: 'not solved',
  scored: (score: string): string => `finished, ${score}`,
  late: 'played late',
  noIssues: 'No puzzle has opened yet.',
  older: 'Older puzzles',
  issuesKey:
    'Filled: played on time. Heavy outline: played late, for no streak. Three dots: begun.',
  key:
    'A played day shows its score. Filled: played on its day. Heavy outline: ' +
    'played late, for no streak. Dots: begun.',
};

export type Sentences = typeof en;
export default en;
