// Starts tests.html: runs the scoring cases through the shipped module, and prints how each went.
import type { Mark } from '../../src/engine/view.js';
import type { Lang } from '../../src/locales/languages.js';
import { find, make } from '../common/dom.js';
import { offerLanguages, pageLanguage, translate } from '../common/language.js';
import { followTheme } from '../common/theme.js';
import en, { type Sentences } from './en.js';
import fr from './fr.js';

const SENTENCES: Record<Lang, Sentences> = { en, fr };

type Case = [answer: string, guess: string, expected: Mark[]];

const CASES: Case[] = [
  ['abbey', 'babes', ['yellow', 'yellow', 'green', 'green', 'grey']],
  ['lever', 'eeeee', ['grey', 'green', 'grey', 'green', 'grey']],
  ['crane', 'crane', ['green', 'green', 'green', 'green', 'green']],
  ['apple', 'panda', ['yellow', 'yellow', 'grey', 'grey', 'grey']],
  ['llama', 'skill', ['grey', 'grey', 'grey', 'yellow', 'yellow']],
  ['crane', 'moist', ['grey', 'grey', 'grey', 'grey', 'grey']],
];

/** The marks, or why there are none. */
async function run([answer, guess]: Case): Promise<Mark[] | string> {
  try {
    const { src } = find<HTMLScriptElement>('script[type="module"]');
    const { score } = (await import(src)) as { score(guess: string, answer: string): Mark[] };
    return [...score(guess, answer)];
  } catch (error) {
    return String(error);
  }
}

function draw(
  [answer, guess, expected]: Case,
  outcome: Mark[] | string,
  say: Sentences,
): HTMLElement {
  const verdict = String(outcome) === String(expected) ? 'pass' : 'fail';
  const spell = (marks: Mark[]): string => marks.map((mark) => say.marks[mark] ?? mark).join(', ');
  const lines = [say.given(answer, guess), typeof outcome === 'string' ? outcome : spell(outcome)];
  if (verdict === 'fail') lines.push(say.expected(spell(expected)));
  const tiles =
    typeof outcome === 'string'
      ? []
      : outcome.map((mark, index) => make('span', { className: mark }, guess.charAt(index)));
  return make(
    'li',
    {},
    make('strong', { className: verdict }, say[verdict]),
    make('div', {}, ...lines.map((line) => make('p', {}, line))),
    make('div', { className: 'tiles', ariaHidden: 'true', translate: false }, ...tiles),
  );
}

async function show(): Promise<void> {
  const lang = pageLanguage();
  const say = SENTENCES[lang];
  translate(lang, say);
  find('ol').replaceChildren(
    ...(await Promise.all(CASES.map(async (each) => draw(each, await run(each), say)))),
  );
  find('#summary').textContent = say.summary(
    document.querySelectorAll('.pass').length,
    CASES.length,
  );
}

followTheme();
offerLanguages(find('#language'), show);
void show();
