// Backups: behind `exportData` and `importData`, and as a panel.
import { BackupFault } from '../../platform/backup/code.js';
import { exportHistory, importHistory, type Restored } from '../../platform/backup/history.js';
import type { MoreStrings } from '../../languages/strings.js';
import type { Store } from '../../platform/store.js';
import type { PanelExtra } from '../panel.js';
import { backupContent } from './content.js';

export interface Backup extends PanelExtra {
  exportData(store: Store): Promise<string>;
  /** Rejects with a sentence for the player. */
  importData(store: Store, text: string, strings: MoreStrings): Promise<Restored>;
}

declare module '../../engine/extras.js' {
  interface Extras {
    backup: Backup;
  }
}

const backup: Backup = {
  exportData: exportHistory,
  importData: (store, text, strings) =>
    importHistory(store, typeof text === 'string' ? text : '').catch((error: unknown) => {
      throw error instanceof BackupFault ? new Error(strings.backup.faults[error.code]) : error;
    }),
  open: backupContent,
};

export default backup;
