// Draws a report: its totals, two charts and a table.
import type { Figures } from '../../src/community/request.js';
import { dateOf } from '../../src/engine/calendar.js';
import { countBetween } from '../../src/engine/statistics.js';
import { DEFAULT_GAME, MANIFESTS } from '../../src/games/catalogue.js';
import type { Lang } from '../../src/languages/languages.js';
import { make } from '../../src/site/dom.js';
import { LANGUAGE_NAMES } from '../../src/site/language.js';
import { scaleOf } from './choice.js';
import type { Sentences } from './en.js';
import { averageIfAny, bandsOf, labelOf, sumOf, winRateOf } from './figures.js';
import type { Issue, Report } from './report.js';

/** The chart of plays shows the newest days or issues. */
const MOST_COLUMNS = 30;
/** With more columns than this, only the tallest has room for its number. */
const MOST_NUMBERED = 8;

/** One figure of a day or of all days, as a heading and a value. */
interface Measure {
  label: string;
  /** The label in full, where it is short. */
  spoken?: string;
  valueIn(figures: Figures): string;
}

interface Bucket extends Pick<Measure, 'label' | 'spoken'> {
  countIn(figures: Figures): number;
  isLoss?: boolean;
}

function withRole(element: HTMLElement, role: string, label: string): HTMLElement {
  element.setAttribute('role', role);
  element.setAttribute('aria-label', label);
  return element;
}

/** Sizes go through the style object, which a content security policy leaves alone. */
function bar(className: string, side: 'width' | 'height', share: number): HTMLElement {
  const element = make('span', { className });
  element.style[side] = `${100 * share}%`;
  return element;
}

export class Drawing {
  readonly #total: Figures;
  readonly #dates: Intl.DateTimeFormat;

  constructor(
    private readonly report: Report,
    private readonly lang: Lang,
    private readonly strings: Sentences,
  ) {
    this.#total = sumOf(report.issues);
    this.#dates = new Intl.DateTimeFormat(lang === 'en' ? 'en-GB' : lang, {
      dateStyle: 'medium',
      timeZone: 'UTC',
    });
  }

  figures(): HTMLElement[] {
    const charts = make('div', { className: 'charts' }, this.#playsChart(), this.#spreadChart());
    return [...this.#heading(), this.#totals(), charts];
  }

  table(): HTMLElement {
    const { report, strings } = this;
    const counts = this.#buckets().map(({ countIn, ...labels }): Measure => ({
      ...labels,
      valueIn: (figures) => this.#number(countIn(figures)),
    }));
    const measures = [...this.#measures(Infinity), ...counts];
    const heading = ({ label, spoken }: Omit<Measure, 'valueIn'>): HTMLElement =>
      make('th', { scope: 'col', ...(spoken && { abbr: spoken, title: spoken }) }, label);
    const row = (issue: Issue): HTMLElement =>
      make(
        'tr',
        {},
        make('th', { scope: 'row' }, this.#date(issue.day)),
        ...measures.map(({ valueIn }) => make('td', {}, valueIn(issue))),
      );
    const date = { label: report.choice.game ? strings.day : strings.issue };
    return make(
      'table',
      {},
      make('thead', {}, make('tr', {}, ...[date, ...measures].map(heading))),
      make('tbody', {}, ...report.issues.map(row)),
    );
  }

  get #hasLosses(): boolean {
    return !scaleOf(this.report.choice).forPoints;
  }

  #number(value?: number): string {
    return value?.toLocaleString(this.lang, { maximumFractionDigits: 1 }) ?? '–';
  }

  #date(day: number): string {
    return this.#dates.format(dateOf(day));
  }

  /** 100% is kept for when nobody lost. */
  #percent(share: number): string {
    const shown = share < 1 ? Math.min(share, 0.99) : share;
    return shown.toLocaleString(this.lang, { style: 'percent' });
  }

  /** `plays` is the number that the first label must agree with. */
  #measures(plays: number): Measure[] {
    const { strings } = this;
    const winRate: Measure = {
      label: strings.winRate,
      valueIn: (figures) => this.#percent(winRateOf(figures)),
    };
    return [
      { label: strings.plays(plays), valueIn: (figures) => this.#number(figures.plays) },
      ...(this.#hasLosses ? [winRate] : []),
      { label: strings.average, valueIn: (figures) => this.#number(averageIfAny(figures)) },
    ];
  }

  #buckets(): Bucket[] {
    const scores = bandsOf(scaleOf(this.report.choice)).map((band): Bucket => ({
      label: labelOf(band),
      spoken: this.strings.band(band.low, band.high),
      countIn: ({ distribution }) => countBetween(distribution, band.low, band.high),
    }));
    if (!this.#hasLosses) return scores;
    const spoken = this.strings.lost;
    return [...scores, { label: 'X', spoken, countIn: ({ lost }) => lost, isLoss: true }];
  }

  #heading(): HTMLElement[] {
    const { choice, issues } = this.report;
    const { game, lang, list, tally } = choice;
    const title = game ? `${MANIFESTS[game].title}, ${LANGUAGE_NAMES[lang]}` : list;
    const ends = [issues[issues.length - 1], issues[0]].map(({ day }) => this.#date(day));
    const source = this.strings.source([...new Set(ends)].join(' – '), new URL(tally).host);
    return [make('h2', { translate: false }, title), make('p', { className: 'small' }, source)];
  }

  #totals(): HTMLElement {
    const entry = ({ label, valueIn }: Measure): HTMLElement =>
      make('div', {}, make('dt', {}, label), make('dd', {}, valueIn(this.#total)));
    return make('dl', {}, ...this.#measures(this.#total.plays).map(entry));
  }

  /** Oldest first. An ordinary game has a puzzle every day, so a day with no plays keeps a gap. */
  #columns(): Pick<Issue, 'day' | 'plays' | 'lost'>[] {
    const { choice, issues } = this.report;
    if (!choice.game) return issues.slice(0, MOST_COLUMNS).reverse();
    const newest = issues[0].day;
    const length = Math.min(MOST_COLUMNS, newest - issues[issues.length - 1].day + 1);
    const days = Array.from({ length }, (_, index) => newest - index).reverse();
    return days.map((day) => issues.find((each) => each.day === day) ?? { day, plays: 0, lost: 0 });
  }

  #playsChart(): HTMLElement {
    const { strings } = this;
    const columns = this.#columns();
    const most = Math.max(1, ...columns.map(({ plays }) => plays));
    const tallest = columns.find(({ plays }) => plays === most);
    const drawn = columns.map((column) => {
      const { day, plays, lost } = column;
      const isNumbered = columns.length <= MOST_NUMBERED || column === tallest;
      const label = strings.bar(this.#date(day), this.#number(plays));
      const parts = [
        make('b', {}, isNumbered ? this.#number(plays) : ''),
        ...(lost ? [bar('lost', 'height', lost / most)] : []),
        bar('solved', 'height', (plays - lost) / most),
      ];
      return withRole(make('div', { title: label }, ...parts), 'img', label);
    });
    const ends = new Set([columns[0].day, columns[columns.length - 1].day]);
    const axis = [...ends].map((day) => make('span', {}, this.#date(day)));
    const keys = (['solved', 'lost'] as const).map((className) =>
      make('span', {}, make('i', { className }), strings[className]),
    );
    return make(
      'div',
      {},
      make('h3', {}, this.report.choice.game ? strings.playsByDay : strings.playsByIssue),
      make('div', { className: 'columns' }, ...drawn),
      make('p', { className: 'axis small' }, ...axis),
      make('p', { className: 'keys small', hidden: !this.#hasLosses }, ...keys),
    );
  }

  #spreadChart(): HTMLElement {
    const buckets = this.#buckets();
    const most = Math.max(1, ...buckets.map(({ countIn }) => countIn(this.#total)));
    const rows = buckets.map(({ label, spoken, countIn, isLoss }) => {
      const count = countIn(this.#total);
      const filled = bar(isLoss ? 'lost' : 'solved', 'width', count / most);
      const row = make(
        'div',
        { className: 'band', title: spoken },
        make('b', {}, label),
        make('div', {}, ...(count ? [filled] : [])),
        this.#number(count),
      );
      return withRole(row, 'img', this.strings.bar(spoken!, this.#number(count)));
    });
    const { spread, units } = this.strings;
    const unit = units[this.report.choice.game ?? DEFAULT_GAME] ?? '';
    const heading = [make('h3', {}, spread), make('p', { className: 'unit small' }, unit)];
    return make('div', {}, ...heading, ...rows);
  }
}
