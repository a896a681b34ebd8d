// What can happen next. Each step acts on the browser and on the model alike, and tells
// `world.log` what it did.
import assert from 'node:assert/strict';
import { BOARDS } from './boards.js';
import { check, ownTodayOn, todayOn } from './check.js';
import { dayIn } from './series.js';
import { openTab } from './tab.js';

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const WRONG_YEARS = 7 * 365 * DAY;

const NOTABLE_KEYS = {
  Space: 'types a blank',
  clue: 'asks for a clue',
  'give up from the menu': 'gives a word up',
};

/** Both ends of the map, clock changes at midnight and of half an hour, and an odd offset. */
export const ZONES = [
  'Europe/London',
  'America/New_York',
  'Pacific/Kiritimati',
  'Pacific/Pago_Pago',
  'America/Havana',
  'Australia/Lord_Howe',
  'Asia/Kathmandu',
];

/** Opens a series, and sometimes one of its past puzzles. */
async function go({ dice, now, log, allSeries }, device, tab) {
  const name = dice.pick(Object.keys(allSeries));
  const series = allSeries[name];
  const current = series.isUndated ? 0 : series.turnOn(todayOn(device, series, now));
  const past = current - dice.pick([1, 1, 2, 3]);
  const asked = past > 0 && dice.chance(0.2) ? past : undefined;
  await tab.go(name, series, asked, now);
  log('opens', `${name} ${asked ?? ''}`);
}

export async function addTab(world, device) {
  const tab = await openTab(device.context, world.url);
  await tab.setZone(device.zone);
  device.tabs.push(tab);
  await go(world, device, tab);
}

async function closeOthers(device, tab) {
  for (const other of device.tabs) if (other !== tab) await other.close();
  device.tabs = [tab];
}

/** Leaves a finished board: for a replay, for the next word of a sequence, or for another page. */
async function goOn(world, device, tab) {
  const { series, shown } = tab;
  if (series.game === 'squares' && world.dice.chance(0.7)) {
    world.log('replays');
    device.model.replay(series, shown.turn);
    await tab.press('again');
  } else if (series.isUndated && world.dice.chance(0.5)) {
    world.log('takes the next word');
    tab.shown = undefined;
    await tab.press('next');
  } else {
    await go(world, device, tab);
  }
}

/** Presses the keys that `next` gives, for as long as it gives any and the game goes on. */
async function pressing(world, device, tab, next) {
  await tab.wake(world.now);
  await check(world, device);
  const { series, shown } = tab;
  const { day, turn, mode, status } = shown;
  const record = () => device.model.recordOf(series, turn);
  if (status === 'upcoming') return go(world, device, tab);
  if (record().over) return goOn(world, device, tab);

  const today = ownTodayOn(device, series, world.now);
  const isLate = !series.answers && (mode === 'archive' || today > series.opensOn(turn + 1));
  const puzzle = { ...shown.puzzle, day, hasClue: !!series.answers };
  const keys = [];
  while (!record().over) {
    const more = next(BOARDS[series.game], record(), puzzle);
    if (!more) break;
    const isRepeat = record().moves.some((word) => more.join('').endsWith(`${word}Enter`));
    if (isRepeat) world.log('repeats a word');
    for (const key of more) device.model.press(series, turn, puzzle, key, isLate);
    keys.push(...more);
  }
  for (const key of keys) if (NOTABLE_KEYS[key]) world.log(NOTABLE_KEYS[key]);
  world.log(
    record().over ? `finishes ${tab.name}` : 'presses',
    `No. ${turn}${isLate ? ', late' : ''}: ${keys.join(' ')}`,
  );
  for (const key of keys) await tab.press(key);
}

function play(world, device, tab) {
  let moves = world.dice.pick([1, 2, 99, 99, 99]);
  const next = (board, record, puzzle) => moves-- > 0 && board.move(record, puzzle, world.dice);
  return pressing(world, device, tab, next);
}

function fidget(world, device, tab) {
  let keys = world.dice.pick([1, 3, 8]);
  const next = (board, record) => keys-- > 0 && [board.stray(record, world.dice)];
  return pressing(world, device, tab, next);
}

async function reload({ log }, _device, tab) {
  log('reloads');
  await tab.reload();
}

async function changeTabs(world, device, tab) {
  world.log(device.tabs.length > 1 ? 'closes a tab' : 'adds a tab');
  await (device.tabs.length > 1 ? closeOthers(device, tab) : addTab(world, device));
}

/** The clock is every device's. One that was set to a wrong year is put right at its next jump. */
async function jump(world, { zone }) {
  const { dice, now } = world;
  let toMidnight = MINUTE;
  while (dayIn(zone, now + toMidnight + 10 * MINUTE) === dayIn(zone, now))
    toMidnight += 10 * MINUTE;
  const jumps = [
    15 * MINUTE,
    15 * MINUTE,
    toMidnight,
    toMidnight,
    300 * MINUTE,
    DAY,
    DAY,
    DAY,
    DAY,
    3 * DAY,
    6 * DAY,
    -DAY,
    -WRONG_YEARS,
  ];
  world.now += dayIn(zone, now) < 0 ? WRONG_YEARS : dice.pick(jumps);
  world.log('jumps', new Date(world.now).toISOString());
  for (const device of world.devices) {
    for (const tab of device.tabs) await tab.wake(world.now);
    await check(world, device);
  }
}

/** Tabs that share a process cannot be given a new zone one by one, so only one travels. */
async function fly({ dice, now, log }, device, tab) {
  await closeOthers(device, tab);
  device.zone = dice.pick(ZONES);
  log('flies', device.zone);
  await tab.setZone(device.zone);
  await tab.wake(now);
}

async function backUp({ backups, log }, { model }, tab) {
  log('backs up', `number ${backups.length}`);
  backups.push({ text: await tab.backUp(), history: model.history() });
}

/** Any earlier backup, or the other device's as it is now. */
async function restore(world, device, tab) {
  const { dice, backups, log } = world;
  const other = world.devices.find((each) => each !== device);
  const isFresh = !backups.length || dice.chance(0.5);
  if (isFresh) await backUp(world, other, other.tabs[0]);
  const backup = isFresh ? backups.at(-1) : dice.pick(backups);
  const isCut = dice.chance(0.15);
  log(isCut ? 'restores a cut backup' : 'restores', `number ${backups.indexOf(backup)}`);
  if (isCut) return assert.match(await tab.restore(backup.text.slice(0, -9)), /damaged/);
  assert.equal(await tab.restore(backup.text.replace(/.{60}/g, '$&\r\n> ')), undefined);
  device.model.restore(backup.history);
}

/** As Safari does after a week. */
async function wipe({ log }, device, tab) {
  log('loses its storage');
  await closeOthers(device, tab);
  await tab.wipe();
  device.model.records.clear();
  await tab.reload();
}

const WEIGHTS = new Map<any, number>([
  [play, 30],
  [fidget, 10],
  [go, 8],
  [reload, 6],
  [changeTabs, 5],
  [jump, 14],
  [fly, 5],
  [backUp, 3],
  [restore, 10],
  [wipe, 1],
]);

export const STEPS = [...WEIGHTS].flatMap(([step, weight]) => Array(weight).fill(step));
