// What a device should hold: a record for each puzzle, the statistics that follow, and what a
// restore makes of two records.
import { BOARDS } from './boards.js';

const blank = () => ({ moves: [], draft: '', scores: [], over: false, late: false, clued: false });

const isTouched = ({ moves, draft, scores, clued }) =>
  moves.length > 0 || draft !== '' || scores.length > 0 || clued;

const isOnTime = (record) => record?.scores.length > 0 && !record.late;

/** The rules in docs/storage.md, in their order. */
function isFurther(restored, own, forPoints) {
  const measures = ({ scores, late, over, moves }) => [
    scores.length > 0,
    typeof scores[0] === 'number',
    scores.length > 0 && !late,
    (scores[0] ?? 0) * (forPoints ? 1 : -1),
    scores.length,
    over ? 0 : moves.length,
  ];
  const [theirs, ours] = [measures(restored), measures(own)];
  const first = theirs.findIndex((measure, place) => measure !== ours[place]);
  return first >= 0 && theirs[first] > ours[first];
}

function joined(own, restored, forPoints) {
  const [kept, other] = isFurther(restored, own, forPoints) ? [restored, own] : [own, restored];
  const scores = [...kept.scores];
  const times = (list, score) => list.filter((each) => each === score).length;
  for (const score of other.scores)
    if (times(scores, score) < times(other.scores, score)) scores.push(score);
  return { ...kept, scores };
}

export class Model {
  /** By storage key. Each record also holds the `turn` of its puzzle. */
  records = new Map();

  recordOf(series, turn) {
    return this.records.get(series.keyOf(turn)) ?? { ...blank(), turn };
  }

  press(series, turn, puzzle, key, isLate) {
    const record = this.recordOf(series, turn);
    if (record.over) return;
    const [before, isFirst] = [JSON.stringify(record), !record.scores.length];
    BOARDS[series.game].press(record, puzzle, key);
    if (JSON.stringify(record) === before) return;
    record.late ||= isFirst && isLate;
    if (isTouched(record)) this.records.set(series.keyOf(turn), record);
    else this.records.delete(series.keyOf(turn));
  }

  replay(series, turn) {
    Object.assign(this.recordOf(series, turn), { moves: [], over: false });
  }

  /** A day before the first one, which a wrong clock shows, is no part of the history. */
  history() {
    return structuredClone([...this.records].filter(([, { turn }]) => turn >= 0));
  }

  restore(history) {
    for (const [key, record] of structuredClone(history)) {
      const own = this.records.get(key);
      this.records.set(key, own ? joined(own, record, key.includes('squares')) : record);
    }
  }

  /** Whether a game that was begun on time is unfinished on its one day of grace. */
  isInGrace(series, turn, today) {
    const record = this.recordOf(series, turn);
    const isBegun = isTouched(record) && !record.scores.length && !record.late;
    return isBegun && today === series.opensOn(turn + 1);
  }

  /** The first puzzle of a sequence that is not finished. */
  nextIn(series) {
    let turn = 1;
    while (this.recordOf(series, turn).scores.length) turn++;
    return turn;
  }

  /** The turn at which the current streak ends, if there is one. */
  #latestTurn(series, { today, ownToday, shown }, counts) {
    if (series.answers) {
      const { scores } = this.recordOf(series, shown);
      if (!scores.length) return shown - 1;
      let latest = shown;
      const isWon = (turn) => typeof this.recordOf(series, turn).scores[0] === 'number';
      while (isWon(latest) && isWon(latest + 1)) latest++;
      return latest;
    }
    let now = today;
    const isUnfinished = (turn) => !this.recordOf(series, turn).scores.length;
    const isStillOwn = ownToday < today && today > 0 && isUnfinished(now - 1);
    if (isUnfinished(now) && (isStillOwn || this.isInGrace(series, now - 1, today))) now--;
    let latest = [now, now - 1, now + 1].find(counts);
    while (counts(latest + 1)) latest++;
    return latest;
  }

  stats(series, days) {
    const finished = this.history()
      .filter(([key, { turn, scores }]) => key === series.keyOf(turn) && scores.length)
      .map(([, record]) => record);
    const wins = finished.map(({ scores }) => scores[0]).filter((score) => score !== null);
    const counts = (turn) => turn >= 0 && isOnTime(this.recordOf(series, turn));
    const isWon = (turn) => counts(turn) && this.recordOf(series, turn).scores[0] !== null;
    const runTo = (turn) => (isWon(turn) ? 1 + runTo(turn - 1) : 0);
    return {
      played: finished.length,
      won: wins.length,
      streak: runTo(this.#latestTurn(series, days, counts)),
      bestStreak: Math.max(0, ...finished.map(({ turn }) => runTo(turn))),
      distribution: Object.fromEntries(
        wins.map((score) => [score, wins.filter((other) => other === score).length]),
      ),
    };
  }

  /** Every stored key that there should be, with its scores and whether its clue was asked for. */
  stored() {
    const entries = [...this.records].map(([key, { scores, clued }]) => [key, { scores, clued }]);
    return Object.fromEntries(entries);
  }
}
