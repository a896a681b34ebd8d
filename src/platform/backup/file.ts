// A backup as a file on the player's device.
import { dayAt, isoDate } from '../../engine/calendar.js';
import { decode } from '../../lists/decode.js';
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

/** The text of a file, in whatever encoding an editor saved it again. */
export async function readBackupFile(file: Blob): Promise<string> {
  if (file.size > MAX_BACKUP) throw new BackupFault('tooLarge');
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return decode(bytes);
  } catch {
    // A mail saved as a web page still has the code in it.
    return new TextDecoder().decode(bytes);
  }
}
