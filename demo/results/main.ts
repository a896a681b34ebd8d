// Starts results.html: a writer's view of the community service.
import { html, nothing, render, type TemplateResult } from 'lit';
import { baseOf } from '../../src/community/request.js';
import { SENTENCES, type Sentences } from '../../src/generated/sentences/results.js';
import { webAddress } from '../../src/links/parameters.js';
import { saveFile } from '../../src/platform/save-file.js';
import { find } from '../../src/site/dom.js';
import { offerLanguages, pageLanguage, translate } from '../../src/site/language.js';
import { loadSettings } from '../../src/site/site-settings.js';
import { recall, remember } from '../../src/site/stored.js';
import { followTheme } from '../../src/site/theme.js';
import { csvOf, fileNameOf } from './csv.js';
import { choiceFrom, formFields } from './form.js';
import { choiceIn, complete, extend, writeChoice } from './report.js';
import type { Choice, Fault, Report } from './report.js';
import { ReportView, titleOf } from './view.js';

interface State {
  report?: Report;
  message?: (strings: Sentences) => string;
  /** What a link asks for, until the visitor agrees to contact its service. */
  unconfirmed?: Choice;
}

const linkedChoice = (siteTally?: string): Choice =>
  choiceIn(new URLSearchParams(location.search), pageLanguage(), siteTally);

let state: State = {};
/** What the form holds. */
let draft = linkedChoice();

function onInput({ currentTarget }: Event): void {
  draft = choiceFrom(currentTarget as HTMLFormElement, linkedChoice());
  draw();
}

function onSubmit(event: Event): void {
  event.preventDefault();
  onInput(event);
  void openByPress(draft);
}

function reportSection(report: Report, strings: Sentences): TemplateResult {
  const view = new ReportView(report, pageLanguage(), strings);
  const showEarlier = (): unknown => load(extend(report), report);
  return html`<section>
    ${view.figures()}
    <button id="download" class="primary" @click=${() => save(report)}>${strings.download}</button>
    <div id="table" role="region" tabindex="0" aria-label=${strings.table}>${view.table()}</div>
    <button id="earlier" ?hidden=${report.next === undefined} @click=${showEarlier}>
      ${strings.earlier}
    </button>
    <p class="small">${strings.method}</p>
  </section>`;
}

const acceptButton = (choice: Choice, strings: Sentences): TemplateResult =>
  html`<button id="accept" class="primary" @click=${() => openByPress(choice)}>
    ${strings.accept({ host: new URL(choice.tally).host })}
  </button>`;

function draw(): void {
  const strings = SENTENCES[pageLanguage()];
  const { report, message, unconfirmed } = state;
  translate(pageLanguage(), strings);
  if (report) document.title = `${titleOf(report.choice)} – ${strings.title}`;
  const page = html`
    <details>
      <summary>${strings.choose}</summary>
      <form novalidate @input=${onInput} @submit=${onSubmit}>${formFields(draft, strings)}</form>
    </details>
    <p id="status" role="status">${message?.(strings) ?? nothing}</p>
    ${unconfirmed ? acceptButton(unconfirmed, strings) : nothing}
    ${report ? reportSection(report, strings) : nothing}
  `;
  render(page, find('main'));
}

function show(next: State): void {
  state = next;
  draw();
}

/** Says what is wrong, beside the form in which it can be put right. */
function explain(message: State['message'], report?: Report): undefined {
  show({ message, report });
  find<HTMLDetailsElement>('details').open = true;
  find('#status').scrollIntoView({ block: 'nearest' });
}

/** Waits for a report, with `shown` on the screen. Gives it unless it failed or is outdated. */
async function load(loading: Promise<Report | Fault>, shown?: Report): Promise<Report | undefined> {
  const waiting: State = { report: shown, message: (strings) => strings.loading };
  show(waiting);
  const outcome = await loading;
  if (state !== waiting) return undefined;
  if (typeof outcome === 'string') {
    const { origin } = location;
    return explain(
      ({ faults }) => (outcome === 'origin' ? faults.origin({ origin }) : faults[outcome]),
      shown,
    );
  }
  if (outcome.rows.length) show({ report: outcome });
  else explain((strings) => (outcome.choice.game ? strings.noPlays : strings.noListPlays));
  return outcome;
}

async function open(choice: Choice): Promise<Report | undefined> {
  if (!webAddress(choice.tally)) return explain((strings) => strings.needsService);
  if (!choice.game && !choice.list) return explain((strings) => strings.needsList);
  return load(extend({ choice, rows: [] }));
}

/** Opens what the visitor has asked for by a press, and trusts its service from then on. */
async function openByPress(choice: Choice): Promise<void> {
  const url = new URL(location.href);
  writeChoice(url.searchParams, choice);
  history.replaceState(null, '', url);
  if (await open(choice)) remember('results', { tally: baseOf(choice.tally) });
}

async function save(shown: Report): Promise<void> {
  const report = await load(complete(shown), shown);
  const lang = pageLanguage();
  if (report) saveFile(fileNameOf(report, lang), csvOf(report, lang), 'text/csv');
}

/** Anyone can write a link, so it makes the page contact only a service that is known here. */
async function followAddress(): Promise<void> {
  const settings = await loadSettings();
  const known = [settings.tally, recall('results', 'tally')].filter(
    (address) => typeof address === 'string',
  );
  draft = linkedChoice(known[0]);
  const host = webAddress(draft.tally)?.host;
  if (!host || known.includes(baseOf(draft.tally))) await open(draft);
  else show({ unconfirmed: draft, message: (strings) => strings.unknownService({ host }) });
}

followTheme();
offerLanguages(find('#language'), draw);
draw();
void followAddress();
