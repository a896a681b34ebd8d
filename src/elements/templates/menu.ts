// The menu: other puzzles, and the help. What needs an absent file is not offered.
import type { TemplateResult } from 'lit';
import type { Offer } from '../../engine/game.js';
import type { Widget } from '../widget.js';
import { button } from './button.js';

export function menu({
  strings,
  opener,
  player,
  panels,
  extras,
  sitting,
}: Widget): TemplateResult[] {
  const { game, today } = sitting!.puzzle;
  const offers: Offer[] = [{ label: strings.panels.help, panel: 'help' }];
  // A challenge belongs to no list, so it has no past days to show.
  if (extras.present && !game.challenge)
    offers.push({ label: strings.panels.archive, panel: 'archive' });
  if (extras.present) offers.push(...(game.offers?.(today()) ?? []));
  const [help, ...more] = offers.map((offer) =>
    button(
      offer.label,
      () =>
        'panel' in offer ? panels.open(offer.panel, offer.label) : opener.choose(offer.choice),
      'entry',
    ),
  );
  return [
    help,
    button(strings.today, opener.today, 'entry'),
    button(strings.practice, player.practise, 'entry'),
    ...more,
  ];
}
