// Fetches the site's own puzzles from the routes in Routes.php.
import apiFetch from '@wordpress/api-fetch';
import { useEffect, useState } from '@wordpress/element';

export interface PuzzleName {
  id: number;
  title: string;
}

export interface PuzzleIssue {
  number: number;
  /** `YYYY-MM-DD`, or empty in a sequence. */
  opens: string;
  /** The `day` attribute that shows this issue. */
  day: string;
}

export interface PuzzlePreview {
  attributes: Record<string, string>;
  issues: PuzzleIssue[];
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
function useRoute<Answer>(path: string | undefined): Fetched<Answer> {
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

export const usePuzzleNames = (): Fetched<PuzzleName[]> => useRoute('puzzles');

export const usePuzzle = (id: number): Fetched<PuzzlePreview> =>
  useRoute(id ? `puzzles/${id}/preview` : undefined);
