// Starts tests.html: runs the scoring cases through the shipped module, and prints how each went.
import type { Mark } from '../../src/engine/view.js';
import { SENTENCES, type Sentences } from '../../src/generated/sentences/tests.js';
import { find, make } from '../../src/site/dom.js';
import { offerLanguages, pageLanguage, translate } from '../../src/site/language.js';
import { followTheme } from '../../src/site/theme.js';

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
  strings: Sentences,
): HTMLElement {
  const verdict = String(outcome) === String(expected) ? 'pass' : 'fail';
  const spell = (marks: Mark[]): string =>
    marks.map((mark) => strings.marks[mark] ?? mark).join(', ');
  const isFault = typeof outcome === 'string';
  const lines = [strings.given({ answer, guess }), isFault ? outcome : spell(outcome)];
  if (verdict === 'fail') lines.push(strings.expected({ marks: spell(expected) }));
  const marks = isFault ? [] : outcome;
  const tiles = marks.map((mark, index) => make('span', { className: mark }, guess.charAt(index)));
  const picture = make('div', { className: 'tiles', translate: false }, ...tiles);
  picture.setAttribute('aria-hidden', 'true');
  return make(
    'li',
    {},
    make('strong', { className: verdict }, strings[verdict]),
    make('div', {}, ...lines.map((line) => make('p', {}, line))),
    picture,
  );
}

async function show(): Promise<void> {
  const lang = pageLanguage();
  const strings = SENTENCES[lang];
  translate(lang, strings);
  const outcomes = await Promise.all(CASES.map(run));
  find('ol').replaceChildren(...CASES.map((each, index) => draw(each, outcomes[index], strings)));
  const passed = document.querySelectorAll('.pass').length;
  find('#summary').textContent = strings.summary({ passed, all: CASES.length });
}

followTheme();
offerLanguages(find('#language'), show);
void show();
