// Decides where the email leads, or why there can be none.
import { parseDate, WEEKENDS } from '../engine/calendar.js';
import { isWebLink } from '../lists/word.js';
import { withAttributes, type Design } from './design.js';
import type { Sentences } from './en.js';
import { issueDays, issueOf } from './issue.js';
import { formsOf } from './platforms.js';
import { hasList, type Fields } from './puzzle.js';
import { LONGEST_LINK, readerLink } from './snippets.js';
import { filledRows, rowOn, WEEK, type List } from '../lists/model.js';
import type { Lead } from './teaser.js';

/** What the writer chose for this one email. It is not remembered. */
export interface EmailChoice {
  /** A row's index, or `any` for a link that always opens the current puzzle. */
  row?: number | 'any';
  /** The date of one puzzle, where there is no list. */
  date?: string;
}

interface Context {
  design: Design;
  fields: Fields;
  list: List;
  choice: EmailChoice;
  today: number;
}

export const hasIssues = (fields: Fields, list: List): boolean =>
  hasList(fields) && list.schedule !== 'sequence';

/** Where the game is also in a post, the email may lead there, so that readers have one streak. */
export const mayLeadToPost = (fields: Fields): boolean => formsOf(fields).length > 1;

/** Until the writer chooses, it is the current issue, or the first. */
export function chosenRow(list: List, { row }: EmailChoice, today: number): number | 'any' {
  if (row === 'any' || (row !== undefined && row < filledRows(list).length)) return row;
  return Math.max(rowOn(list, today), 0);
}

/** Warns of an issue that is still to come, or that may have been sent already. */
export function timingWarning(
  list: List,
  { index, today }: { index: number; today: number },
  strings: Sentences,
): string | undefined {
  const days = issueDays(list, today);
  const day = days[index];
  const nextDay = days[index + 1];
  if (day === undefined) return undefined;
  if (day > today) return strings.notOpenYet(day);
  return day < today && nextDay !== undefined ? strings.openAlready(day, nextDay) : undefined;
}

/** Whether the design's own puzzle is new on a day, and not the ordinary game or an older one. */
function runsOn(day: number, { attributes: { edition, from } }: Design): boolean {
  if (day < 0) return false;
  if (edition === 'weekend') return WEEKENDS.day(WEEKENDS.turn(day)) === day;
  const first = parseDate(from ?? '');
  return first === undefined || (day >= first && day < first + WEEK);
}

function siteLead(context: Context, strings: Sentences): Lead | string {
  const { fields, list, choice, today } = context;
  const design = withAttributes(context.design, { mode: undefined });
  const index = chosenRow(list, choice, today);
  if (hasIssues(fields, list) && index !== 'any') {
    const issue = issueOf(design, fields, list, { index, today });
    return issue ? { link: issue.link, issue } : strings.noIssue;
  }
  if (hasList(fields) || choice.date === undefined) {
    return { link: readerLink('index.html', design) };
  }
  const day = parseDate(choice.date);
  if (day === undefined) return strings.badDate;
  if (!runsOn(day, design)) return strings.idleDate;
  return { link: readerLink('index.html', withAttributes(design, { day: choice.date })), day };
}

/** A text is the reason why there is no email. */
export function leadOf(context: Context, strings: Sentences): Lead | string {
  const lead = siteLead(context, strings);
  if (typeof lead === 'string') return lead;
  const post = mayLeadToPost(context.fields) ? context.fields['post-url'].trim() : '';
  if (post) return isWebLink(post) ? { ...lead, link: post } : strings.badLink;
  if (lead.link.length <= LONGEST_LINK) return lead;
  return lead.issue ? strings.longIssue : strings.longLink;
}
