// A reader can see the whole of a link, so the reward for winning travels in it veiled.
import { isVeiled, unveil, veil } from '../engine/veil.js';

const REWARDS = ['won-text', 'won-link'];

export function veilRewards(query: URLSearchParams): void {
  for (const name of REWARDS) {
    const reward = query.get(name);
    if (reward) query.set(name, veil(reward));
  }
}

/** Lifts the veils in place. Takes out any reward whose veil is damaged, and gives their names. */
export function unveilRewards(values: Partial<Record<string, string>>): string[] {
  const damaged: string[] = [];
  for (const name of REWARDS) {
    const reward = values[name] ?? '';
    if (!isVeiled(reward)) continue;
    const bytes = unveil(reward);
    if (bytes) {
      values[name] = new TextDecoder().decode(bytes);
    } else {
      delete values[name];
      damaged.push(name);
    }
  }
  return damaged;
}
