// What a page plays for an address, as it was sent and as mail programs deliver it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { attributeOf, ATTRIBUTES, PROPERTY_NAMES } from '../../src/attributes.js';
import { veil } from '../../src/engine/veil.js';
import { readAddress } from '../../src/links/address.js';
import { fromQuery, toQuery } from '../../src/links/parameters.js';
import { playCode } from '../../src/links/play.js';
import { challengeIn, withChallenge } from '../../src/platform/challenge-link.js';
import { choose } from '../../src/site/choice.js';
import { isAmong, readSettings } from '../../src/site/site-settings.js';

const PAGE = 'https://example.com/games/';
const ISSUE = { word: 'quince', issue: '7', 'list-id': 'orchard', lang: 'en' };
const PLAY = `?play=${playCode(ISSUE)}`;
const LIST = '?list-id=a&words=apple&day=1';
const LISTED = { 'list-id': 'a', words: 'apple', day: '1' };

/** Links that the builder of version 1.1 made. */
const RELEASED: Record<string, string> = JSON.parse(
  readFileSync(new URL('released.json', import.meta.url), 'utf8'),
);

const played = (tail: string, puzzle?: string, origins: string[] = []): any =>
  choose(readAddress(tail), { origins, puzzle }, PAGE);
const withoutSettings = (tail: string) => choose(readAddress(tail), undefined, PAGE);

test('every attribute is a parameter, but for those that only an author may set', () => {
  for (const property of PROPERTY_NAMES) {
    const { kind, isAuthorsOnly } = ATTRIBUTES[property];
    const name = attributeOf(property);
    const given = { [name]: kind === 'flag' ? '' : 'https://example.org/?a=b&c' };
    const sent = name === 'words' ? { words: veil(given.words) } : given;
    assert.deepEqual(fromQuery(toQuery(given)).attributes, isAuthorsOnly ? {} : sent, name);
    if (isAuthorsOnly) assert.deepEqual(played(`?${name}=1`), {});
  }
  assert.doesNotMatch(`${toQuery({ word: 'quince', 'won-text': 'quince' })}`, /quince/);
});

test('an unsound link or colour is left out by name, and count=0 is off', () => {
  const query = new URLSearchParams({
    'home-url': 'data:text/html,a',
    'won-link': veil('javascript:alert(1)'),
    'won-text': veil('Code : ÉTÉ'),
    'fl-paper': 'url(a)',
    'fl-ink': '14508C',
    count: '0',
  });
  assert.deepEqual(fromQuery(query), {
    attributes: { 'won-text': 'Code : ÉTÉ', 'fl-ink': '#14508C' },
    unsound: ['home-url', 'won-link', 'fl-paper'],
  });
});

test('a link plays its word with what mail programs and other sites add to it', () => {
  const endings = ['.', ')', ').', '%3E', '%22', '?utm_source=mail', '.?utm_source=mail&a=b', '&'];
  const strangers = [
    '&from=timeline',
    '&from=844b',
    '&day=monday',
    '&edition=uk',
    '&mode=email',
    '&target=_blank',
    '&mc_eid=1',
    '#_=_',
  ];
  for (const [link, expected] of [
    [PLAY, ISSUE],
    [LIST, LISTED],
    [`?word=${veil('quince')}`, { word: 'quince' }],
    ['?words-src=list.csv', { 'words-src': 'list.csv' }],
  ] as const) {
    for (const added of [...endings, ...strangers, '%23five-challenge=en-a'])
      assert.deepEqual(played(link + added), expected, link + added);
    const tracked = link.replace('?', '?utm_source=mail&');
    for (const ampersand of ['&', '&amp;', '&amp;amp;', '&amp%3B', '&#038;'])
      assert.deepEqual(played(tracked.replaceAll('&', ampersand)), expected, ampersand);
  }
  for (const tail of [PLAY.replace('?', '#'), PLAY.replace('=', '%3D'), `?a=b${PLAY}`])
    assert.deepEqual(played(tail), ISSUE, tail);
});

test('a writer’s own punctuation and queries are kept', () => {
  assert.equal(played('?word=apple&clue=Why%3F').clue, 'Why?');
  assert.equal(played('?words=apple,+A+fruit.').words, 'apple, A fruit.');
  const home = 'https://example.org/?play=1';
  assert.equal(played(`?word=apple&home-url=${encodeURIComponent(home)}`)['home-url'], home);
  assert.equal(played('?words-src=pub?output=csv')['words-src'], 'pub?output=csv');
});

test('an address that speaks of a writer’s puzzle and yields none is damaged', () => {
  for (const tail of [
    ...['?play=', '?play', '?pl', '#play', PLAY.slice(0, -1), PLAY.replace('=', '=3D')],
    ...['?list-id=a', '?lang=en&name=The+Orch', '?game=guess&name=A', '?lang=en&wor', '?word=%20'],
    ...['?list-id%3Da%26words%3Dapple', '?a=b?words=apple', '#words=apple', '?WORDS=apple'],
    ...[`${LIST}&sched`, '?words=apple&day=', `?words=apple&won-text=${veil('A').slice(0, -1)}`],
  ])
    assert.equal(played(tail), 'damaged', tail);
});

test('a released link plays as it was made, and cut anywhere it never plays our word', () => {
  for (const link of Object.values(RELEASED)) {
    const tail = link.slice(link.indexOf('?'));
    const whole = played(tail);
    assert.deepEqual(whole, fromQuery(new URLSearchParams(tail)).attributes);
    assert.equal(Object.keys(whole).length, [...new URLSearchParams(tail)].length);
    // Before its title, nothing shows that the link is a writer's.
    for (let end = tail.indexOf('name=') + 1; end < tail.length; end++) {
      const cut = played(tail.slice(0, end));
      assert.ok(cut === 'damaged' || cut.words === whole.words, tail.slice(0, end));
    }
  }
});

test('our own games play beside a stranger’s parameters', () => {
  assert.deepEqual(played('?from=timeline&utm_term=word&installed#top'), {});
  assert.deepEqual(played('?game=ladder&target=gold.'), { game: 'ladder', target: 'gold' });
});

test('beside a code, a parameter changes the look and nothing of the issue', () => {
  const added = '&word=lemon&words=lemon&issue=8&list-id=b&game=ladder&mode=practice&day=9&clue=A';
  assert.deepEqual(played(PLAY + added), ISSUE);
  assert.deepEqual(played(`${PLAY}&theme=dark&lang=fr`), {
    ...ISSUE,
    theme: 'dark',
    lang: 'fr',
    'word-lang': 'en',
  });
});

test('the site’s puzzle opens at its plain address, and no parameter moves its days', () => {
  const puzzle = 'words-src=list.csv&schedule=weekly&from=2027-03-01';
  const weekly = { 'words-src': 'list.csv', schedule: 'weekly', from: '2027-03-01' };
  const moving = 'schedule=sequence&from=2020-01-01&first-issue=9&time-zone=Etc/GMT-14&day=3';
  assert.deepEqual(played('?target=_blank', puzzle), weekly);
  assert.deepEqual(played(`?${moving}`, puzzle), { ...weekly, day: '3' });
  assert.deepEqual(played(`?words-src=list.csv&${moving}`, puzzle), { ...weekly, day: '3' });
  assert.deepEqual(played('?game=ladder', puzzle), { game: 'ladder' });
  assert.deepEqual(played('?day=3&issue=9', PLAY.slice(1)), ISSUE);
  assert.equal(played('?list-id=another', puzzle), 'damaged');
  assert.equal(played('', PLAY.slice(0, -1)), 'damaged');
});

test('without site.json, only an address that chooses for itself plays', () => {
  for (const tail of ['', '?day=2', '?words-src=https://example.org/a.csv'])
    assert.equal(withoutSettings(tail), 'unreachable');
  assert.deepEqual(withoutSettings(PLAY), ISSUE);
  assert.deepEqual(withoutSettings('?game=squares'), { game: 'squares' });
  assert.deepEqual(withoutSettings('?words-src=a.csv'), { 'words-src': 'a.csv' });
});

test('a link’s files come only from the site, or from an origin that it names', (t) => {
  t.mock.method(console, 'warn', () => {});
  const file = 'https://example.org/a.csv';
  const disguises = [file, file.slice(6), ` ${file}`, '\\\\example.org\\a.csv', 'data:,quartz'];
  for (const source of [...disguises, 'https://example.com@example.org/a.csv']) {
    assert.equal(played(`?${toQuery({ 'words-src': source })}`), 'foreignList', source);
    const code = playCode({ ...ISSUE, 'guesses-src': source });
    assert.deepEqual(played(`?play=${code}`), { ...ISSUE, guesses: 'any' }, source);
  }
  const both = { 'words-src': file, 'guesses-src': file };
  assert.deepEqual(played(`?${toQuery(both)}`, undefined, ['https://example.org']), both);
});

test('a challenge is found wherever it has been moved to, or else is damaged', () => {
  const code = 'en-1a2b3c4d5';
  const link = withChallenge('https://example.com/?p=12#top', code);
  const routed = withChallenge('https://example.com/#/post', code);
  assert.equal(link, `https://example.com/?p=12#five-challenge=${code}`);
  assert.equal(routed, `https://example.com/#/post?five-challenge=${code}`);
  const escaped = link.replace('#', '%23');
  for (const address of [routed, escaped, escaped.replace('ge=', 'ge%3D'), `${escaped}&a=b`])
    assert.equal(challengeIn(address), code, address);
  assert.equal(challengeIn(encodeURIComponent(encodeURIComponent(link))), code);
  for (const added of ['', '?utm_source=mail', '&utm_source=mail', ').', '%22'])
    assert.equal(challengeIn(link + added), code, added);
  for (const end of ['#five-chall', '#five-challenge', '#five-challenge='])
    assert.equal(challengeIn(PAGE + end), '-', end);
  for (const end of ['', '#five', '#five-cats', '#five-challenges', 'five-challenge'])
    assert.equal(challengeIn(PAGE + end), undefined, end);
});

function read(file: unknown) {
  const faults: string[] = [];
  return { ...readSettings(JSON.stringify(file), PAGE, (fault) => faults.push(fault)), faults };
}

test('site.json keeps what is sound, and names the rest', () => {
  assert.deepEqual(read({ tally: '/tally/', origins: 'https://Example.org/lists/a.csv' }), {
    tally: 'https://example.com/tally',
    origins: ['https://example.org'],
    faults: [],
  });
  const entries = ['*', 'example.org', 'https://a;b', 3, 'https://*.example.net'];
  const { tally, origins, faults } = read({ tally: 'javascript:1', origin: [], origins: entries });
  assert.deepEqual([tally, origins, faults.length], [undefined, ['https://*.example.net'], 6]);
  assert.match(faults[0], /has "origin", but/);
  for (const file of [null, [], 'text'])
    assert.match(read(file).faults.join(), /must be an object/);
});

test('an origin matches whole, and a star stands for subdomains alone', () => {
  const admits = (address: string) =>
    isAmong(new URL(address), ['https://example.org', 'https://*.example.net']);
  assert.deepEqual(['https://example.org/a', 'https://a.b.example.net/'].map(admits), [true, true]);
  const others = [
    'http://example.org',
    'https://example.org:8443',
    'https://example.org.test',
    'https://anexample.net',
  ];
  assert.deepEqual([...others, 'http://a.example.net'].filter(admits), []);
});
