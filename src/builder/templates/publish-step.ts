// The last step: the site to put online, and what to paste on the writer's platform.
import { html, nothing, type TemplateResult } from 'lit';
import { saveSite } from '../downloads.js';
import { formsOf, OTHER_FORMS, platformOf, TRIED, type Form } from '../platforms.js';
import { hasList, sourceOf } from '../puzzle.js';
import {
  iframeSnippet,
  linkTo,
  LONGEST_LINK,
  readerLink,
  scriptSnippet,
  shortcode,
} from '../snippets.js';
import type { Choices } from '../../list-editor/select-field.js';
import type { View } from '../view.js';
import { codeBox } from './code-box.js';
import { emailForm } from './email-form.js';
import { noteLine, radioField, textField, tickField, type Drawn } from './fields.js';

const PLUGIN = 'five-letters-wordpress.zip';

function siteFields(view: View): TemplateResult {
  const { desk, strings } = view;

  async function download(): Promise<void> {
    if (desk.passing.siteNote?.text === strings.site.working) return;
    desk.tell({ siteNote: { kind: 'fact', text: strings.site.working } });
    const siteNote = await saveSite(desk.puzzles, strings);
    if (siteNote && siteNote.kind !== 'fault') desk.markPublished();
    desk.tell({ siteNote });
  }

  return html`<div>
    ${textField(view, 'address', strings.address, { type: 'url', hint: strings.addressHint })}
    <div class="actions">
      <button type="button" aria-describedby="site-hint" @click=${download}>
        ${strings.site.download}
      </button>
    </div>
    <p id="site-hint" class="hint">${strings.site.hint}</p>
    ${noteLine('site', desk.passing.siteNote)}
  </div>`;
}

function listOptions(view: View): Drawn {
  const { fields, strings } = view;
  if (sourceOf(fields) !== 'words') return nothing;
  const hint = fields.hosted && strings.hostedHint;
  const canHost = platformOf(fields) !== 'wordpress';
  return html`<div>
    ${tickField(view, 'veiled', strings.veiled)}
    ${canHost ? tickField(view, 'hosted', strings.hosted, { hint }) : nothing}
  </div>`;
}

function steps({ fields, strings }: View): Drawn {
  const platform = platformOf(fields);
  if (platform === 'other') return html`<p class="hint">${strings.triedWhere}</p>`;
  const items = strings.steps[platform].map((step) => html`<li>${step}</li>`);
  const plugin = html`<div class="actions">
    <a class="button main" href=${PLUGIN} download>${strings.downloadPlugin}</a>
  </div>`;
  const isWordPress = platform === 'wordpress';
  return html`<div>
    <ol class="steps">
      ${items} ${isWordPress && hasList(fields) ? html`<li>${strings.pluginList}</li>` : nothing}
    </ol>
    <p class="hint">${TRIED.includes(platform) ? strings.tried : strings.untried}</p>
    ${isWordPress ? plugin : nothing}
  </div>`;
}

/** A snippet's box. `link` is the address in it that a server has to take. */
function snippetBox(
  view: View,
  form: Exclude<Form, 'email' | 'text'>,
  code: string,
  link = '',
): TemplateResult {
  const { strings, blocker } = view;
  const isTooLong = !blocker && link.length > LONGEST_LINK;
  const box = { id: `${form}-code`, name: strings.forms[form].code, button: strings.copy };
  return html`${isTooLong ? html`<p class="note fault">${strings.longLink}</p>` : nothing}
  ${codeBox(view, { ...box, code: blocker || isTooLong ? '' : code })}`;
}

function formContent(view: View, form: Form): TemplateResult {
  const { design, fields, strings } = view;
  switch (form) {
    case 'script':
      return snippetBox(view, form, scriptSnippet(design));
    case 'shortcode':
      return snippetBox(view, form, shortcode(design));
    case 'embed': {
      const link = readerLink('embed.html', design);
      return snippetBox(view, form, link, link);
    }
    case 'iframe': {
      const canListen = platformOf(fields) === 'other';
      const code = iframeSnippet(design, canListen && !!fields.listens);
      return html`${canListen ? tickField(view, 'listens', strings.listens) : nothing}
      ${snippetBox(view, form, code, linkTo('embed.html', design))}`;
    }
    default:
      return emailForm(view, form === 'text');
  }
}

function formSection(view: View, form: Form): TemplateResult {
  const { fields, strings } = view;
  const { title, hint } = strings.forms[form];
  const heading = platformOf(fields) === 'other' ? nothing : html`<h3>${title}</h3>`;
  return html`<div class="form">
    ${heading}
    <p class="hint">${hint}</p>
    ${formContent(view, form)}
  </div>`;
}

export function publishStep(view: View): TemplateResult {
  const { fields, strings, blocker } = view;
  const platform = platformOf(fields);
  const forms: Choices = OTHER_FORMS.map((form) => [form, strings.forms[form].title]);
  const blocked = html`<p id="blocked" class="note fault">${strings.blocked(blocker ?? '')}</p>`;
  return html`<section>
    <h2>${strings.copyStep}</h2>
    ${steps(view)} ${platform === 'wordpress' ? nothing : siteFields(view)} ${listOptions(view)}
    ${platform === 'other' ? radioField(view, 'form', strings.form, forms) : nothing}
    ${blocker ? blocked : nothing} ${formsOf(fields).map((form) => formSection(view, form))}
  </section>`;
}
