// What a page is asked to show: its address's parameters, over the site's own puzzle if it has one.

/** An address with any of these chooses a puzzle for itself. */
const CHOOSING = ['game', 'words', 'words-src', 'edition', 'target'];

let sitePuzzle = '';

const choosesPuzzle = (query: URLSearchParams): boolean => CHOOSING.some((name) => query.get(name));

export function pageQuery(): URLSearchParams {
  const asked = new URLSearchParams(location.search);
  if (choosesPuzzle(asked)) return asked;
  const query = new URLSearchParams(sitePuzzle);
  for (const [name, value] of asked) query.set(name, value);
  return query;
}

/** Takes the `puzzle` of site.json, and says whether that changes what the page should show. */
export function adoptSitePuzzle(puzzle = ''): boolean {
  const before = String(pageQuery());
  sitePuzzle = puzzle;
  return String(pageQuery()) !== before;
}
