// What takes the keyboard's place when a game is over: any reward, the word, the record, Share,
// and then where to go next.
import { html, type TemplateResult } from 'lit';
import { MANIFESTS } from '../../games/catalogue.js';
import type { Result, Reward } from '../../session/snapshot.js';
import { isFinished, standingOf, type Tab } from '../day-set.js';
import { button, buttons, clueText, link, type Context } from '../templates/controls.js';
import { notes } from './notes.js';

const reward = ({ text, link: to }: Reward, { pageLang }: Context): TemplateResult =>
  html`<div class="reward">
    ${text && html`<p lang=${pageLang} .textContent=${text}></p>`} ${to && link(to, '_blank')}
  </div>`;

/** The way to the first unfinished game after the open one, going round. */
function nextGame({ set, strings }: Context): TemplateResult | undefined {
  if (!set) return undefined;
  const { tabs, open, choose } = set;
  const place = tabs.findIndex(({ game }) => game === open);
  const next = [...tabs.slice(place + 1), ...tabs.slice(0, place)].find((tab) => !isFinished(tab));
  if (!next) return undefined;
  return html`<button
    part="button"
    class="button next"
    @click=${() => choose(next.game)}
    .textContent=${strings.frame.next({ title: MANIFESTS[next.game].title })}
  ></button>`;
}

/** One share for all the finished games of a set, once there are two. */
function shareSet(context: Context, kind: string): TemplateResult | undefined {
  const { set, strings } = context;
  const finished = set?.tabs.filter(isFinished) ?? [];
  if (!set || finished.length < 2) return undefined;
  const line = (tab: Tab): string =>
    `${MANIFESTS[tab.game].title} ${standingOf(tab, strings.frame)}`;
  const text = [strings.frame.setTitle({ day: set.day }), ...finished.map(line)].join('\n');
  const command = { type: 'share-text', text } as const;
  return button({ label: strings.frame.shareSet, command }, context, kind);
}

export function result(shown: Result, context: Context): TemplateResult {
  const { record, home, countdown } = shown;
  const next = nextGame(context);
  const main = shown.buttons.filter(({ isMain }) => isMain);
  const lesser = shown.buttons.filter(({ isMain }) => !isMain);
  return html`<div class="has-more">
    ${shown.reward && reward(shown.reward, context)}
    ${shown.slot && html`<slot name=${shown.slot}></slot>`} ${notes(shown.lead, context)}
    ${shown.clue && clueText(shown.clue, context)}
    <p class="record" .textContent=${record.join(' ')}></p>
    <div class="buttons">
      ${button(shown.share, context)} ${buttons(main, context)} ${next ?? shareSet(context, 'next')}
    </div>
    <div class="buttons lesser">${buttons(lesser, context)} ${next && shareSet(context, '')}</div>
    ${home && html`<p class="home">${link(home.link, '_top', home.label)}</p>`}
    ${countdown && html`<fl-countdown .next=${countdown} .strings=${context.strings}></fl-countdown>`}
    <div class="more">${notes(shown.more, context)}</div>
    <div class="end"></div>
  </div>`;
}
