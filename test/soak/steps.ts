// What can happen next. Each step acts on the browser and on the model alike, and tells `world.log` what it did.
import assert from 'node:assert/strict';
import { BOARDS } from './boards.js';
import { check, todayOn } from './check.js';
import { dayIn } from './model.js';
import { openTab } from './tab.js';

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const WRONG_YEARS = 7 * 365 * DAY;
const GAMES = Object.keys(BOARDS);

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

async function go({ dice, now, log }, device, tab) {
  const game = dice.pick(GAMES);
  const past = todayOn(device, game, now) - dice.pick([1, 1, 2, 3]);
  await tab.go(past >= 0 && dice.chance(0.2) ? { game, day: past } : { game }, now);
  log('opens', JSON.stringify(tab.asked));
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

/** Presses the keys that `next` gives, for as long as it gives any and the game goes on. */
async function pressing(world, device, tab, next) {
  await tab.wake(world.now);
  await check(world, device);
  const { shown } = tab;
  const { game, day, mode, status } = shown;
  const record = () => device.model.recordOf(game, day);
  if (status === 'upcoming' || (record().over && game !== 'squares')) return go(world, device, tab);
  if (record().over) {
    world.log('replays');
    device.model.replay(game, day);
    return tab.press('again');
  }
  const isLate = mode === 'archive' || todayOn(device, game, world.now) > day + 1;
  const keys = [];
  for (let more; !record().over && (more = next(record(), shown));) {
    for (const key of more) device.model.press(shown, key, isLate);
    keys.push(...more);
  }
  world.log(
    record().over ? `finishes ${game}` : 'presses',
    `day ${day}${isLate ? ', late' : ''}: ${keys.join(' ')}`,
  );
  for (const key of keys) await tab.press(key);
}

function play(world, device, tab) {
  let moves = world.dice.pick([1, 2, 99, 99, 99]);
  return pressing(
    world,
    device,
    tab,
    (record, { game, day, puzzle }) =>
      moves-- > 0 && BOARDS[game].move(record, { ...puzzle, day }, world.dice),
  );
}

function fidget(world, device, tab) {
  let keys = world.dice.pick([1, 3, 8]);
  return pressing(
    world,
    device,
    tab,
    (_record, { game }) => keys-- > 0 && [world.dice.pick(BOARDS[game].strays)],
  );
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
