// What the page of results says in English.
import type { GameName } from '../../src/games/catalogue.js';

type Units = Partial<Record<GameName, string>>;

const en = {
  title: 'Results',
  lead: 'How many played, and how they did.',
  choose: 'Choose a puzzle',
  puzzle: 'Puzzle',
  ownList: 'My own list',
  listId: 'List identifier',
  language: 'Language of the puzzle',
  service: 'Address of your community service',
  show: 'Show results',
  download: 'Download CSV',
  earlier: 'Show earlier results',
  table: 'Results by date',
  method:
    'Each browser’s first finish counts once, if it was on time. ' +
    'Unfinished games are not counted. ' +
    'Anyone who has the address of this page can read these figures.',

  loading: 'Loading…',
  needsService: 'Give the address of your community service. It starts with https://.',
  needsList: 'Give your list’s identifier: the “list-id” in its snippet or link.',
  unknownService: (host: string): string =>
    `This link asks for figures from ${host}, which is not this site’s own service. ` +
    'Go on only if you know that address.',
  accept: (host: string): string => `Show results from ${host}`,
  noPlays: 'Nobody’s result has been counted for this game yet.',
  noListPlays:
    'Nobody’s result has been counted for this list yet. Check its identifier, ' +
    'capitals included, and that counting is turned on for it.',
  faults: {
    unreachable: (): string =>
      'The service cannot be reached. Check its address and your connection, then try again.',
    origin: (origin: string): string =>
      'The service does not answer this site. ' +
      `Run “npm run tally:deploy” and add ${origin} to its sites.`,
    missing: (): string =>
      'This address gives no results. ' +
      'Check it, or update an older service with “npm run tally:deploy”.',
    refused: (): string =>
      'The service refused the request. A list identifier has 1 to 100 characters.',
    busy: (): string => 'The service cannot answer just now. Try again in a minute.',
  },

  source: (dates: string, host: string): string => `${dates}, from ${host}`,
  plays: (count: number): string => (count === 1 ? 'Play' : 'Plays'),
  winRate: 'Win rate',
  average: 'Average',
  playsByDay: 'Plays by day',
  playsByIssue: 'Plays by issue',
  solved: 'Solved',
  lost: 'Not solved',
  spread: 'Spread of scores',
  /** What each game's score counts. */
  units: { guess: 'Guesses used', ladder: 'Moves over par', squares: 'Points' } as Units,
  day: 'Day',
  issue: 'Issue of',
  bar: (label: string, count: string): string => `${label}: ${count}`,
  band(low: number, high: number): string {
    if (high === Infinity) return `Score ${low} or more`;
    return low === high ? `Score ${low}` : `Score ${low} to ${high}`;
  },

  csv: { delimiter: ',', date: 'Date', winRate: 'Win rate (%)', file: 'results' },
};

export type Sentences = typeof en;
export default en;
