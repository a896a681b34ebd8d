// Draws a report: its newest issue, its totals, two charts and a table.
import { html, nothing, type TemplateResult } from 'lit';
import type { Figures } from '../../src/community/request.js';
import { dateOf } from '../../src/engine/calendar.js';
import { countBetween } from '../../src/engine/statistics.js';
import { DEFAULT_GAME, MANIFESTS } from '../../src/games/catalogue.js';
import type { Sentences } from '../../src/generated/sentences/results.js';
import type { Lang } from '../../src/languages/languages.js';
import { LANGUAGE_NAMES } from '../../src/site/language.js';
import { averageIfAny, bandsOf, sumOf, winRateOf } from './figures.js';
import { scaleOf, type Choice, type Report, type ReportRow } from './report.js';

/** The chart of plays shows the newest days or issues. */
const MOST_COLUMNS = 30;
/** With more columns than this, only the tallest has room for its number. */
const MOST_NUMBERED = 8;

/** A figure that any row has, and all of them together. */
interface Measure {
  label: string;
  valueIn(figures: Figures): string;
}

/** A band of scores, or the losses. */
interface Bucket {
  label: string;
  /** The label in full. */
  spoken: string;
  look: 'solved' | 'lost';
  countIn(figures: Figures): number;
}

/** The size goes through the style object, which a content security policy leaves alone. */
const bar = (look: Bucket['look'], side: 'width' | 'height', share: number): unknown =>
  share ? html`<span class=${look} .style=${`${side}: ${100 * share}%`}></span>` : nothing;

export const titleOf = ({ game, lang, list, name }: Choice): string =>
  game ? `${MANIFESTS[game].title}, ${LANGUAGE_NAMES[lang]}` : name || list;

export class ReportView {
  readonly #total: Figures;
  readonly #hasLosses: boolean;
  readonly #hasIssues: boolean;
  readonly #dates: Intl.DateTimeFormat;

  constructor(
    private readonly report: Report,
    private readonly lang: Lang,
    private readonly strings: Sentences,
  ) {
    this.#total = sumOf(report.rows);
    this.#hasLosses = !scaleOf(report.choice).forPoints;
    this.#hasIssues = report.rows[0].issue !== undefined;
    this.#dates = new Intl.DateTimeFormat(lang === 'en' ? 'en-GB' : lang, {
      dateStyle: 'medium',
      timeZone: 'UTC',
    });
  }

  figures(): TemplateResult {
    const { choice, rows } = this.report;
    const range = this.#labelsOfEnds([...rows].reverse()).join(' – ');
    const total = ({ label, valueIn }: Measure): TemplateResult =>
      html`<div>
        <dt>${label}</dt>
        <dd>${valueIn(this.#total)}</dd>
      </div>`;
    return html`
      <h2 translate="no">${titleOf(choice)}</h2>
      ${choice.game ? nothing : html`<p id="newest">${this.#newest()}</p>`}
      <h3>${this.strings.total}</h3>
      <dl>${this.#measures(this.#total.plays).map(total)}</dl>
      <p class="small">${this.strings.source({ range, host: new URL(choice.tally).host })}</p>
      <div class="charts">
        <div>${this.#playsChart()}</div>
        <div>${this.#spreadChart()}</div>
      </div>
    `;
  }

  table(): TemplateResult {
    const measures = this.#measures(Infinity);
    const buckets = this.#buckets();
    const heading = ({ label, spoken }: Bucket): TemplateResult =>
      html`<th scope="col" abbr=${spoken} title=${spoken}>${label}</th>`;
    const line = (row: ReportRow): TemplateResult =>
      html`<tr>
        <th scope="row">${this.#label(row)}</th>
        ${measures.map(({ valueIn }) => html`<td>${valueIn(row)}</td>`)}
        ${buckets.map(({ countIn }) => html`<td>${this.#number(countIn(row))}</td>`)}
      </tr>`;
    return html`<table>
      <thead>
        <tr>
          <th scope="col">${this.#hasIssues ? this.strings.issue : this.strings.day}</th>
          ${measures.map(({ label }) => html`<th scope="col">${label}</th>`)}
          ${buckets.map(heading)}
        </tr>
      </thead>
      <tbody>
        ${this.report.rows.map(line)}
      </tbody>
    </table>`;
  }

  #number(value?: number): string {
    return value?.toLocaleString(this.lang, { maximumFractionDigits: 1 }) ?? '–';
  }

  /** 100% is kept for when nobody lost. */
  #winRate(figures: Figures): string {
    const share = figures.lost ? Math.min(winRateOf(figures), 0.99) : 1;
    return share.toLocaleString(this.lang, { style: 'percent' });
  }

  #label({ issue, day }: ReportRow): string {
    return issue === undefined ? this.#dates.format(dateOf(day)) : this.strings.number({ issue });
  }

  #labelsOfEnds(rows: ReportRow[]): string[] {
    return [...new Set([rows[0], rows.at(-1)!])].map((row) => this.#label(row));
  }

  #newest(): string {
    const { choice, rows } = this.report;
    const [row] = rows;
    const puzzle = `${titleOf(choice)}, ${this.#label(row)}`;
    return this.strings.newest({ puzzle, plays: row.plays, won: this.#winRate(row) });
  }

  /** The first label agrees with the number of `plays`. */
  #measures(plays: number): Measure[] {
    const { strings } = this;
    const winRate: Measure = { label: strings.winRate, valueIn: (row) => this.#winRate(row) };
    return [
      { label: strings.plays({ plays }), valueIn: (row) => this.#number(row.plays) },
      ...(this.#hasLosses ? [winRate] : []),
      { label: strings.average, valueIn: (row) => this.#number(averageIfAny(row)) },
    ];
  }

  #buckets(): Bucket[] {
    const { report, strings } = this;
    const scores = bandsOf(scaleOf(report.choice), strings).map((band): Bucket => ({
      ...band,
      look: 'solved',
      countIn: ({ distribution }) => countBetween(distribution, band.low, band.high),
    }));
    if (!this.#hasLosses) return scores;
    return [
      ...scores,
      { label: 'X', spoken: strings.lost, look: 'lost', countIn: (row) => row.lost },
    ];
  }

  /** Oldest first. An ordinary game has a puzzle every day, so a day with no plays keeps a gap. */
  #columns(): ReportRow[] {
    const { choice, rows } = this.report;
    if (!choice.game) return rows.slice(0, MOST_COLUMNS).reverse();
    const newest = rows[0].day;
    const length = Math.min(MOST_COLUMNS, Math.abs(newest - rows.at(-1)!.day) + 1);
    const days = Array.from({ length }, (_, index) => newest - index).reverse();
    return days.map((day) => rows.find((row) => row.day === day) ?? { day, ...sumOf([]) });
  }

  #playsChart(): TemplateResult {
    const { strings } = this;
    const columns = this.#columns();
    const most = Math.max(1, ...columns.map(({ plays }) => plays));
    const tallest = columns.find(({ plays }) => plays === most);
    const column = (row: ReportRow): TemplateResult => {
      const count = this.#number(row.plays);
      const label = strings.bar({ label: this.#label(row), count });
      return html`<div role="img" aria-label=${label} title=${label}>
        <b>${columns.length <= MOST_NUMBERED || row === tallest ? count : ''}</b>
        ${bar('lost', 'height', row.lost / most)}
        ${bar('solved', 'height', (row.plays - row.lost) / most)}
      </div>`;
    };
    return html`
      <h3>${this.#hasIssues ? strings.playsByIssue : strings.playsByDay}</h3>
      <div class="columns">${columns.map(column)}</div>
      <p class="axis small">
        ${this.#labelsOfEnds(columns).map((end) => html`<span>${end}</span>`)}
      </p>
      <p class="keys small" ?hidden=${!this.#hasLosses}>
        <span><i class="solved"></i>${strings.solved}</span>
        <span><i class="lost"></i>${strings.lost}</span>
      </p>
    `;
  }

  #spreadChart(): TemplateResult {
    const { report, strings } = this;
    const buckets = this.#buckets();
    const most = Math.max(1, ...buckets.map(({ countIn }) => countIn(this.#total)));
    const band = ({ label, spoken, look, countIn }: Bucket): TemplateResult => {
      const count = this.#number(countIn(this.#total));
      const name = strings.bar({ label: spoken, count });
      return html`<div class="band" role="img" aria-label=${name} title=${spoken}>
        <b>${label}</b>
        <div>${bar(look, 'width', countIn(this.#total) / most)}</div>
        ${count}
      </div>`;
    };
    return html`
      <h3>${strings.spread}</h3>
      <p class="unit small">${strings.unit({ game: report.choice.game ?? DEFAULT_GAME })}</p>
      ${buckets.map(band)}
    `;
  }
}
