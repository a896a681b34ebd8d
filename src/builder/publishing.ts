// The platforms, and the one thing that is copied for each.
import { capitals, readAnswer } from '../languages/letters.js';
import { linkOf } from '../lists/check.js';
import { currentRow, designOf, issueDesign, rowDesign, withAttributes } from './design.js';
import type { Design } from './design.js';
import { invitationOf, invitationSentences, type Invitation } from './invitation.js';
import { backIssue, numberOf } from './issues.js';
import { toHtml, withShortLines, type Markup } from './markup.js';
import { alphabetIn, type Fields, type Puzzle } from './puzzle.js';
import { embedLink, ghostSnippet, iframeSnippet, linkTo } from './snippets.js';
import { safeLink, scriptSnippet, shortcode } from './snippets.js';

export const PLATFORMS = {
  link: 'link',
  substack: 'invitation',
  beehiiv: 'invitation',
  ghost: 'ghost',
  email: 'email',
  wordpress: 'shortcode',
  static: 'script',
  wix: 'iframe',
  notion: 'embed',
} as const;

export type Platform = keyof typeof PLATFORMS;
export type Form = (typeof PLATFORMS)[Platform] | 'card';

/** These stand in the writer's own page. The others are, or lead to, one of the site's. */
export const IN_PAGE: Form[] = ['script', 'ghost', 'shortcode'];

/** What goes on the clipboard. */
export interface Copy {
  text: string;
  html?: string;
}

export const platformOf = ({ platform }: Fields): Platform =>
  Object.hasOwn(PLATFORMS, platform) ? (platform as Platform) : 'link';

/** The issue that readers get now, which a link can hold with no future row. */
function currentIssue(puzzle: Puzzle): Design | undefined {
  const { fields, list } = puzzle;
  if (fields.source === 'issue') return designOf(puzzle);
  const hasIssues = fields.source === 'words' && ['weekly', 'dates'].includes(list.schedule);
  return hasIssues ? rowDesign(puzzle, currentRow(list)) : undefined;
}

/** Where a reader is sent from a page or an email that cannot run the game. */
export function fallbackLink(puzzle: Puzzle): string | undefined {
  const issue = currentIssue(puzzle);
  return issue ? linkTo(issue) : safeLink(designOf(puzzle));
}

function lastAnswerOf(puzzle: Puzzle): string | undefined {
  const { fields } = puzzle;
  const last = backIssue(puzzle, (numberOf(puzzle) ?? 0) - 1);
  if (!fields['last-answer'] || !last || last.isHidden || last.isDraft) return undefined;
  return capitals(last.word.trim(), alphabetIn(fields).lang);
}

/** Without `link`, it leads to the current issue, or else to the whole puzzle. */
export function invitationFor(puzzle: Puzzle, link?: string): Invitation {
  const design = currentIssue(puzzle) ?? designOf(puzzle);
  const answer = readAnswer(design.attributes.word ?? '', alphabetIn(puzzle.fields));
  const shape = 'problem' in answer ? undefined : answer;
  const lastAnswer = lastAnswerOf(puzzle);
  return invitationOf(design, { link: link ?? linkTo(design), shape, lastAnswer });
}

export function copyOf(puzzle: Puzzle, form: Form): Copy {
  const { fields } = puzzle;
  const design = designOf(puzzle);
  switch (form) {
    case 'link':
      return { text: linkTo(design) };
    case 'embed':
      return { text: embedLink(design) };
    case 'iframe':
      return { text: iframeSnippet(design, !!fields.listens) };
    case 'script':
      return { text: scriptSnippet(design, fallbackLink(puzzle)) };
    case 'shortcode':
      return { text: shortcode(design) };
    case 'email':
      return { text: withShortLines(toHtml(invitationFor(puzzle).card)) };
    case 'card':
    case 'invitation': {
      const { text, card, paragraphs } = invitationFor(puzzle);
      return { text, html: withShortLines(toHtml(form === 'card' ? card : paragraphs)) };
    }
    case 'ghost': {
      const post = linkOf(fields['post-url']);
      const shared = withAttributes(design, post ? { 'share-url': post } : {});
      return {
        text: ghostSnippet(shared, invitationFor(puzzle, post ?? fallbackLink(puzzle)).card),
      };
    }
  }
}

/** The links that readers have been given, newest first. */
export function backIssueLinks({ fields, past }: Puzzle): Copy {
  const given = past.filter((row) => !row.isDraft && !row.isHidden).reverse();
  const links = given.map((row) => {
    const design = issueDesign(fields, row);
    const number = invitationSentences(design).number({ number: row.issue });
    const clue = fields.clues === 'shown' && row.clue.trim();
    return { label: clue ? `${number} · ${clue}` : number, href: linkTo(design) };
  });
  const items = links.map(({ label, href }): Markup => ['li', {}, ['a', { href }, label]]);
  return {
    text: links.map(({ label, href }) => `${label}\n${href}`).join('\n\n'),
    html: toHtml(['ul', {}, ...items]),
  };
}
