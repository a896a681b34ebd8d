// What a device should hold: a record for each game and day, the statistics that follow, and what a restore makes of two records.
import { BOARDS } from './boards.js';

const DAY = 86_400_000;

export const dayIn = (timeZone, now) =>
  (Date.parse(new Date(now).toLocaleDateString('sv', { timeZone })) - Date.parse('2026-01-01')) /
  DAY;

const blank = () => ({ moves: [], draft: '', scores: [], over: false, late: false });

const isOnTime = (record) => record?.scores.length > 0 && !record.late;

/** The rules in docs/storage.md, in their order. */
function isFurther(restored, own) {
  const measures = (record) => [
    isOnTime(record),
    record.scores.length > 0,
    record.scores.length,
    record.over ? 0 : record.moves.length,
  ];
  const [theirs, ours] = [measures(restored), measures(own)];
  const first = theirs.findIndex((measure, place) => measure !== ours[place]);
  return (
    first >= 0 && theirs[first] > ours[first] && (first < 2 || restored.scores[0] === own.scores[0])
  );
}

function joined(own, restored) {
  const [kept, other] = isFurther(restored, own) ? [restored, own] : [own, restored];
  const scores = [...kept.scores];
  const times = (list, score) => list.filter((each) => each === score).length;
  for (const score of other.scores)
    if (times(scores, score) < times(other.scores, score)) scores.push(score);
  return { ...kept, scores };
}

export class Model {
  /** By `game.en.day`, as the stored keys end. */
  records = new Map();

  recordOf(game, day) {
    return this.records.get(`${game}.en.${day}`) ?? blank();
  }

  press({ game, day, puzzle }, key, isLate) {
    const record = this.recordOf(game, day);
    if (record.over) return;
    const [before, isFirst] = [JSON.stringify(record), !record.scores.length];
    BOARDS[game].press(record, { ...puzzle, day }, key);
    if (JSON.stringify(record) === before) return;
    record.late ||= isFirst && isLate;
    if (record.moves.length || record.draft || record.scores.length)
      this.records.set(`${game}.en.${day}`, record);
    else this.records.delete(`${game}.en.${day}`);
  }

  replay(game, day) {
    Object.assign(this.recordOf(game, day), { moves: [], over: false });
  }

  /** A day before the first one, which a wrong clock shows, can be played but is no part of the history. */
  history() {
    return structuredClone([...this.records].filter(([name]) => !name.includes('-')));
  }

  restore(history) {
    for (const [name, record] of structuredClone(history)) {
      this.records.set(
        name,
        this.records.has(name) ? joined(this.records.get(name), record) : record,
      );
    }
  }

  stats(game, today) {
    const finished = this.history().filter(
      ([name, { scores }]) => name.startsWith(game) && scores.length,
    );
    const wins = finished.map(([, { scores }]) => scores[0]).filter((score) => score !== null);
    const counts = (day) => day >= 0 && isOnTime(this.recordOf(game, day));
    const runTo = (day) =>
      counts(day) && this.recordOf(game, day).scores[0] !== null ? 1 + runTo(day - 1) : 0;
    let latest = [today, today - 1, today + 1].find(counts);
    while (counts(latest + 1)) latest++;
    return {
      played: finished.length,
      won: wins.length,
      streak: runTo(latest),
      bestStreak: Math.max(0, ...finished.map(([name]) => runTo(Number(name.split('.')[2])))),
      distribution: Object.fromEntries(
        wins.map((score) => [score, wins.filter((other) => other === score).length]),
      ),
    };
  }

  /** Every stored key that there should be, with its scores. */
  scores() {
    return Object.fromEntries(
      [...this.records].map(([name, { scores }]) => [`five.${name}`, scores]),
    );
  }
}
