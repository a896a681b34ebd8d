// The buttons that more than one screen has.
import type { Locale } from '../../locales/en.js';
import type { Button } from '../snapshot.js';

/** Leads to today's puzzle of the page's own list. */
export const homeButton = (strings: Locale): Button => ({
  label: strings.today,
  command: { type: 'go-home' },
});

/** Leads to today's puzzle of the list that is being played. */
export const todayButton = (strings: Locale): Button => ({
  label: strings.today,
  command: { type: 'choose', choice: {} },
});

export const practiceButton = (strings: Locale): Button => ({
  label: strings.practice,
  command: { type: 'choose', choice: { mode: 'practice' } },
});

export const panelButton = (strings: Locale, name: keyof Locale['panels']): Button => ({
  label: strings.panels[name],
  command: { type: 'open-panel', name, title: strings.panels[name] },
});
