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
    'Choose a puzzle to play it. A filled box was played on time. A box with a thick border was ' +
    'played late, so it is not in your streak. Three dots mark an unfinished game.',
  key:
    'Choose a day to play it. A filled day was played on time. A day with a thick border was ' +
    'played late, so it is not in your streak. Three dots mark an unfinished game.',
};

export type Sentences = typeof en;
export default en;
