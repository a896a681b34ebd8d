// Shares or copies a text, and says truthfully how that went.
import { html } from 'lit';
import { webAddress } from '../session/options.js';
import { shareText } from '../session/share-text.js';
import { share, type Delivery } from '../platform/share.js';
import type { Widget } from './widget.js';

export async function deliver(widget: Widget, text: string, by: typeof share): Promise<Delivery> {
  const { strings, root, messages, panels } = widget;
  const delivery = await by(text, root);
  if (delivery === 'copied') messages.flash(strings.copied);
  if (delivery === 'failed') {
    const draw = (): ReturnType<typeof html> =>
      html`<label
        >${strings.copyByHand}<textarea readonly rows="9" translate="no" .value=${text}></textarea>
      </label>`;
    void panels.open('copy', strings.share, undefined, { draw });
  }
  return delivery;
}

export async function shareResult(widget: Widget): Promise<void> {
  const text = shareText(widget.sitting!, widget.strings, webAddress(widget.host.shareUrl));
  if ((await deliver(widget, text, share)) !== 'cancelled') widget.emit('fl-share', { text });
}
