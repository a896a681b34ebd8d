// A result as the text that is shared.
import type { Attributes } from '../../attributes.js';
import type { Shared } from '../../engine/view.js';
import type { ActiveGame } from '../active-game.js';
import { clueOf, cluesOf } from '../screen/writer.js';
import type { PlayingState } from '../state.js';
import type { Writer } from '../writer/series.js';

/** The writer's title; or the game, with its language unless that is English, and its edition. */
function seriesTitle({ puzzle: { manifest, lang, game, writer } }: ActiveGame): string {
  if (writer) return writer.title || manifest.title;
  const words = [manifest.title];
  if (lang !== 'en') words.push(lang.toUpperCase());
  if (game.edition) words.push(game.edition.label);
  return words.join(' ');
}

function puzzleTitle(active: ActiveGame): string {
  const { mode, day, writer } = active.puzzle;
  const { strings } = active.services;
  const title = seriesTitle(active);
  if (mode === 'practice' || mode === 'challenge') return `${title} ${strings[mode]}`;
  if (!writer) return day >= 0 ? `${title} ${day}` : title;
  return writer.label === undefined
    ? title
    : `${title} ${strings.number({ number: writer.label })}`;
}

/** One issue and its series, without the reward. */
function attributesOf({ issue, id, title }: Writer, state: PlayingState): Attributes {
  const { page, options } = state;
  const attributes = {
    word: issue.word,
    issue: issue.number?.toString(),
    clue: clueOf(state),
    definition: issue.definition,
    clues: cluesOf(state),
    'list-id': id,
    name: title,
    'home-url': page.homeUrl,
    lang: options.lang,
    'word-lang': options.wordLang,
    alphabet: options.alphabet,
    guesses: options.guesses,
    'guesses-src': options.guessesSrc,
  };
  const given = Object.entries(attributes).filter(([, value]) => value);
  return { ...(Object.fromEntries(given) as Attributes), ...(page.count && { count: '' }) };
}

/** The page's own link, or else, for a writer's issue, the one that leads to it. */
function linkOf(state: PlayingState, { isWholeList }: Shared): string | undefined {
  const { puzzle, services, isCounted } = state.active;
  const own = services.platform.webAddress(state.page.shareUrl ?? '');
  if (own || !puzzle.writer || !isCounted || isWholeList) return own;
  return services.platform.issueLink(attributesOf(puzzle.writer, state));
}

export function resultText(state: PlayingState, shared: Shared): string {
  const { score, picture, sentence, isWholeList } = shared;
  const title = isWholeList ? seriesTitle(state.active) : puzzleTitle(state.active);
  const lines = state.settings.sentence
    ? [`${title}, ${sentence}`]
    : [`${title} ${score}`, ...picture];
  const link = linkOf(state, shared);
  return (link ? [...lines, link] : lines).join('\n');
}
