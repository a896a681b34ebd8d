// Prints the benchmark's rows, and what they were measured on.
import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus, loadavg, machine, totalmem, type } from 'node:os';
import { findChromium } from '../../scripts/test/find-browser.js';

const written = (value) =>
  typeof value === 'number'
    ? value.toLocaleString('en', { maximumFractionDigits: 4 })
    : (value ?? '');

const line = (figure, value, unit, reach, holds, note) =>
  `${figure.padEnd(62)} ${value.padStart(9)} ${unit.padEnd(10)} ${reach.padStart(11)}  ${holds.padEnd(5)}  ${note}`.trimEnd();

export function printRows(title, rows) {
  console.log(`\n${line(`[${title}]`, 'value', '', 'reach', 'holds', '')}`);
  for (const { figure, value, unit, reach, holds, note = '' } of rows) {
    console.log(
      line(
        figure,
        written(value),
        unit,
        written(reach),
        holds === undefined ? '' : holds ? 'yes' : 'NO',
        note,
      ),
    );
  }
}

export function hardware() {
  const path = findChromium();
  // Chrome on Windows opens a window and prints nothing.
  const browser =
    path &&
    process.platform !== 'win32' &&
    spawnSync(path, ['--version'], { encoding: 'utf8' }).stdout?.trim();
  return [
    `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()} ${machine()}`,
    `Node ${process.versions.node}; ${browser || path || 'no Chromium'}; load average at the start ${loadavg()[0].toFixed(2)}`,
    'Unless unthrottled: 360 × 640, 1.6 Mbit/s, 150 ms round trip, 4× CPU slowdown, gzip, cold cache. Medians of interleaved runs.',
  ].join('\n');
}
