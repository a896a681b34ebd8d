// A backup as a file on the player's device.
import { dayAt, isoDate } from '../../engine/calendar.js';
import { BackupFault, MAX_BACKUP } from './code.js';

/** Long enough for a browser that asks where to save. */
const KEEP_URL = 60_000;

export function saveBackupFile(code: string): void {
  const href = URL.createObjectURL(new Blob([code, '\n'], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), {
    href,
    download: `five-letters-${isoDate(dayAt(Date.now()))}.txt`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL);
}

/** A code is in ASCII, so it can be read in whatever encoding an editor saved it again. */
export async function readBackupFile(file: Blob): Promise<string> {
  if (file.size > MAX_BACKUP) throw new BackupFault('tooLarge');
  return file.text();
}
