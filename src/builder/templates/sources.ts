// The other sources of words: the queue, a list that runs by itself, a file online and our games.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { DEFAULT_GAME, GAMES, MANIFESTS } from '../../games/catalogue.js';
import { button, dateField, selectField } from '../../list-editor/fields.js';
import '../../list-editor/list-editor.js';
import { problemsOf } from '../../lists/check.js';
import { hasFirstDay, type List, type Schedule, type Settings } from '../../lists/model.js';
import { find } from '../../site/dom.js';
import { gamesOf, sourceAddress } from '../design.js';
import { queueOf } from '../issues.js';
import { fact, fault } from '../notes.js';
import { alphabetIn, hasOwnWords, THEMES } from '../puzzle.js';
import { fetchList, withHiddenList } from '../reopen.js';
import { hint, linkField, noteLine, outcomeLine } from './fields.js';
import { holdsUnaddedWords, textField, tick, tickField, type View } from './fields.js';
import { openSaved, surroundings } from './saving.js';

/** While the issue is being typed, the table keeps its numbers, which take a pass over its rows. */
function shownQueue({ puzzle }: View): List {
  const shown = document.querySelector('five-list-editor')?.list;
  const isTyping = document.activeElement?.closest('.word-and-number');
  return isTyping && shown?.rows === puzzle.list.rows ? shown : queueOf(puzzle);
}

export function editor(view: View): TemplateResult {
  const { state, puzzle, fields } = view;
  const isQueue = fields.source === 'issue';

  function onChange({ detail }: CustomEvent<{ list: List }>): void {
    const list = isQueue ? { ...state.puzzle.list, rows: detail.list.rows } : detail.list;
    state.update({ ...state.puzzle, list });
  }

  function onOpen(event: CustomEvent<{ list: List; settings: Settings }>): void {
    event.preventDefault();
    void openSaved(view, event.detail.list, event.detail.settings);
  }

  function onPreview({ index, isAsked }: { index: number; isAsked: boolean }): void {
    if (isAsked || !isQueue) state.tell({ previewRow: index });
    if (isAsked) find('#game').scrollIntoView({ block: 'nearest' });
  }

  const element = html`<five-list-editor
    lang=${state.lang}
    .queue=${isQueue}
    .alphabet=${alphabetIn(fields)}
    .list=${isQueue ? shownQueue(view) : puzzle.list}
    .published=${isQueue ? undefined : state.publishedList}
    @list-change=${onChange}
    @list-open=${onOpen}
    @row-preview=${({ detail }: CustomEvent) => onPreview(detail)}
  ></five-list-editor>`;
  return html`${keyed(puzzle.key, element)}`;
}

export function listFields(view: View): TemplateResult {
  const { notes, puzzle, strings } = view;
  return html`${editor(view)}
  ${noteLine('words', puzzle.list.rows.length ? notes.words : undefined)} ${hint(strings.listHint)}
  ${tickField(view, 'hosted')}`;
}

/** The file is published, so only its size and the places of its faults are told. */
async function checkFile(view: View, takesRows: boolean): Promise<void> {
  const { state, puzzle, fields, strings } = view;
  const address = sourceAddress(fields);
  if (!address) return;
  const bytes = await fetchList(address, surroundings(view));
  if (state.puzzle !== puzzle) return;
  const { schedule, from } = puzzle.list;
  const { list, fields: own } = withHiddenList({ ...fields, schedule, from }, bytes, state.lang);
  const named = { ...fields, 'list-id': own['list-id'], name: fields.name || own.name };
  if (takesRows) return state.update({ ...puzzle, fields: { ...named, source: 'words' }, list });
  state.update({ ...puzzle, fields: named, list: { ...list, rows: puzzle.list.rows } });
  const problems = problemsOf(list, alphabetIn(fields));
  const faulty = problems.flatMap((each, index) => (Object.keys(each).length ? index + 1 : []));
  const rows = faulty.slice(0, 10).join(', ');
  const count = list.rows.length;
  state.report(
    'file',
    rows ? fault(strings.file.faulty({ rows })) : fact(strings.file.sound({ count })),
  );
}

export function fileFields(view: View): TemplateResult {
  const { state, puzzle, strings } = view;
  const { list } = puzzle;
  const check = (takesRows: boolean): unknown => state.attempt('file', checkFile(view, takesRows));
  const setList = (changes: Partial<List>): void =>
    state.update({ ...puzzle, list: { ...list, ...changes } });
  const schedule = selectField<Schedule>({
    id: 'schedule',
    label: strings.file.schedule,
    choices: Object.entries(strings.file.schedules),
    chosen: list.schedule,
    onChange: (chosen) => setList({ schedule: chosen }),
  });
  const firstDay = html`<div>
    <label for="from">${strings.file.from}</label>
    ${dateField({ id: 'from', value: list.from, onChange: (from) => setList({ from: from || list.from }) })}
  </div>`;
  return html`${linkField(view, 'words-src')}
    <div class="pair">${schedule} ${hasFirstDay(list) ? firstDay : nothing}</div>
    <div>
      <div class="actions">
        ${button(strings.file.check, () => check(false))}
        ${list.rows.length ? nothing : button(strings.file.take, () => check(true))}
      </div>
      ${outcomeLine(view, 'file')}
    </div>`;
}

export function ourGamesFields(view: View): TemplateResult {
  const { state, fields, strings } = view;
  const chosen = gamesOf(fields);
  const ticks = GAMES.map((game) =>
    tick(MANIFESTS[game].title, chosen.includes(game), (isOn) => {
      const games = GAMES.filter((each) => (each === game ? isOn : chosen.includes(each)));
      state.setFields(games.length ? { game: games[0], games: games.join(' ') } : {});
    }),
  );
  const edition = selectField({
    id: 'edition',
    label: strings.edition,
    choices: [['', strings.dailyWord], ...Object.entries(strings.editions)],
    chosen: fields.source,
    onChange: (source) => state.setFields({ source }),
  });
  const isDaily = fields.target === 'daily';
  const setDaily = (isOn: boolean): void => state.setFields({ target: isOn ? 'daily' : '' });
  const target = html`<div>
    ${isDaily ? nothing : textField(view, 'target')} ${tick(strings.dailyTarget, isDaily, setDaily)}
  </div>`;
  const week = THEMES.includes(fields.source) ? textField(view, 'week', { type: 'date' }) : nothing;
  return html`<fieldset>
      <legend>${strings.games}</legend>
      ${ticks}
    </fieldset>
    ${chosen.includes(DEFAULT_GAME) ? [edition, week] : nothing}
    ${chosen.includes('ladder') ? target : nothing}`;
}

export function sourceChoice({ state, fields, strings }: View): TemplateResult {
  return selectField({
    id: 'source',
    label: strings.fields.source,
    choices: Object.entries(strings.sources),
    chosen: hasOwnWords(fields) ? fields.source : 'ours',
    onChange(source) {
      if (holdsUnaddedWords()) return state.onChange();
      state.setSource(source === 'ours' ? '' : source);
      // The field moves between its heading and the top of the page.
      find('#source').closest('details')?.setAttribute('open', '');
      find('#source').focus();
    },
  });
}
