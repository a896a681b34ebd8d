// One of a writer's puzzles. Attributes, a link, a WordPress block and a list are ways to pick one.
import type { Answer } from '../languages/letters.js';

/** All that a reader needs to play it. */
export interface Issue {
  /** From 1. A one-off has none, and nor has a day of a daily list. */
  number?: number;
  /** As the writer spelt it. */
  word: string;
  clue?: string;
  definition?: string;
  reward?: { text?: string; link?: string };
}

/** An issue, with its word as it is played. */
export type PlayableIssue = Issue & Answer;

export const HIGHEST_ISSUE = 999_999;

/** The number in a text, if it is one that an issue can have. */
export const issueNumber = (text: string): number | undefined =>
  /^\s*\d+\s*$/.test(text) && Number(text) >= 1 && Number(text) <= HIGHEST_ISSUE
    ? Number(text)
    : undefined;

export const LONGEST_TITLE = 80;

/** The `name` attribute as a heading: on one line, and not too long. */
export const seriesTitle = (name = ''): string =>
  name.replace(/\s+/g, ' ').trim().slice(0, LONGEST_TITLE);
