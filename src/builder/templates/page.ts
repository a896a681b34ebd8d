// The builder's page: this issue, the game as readers see it, and the rest behind its headings.
import { html, nothing, type TemplateResult } from 'lit';
import { LIMITS } from '../../links/play.js';
import { previewDesign } from '../preview.js';
import { hasOwnWords } from '../puzzle.js';
import { details, hint, outcomeLine, textField, type View } from './fields.js';
import { backIssuesPart, issueFields, suggestionsPart } from './issue.js';
import { codePart, invitationPart, publishBox } from './publish.js';
import { keepingLine, puzzleChoice, savingPart, sitePart } from './saving.js';
import { coloursPart, endingPart, languagePart, morePart } from './settings.js';
import { editor, fileFields, listFields, ourGamesFields, sourceChoice } from './sources.js';

function wordFields(view: View): TemplateResult {
  const { source } = view.fields;
  if (source === 'issue') return issueFields(view);
  if (source === 'words') return listFields(view);
  return source === 'words-src' ? fileFields(view) : ourGamesFields(view);
}

function seriesParts(view: View): TemplateResult {
  const { headings, queueHint } = view.strings;
  const queue = html`${hint(queueHint)} ${editor(view)}`;
  return html`${suggestionsPart(view)} ${details('plan', headings.plan, queue)}
  ${backIssuesPart(view)}`;
}

export function page(view: View): TemplateResult {
  const { state, fields, strings } = view;
  const { headings } = strings;
  const isIssue = fields.source === 'issue';
  const isOwn = hasOwnWords(fields);

  function onToggle({ target }: Event): void {
    const { id, open } = target as HTMLDetailsElement;
    if (id === 'code') state.tell({ isCodeOpen: open });
  }

  // preview.ts puts the game into `#game`.
  return html`<div class="stack">
      ${outcomeLine(view, 'opened')} ${puzzleChoice(view)} ${isIssue ? nothing : sourceChoice(view)}
      ${isOwn ? textField(view, 'name', { maxLength: LIMITS.name }) : nothing} ${wordFields(view)}
      ${publishBox(view)} ${keepingLine(view)}
    </div>
    <section id="try" aria-label=${strings.preview}>
      <div id="game"></div>
      ${hint(previewDesign(view) ? strings.previewHint : strings.previewEmpty)}
    </section>
    <div @toggle=${{ handleEvent: onToggle, capture: true }}>
      ${isIssue ? seriesParts(view) : nothing}
      ${isOwn ? details('ending', headings.ending, endingPart(view)) : nothing}
      ${details('colours', headings.colours, coloursPart(view))}
      ${details('languages', headings.language, languagePart(view))}
      ${details('email', headings.email, invitationPart(view))}
      ${details('saving', headings.saving, savingPart(view))}
      ${isIssue ? details('sources', headings.sources, sourceChoice(view)) : nothing}
      ${details('own-site', headings.site, sitePart(view))}
      ${details('code', headings.code, codePart(view))}
      ${details('more', headings.more, morePart(view))}
    </div>`;
}
