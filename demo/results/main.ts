// Starts results.html: a publisher's view of the community service.
import { baseOf } from '../../src/community/request.js';
import type { Lang } from '../../src/languages/languages.js';
import { find, make } from '../../src/site/dom.js';
import { offerLanguages, pageLanguage, translate } from '../../src/site/language.js';
import { loadSettings, webAddress } from '../../src/site/site-settings.js';
import { recall, remember } from '../../src/site/stored.js';
import { followTheme } from '../../src/site/theme.js';
import { choiceIn, writeChoice, type Choice } from './choice.js';
import { csvOf, fileNameOf } from './csv.js';
import { Drawing } from './draw.js';
import en, { type Sentences } from './en.js';
import { fillForm, openForm, startForm } from './form.js';
import fr from './fr.js';
import { complete, extend, ServiceFault, type Report } from './report.js';

const SENTENCES: Record<Lang, Sentences> = { en, fr };
/** A browser needs a file's address for a while after its download has begun. */
const DOWNLOAD_MS = 60_000;

interface State {
  report?: Report;
  message?: (strings: Sentences) => string;
  /** What a link asks for, until the visitor agrees to contact its service. */
  unconfirmed?: Choice;
}

let state: State = {};

function draw(): void {
  const lang = pageLanguage();
  const strings = SENTENCES[lang];
  const { report, message, unconfirmed } = state;
  translate(lang, strings);
  find('#status').textContent = message?.(strings) ?? '';
  find('#accept').hidden = !unconfirmed;
  if (unconfirmed) find('#accept').textContent = strings.accept(new URL(unconfirmed.tally).host);
  find('#report').hidden = !report;
  if (!report) return;
  const drawing = new Drawing(report, lang, strings);
  find('#figures').replaceChildren(...drawing.figures());
  find('#table').replaceChildren(drawing.table());
  find('#earlier').hidden = report.next === undefined;
}

function show(next: State): void {
  state = next;
  draw();
}

/** Says what is wrong, beside the form in which it can be put right. */
function explain(message: State['message'], report?: Report): void {
  show({ message, report });
  openForm();
}

/** Waits for a report, with `shown` on the screen. Gives it unless it failed or is outdated. */
async function load(loading: Promise<Report>, shown?: Report): Promise<Report | undefined> {
  const waiting: State = { report: shown, message: (strings) => strings.loading };
  show(waiting);
  const outcome = await loading.catch((fault: ServiceFault) => fault);
  if (state !== waiting) return undefined;
  if (outcome instanceof ServiceFault) {
    explain((strings) => strings.faults[outcome.kind](location.origin), shown);
    find('#status').scrollIntoView({ block: 'nearest' });
    return undefined;
  }
  if (outcome.issues.length) show({ report: outcome });
  else explain((strings) => (outcome.choice.game ? strings.noPlays : strings.noListPlays));
  return outcome;
}

async function open(choice: Choice): Promise<Report | undefined> {
  if (!webAddress(choice.tally)) explain((strings) => strings.needsService);
  else if (!choice.game && !choice.list) explain((strings) => strings.needsList);
  else return load(extend({ choice, issues: [] }));
  return undefined;
}

/** Opens what the visitor has asked for by a press, and trusts its service from then on. */
async function openByPress(choice: Choice): Promise<void> {
  const url = new URL(location.href);
  writeChoice(url.searchParams, choice);
  history.replaceState(null, '', url);
  if (await open(choice)) remember('results', { tally: baseOf(choice.tally) });
}

async function download(shown: Report): Promise<void> {
  const report = await load(complete(shown), shown);
  if (!report) return;
  const lang = pageLanguage();
  const file = new Blob([csvOf(report, lang, SENTENCES[lang])], { type: 'text/csv' });
  const href = URL.createObjectURL(file);
  make('a', { href, download: fileNameOf(report, SENTENCES[lang]) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Anyone can write a link, so it makes the page contact only a service that is known here. */
async function followAddress(): Promise<void> {
  const settings = await loadSettings();
  const known = [settings.tally, recall('results', 'tally')].filter(
    (address) => typeof address === 'string',
  );
  const choice = choiceIn(new URLSearchParams(location.search), pageLanguage(), known[0]);
  fillForm(choice);
  const host = webAddress(choice.tally)?.host;
  if (!host || known.includes(baseOf(choice.tally))) await open(choice);
  else show({ unconfirmed: choice, message: (strings) => strings.unknownService(host) });
}

followTheme();
offerLanguages(find('#language'), draw);
startForm(openByPress);
find('#accept').addEventListener('click', () => openByPress(state.unconfirmed!));
find('#earlier').addEventListener('click', () => load(extend(state.report!), state.report));
find('#download').addEventListener('click', () => download(state.report!));
draw();
void followAddress();
