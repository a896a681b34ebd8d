// Shares or copies a text, and says truthfully how that went.
import { html } from 'lit';
import { webAddress } from '../browser/options.js';
import { shareText } from '../browser/share-text.js';
import { share, type Delivery } from '../browser/share.js';
import type { Widget } from './widget.js';

export async function deliver(widget: Widget, text: string, by: typeof share): Promise<Delivery> {
  const { say, root, messages, panels } = widget;
  const delivery = await by(text, root);
  if (delivery === 'copied') messages.flash(say.copied);
  if (delivery === 'failed') {
    const draw = (): ReturnType<typeof html> =>
      html`<label
        >${say.copyByHand}<textarea readonly rows="9" translate="no" .value=${text}></textarea>
      </label>`;
    void panels.open('copy', say.share, undefined, { draw });
  }
  return delivery;
}

export async function shareResult(widget: Widget): Promise<void> {
  const text = shareText(widget.sitting!, widget.say, webAddress(widget.host.shareUrl));
  if ((await deliver(widget, text, share)) !== 'cancelled') widget.emit('fl-share', { text });
}
