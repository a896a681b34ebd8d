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
  key: 'A played day shows its score. Filled: played on its day. Heavy outline: played late, for no streak. Dots: begun.',
};

export type Sentences = typeof en;
export default en;
