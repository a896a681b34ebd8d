// A backup as a file on the player's device.
import { dayAt, isoDate } from '../../engine/calendar.js';
import { saveFile } from '../save-file.js';
import { BackupFault, MAX_BACKUP } from './code.js';

export function saveBackupFile(code: string): void {
  saveFile(`five-letters-${isoDate(dayAt(Date.now()))}.txt`, `${code}\n`, 'text/plain');
}

/** A code is in ASCII, so it can be read in whatever encoding an editor saved it again. */
export async function readBackupFile(file: Blob): Promise<string> {
  if (file.size > MAX_BACKUP) throw new BackupFault('tooLarge');
  return file.text();
}
