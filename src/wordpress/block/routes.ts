// Fetches the site's series and puzzles from the routes in Routes.php.
import apiFetch from '@wordpress/api-fetch';
import { useEffect, useState } from '@wordpress/element';
import type { Attributes } from './fields.js';

export interface Series {
  id: string;
  title: string;
  /** What its latest issue hands on to the next. */
  settings: Partial<Attributes>;
  used: { issue: number; post: number }[];
  isOwn: boolean;
  hasPuzzle?: boolean;
  resultsUrl: string;
}

export interface PuzzlePreview {
  attributes: Record<string, string>;
  /** The day on which to show it: today, or the day on which its issue will open. */
  date: string;
  /** Each issue's `YYYY-MM-DD` by its number. It is empty in a sequence. */
  dates: Record<number, string>;
  /** The pin for the post's date. */
  pin: { issue: number; pinnedFor: string };
  isPublic: boolean;
  /** Absent unless this user may edit the puzzle. */
  editUrl: string | null;
}

/** Neither is set while the answer is awaited. */
export interface Fetched<Answer> {
  answer?: Answer;
  error?: string;
}

/** Asks again whenever the writer comes back to this tab, since puzzles are edited in another. */
export function useRoute<Answer>(path: string | undefined): Fetched<Answer> {
  const [fetched, setFetched] = useState<Fetched<Answer> & { path?: string }>({});
  useEffect(() => {
    if (!path) return undefined;
    let isWanted = true;
    async function ask(): Promise<void> {
      const outcome = await apiFetch<Answer>({ path: `/five-letters/v1/${path}` }).then(
        (answer) => ({ answer }),
        (error: Error) => ({ error: error.message }),
      );
      if (isWanted) setFetched({ path, ...outcome });
    }
    function askIfShown(): void {
      if (!document.hidden) void ask();
    }
    void ask();
    document.addEventListener('visibilitychange', askIfShown);
    return () => {
      isWanted = false;
      document.removeEventListener('visibilitychange', askIfShown);
    };
  }, [path]);
  return fetched.path === path ? fetched : {};
}
