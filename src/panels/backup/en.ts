// What backups say in English.

const en = {
  why: 'Your history lives only in this browser. Safari clears it after seven days without a visit, and a home-screen app starts with its own.',
  save: 'Back up',
  saveFile: 'Save a file',
  copyCode: 'Copy a code',
  restore: 'Restore',
  paste: 'Paste a code. It is merged with what is here.',
  restoreCode: 'Restore the code',
  restoreFile: 'Open a file',
  restored: (count: number): string =>
    count
      ? `Restored ${count.toLocaleString('en')} ${count > 1 ? 'games' : 'game'}.`
      : 'Everything in that backup is already here.',
  erase: 'Erase history',
  sure: 'Erase every game and statistic in this browser? This cannot be undone.',
  yes: 'Erase',
  no: 'Cancel',
  erased: 'Your history is erased.',
  faults: {
    foreign: 'That is not a Five Letters backup. Nothing was changed.',
    damaged: 'That backup is damaged or cut short. Nothing was changed.',
    newer: 'That backup comes from a newer version of the game. Nothing was changed.',
    tooLarge: 'That is too large for a backup: the limit is 10 MB. Nothing was changed.',
    noRoom:
      'This browser cannot store the backup: its storage is full or blocked. Nothing was changed.',
  },
};

export type Sentences = typeof en;
export default en;
