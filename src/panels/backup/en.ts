// What backups say in English.

const en = {
  why:
    'Your history lives only in this browser. ' +
    'Safari clears it after seven days without a visit, ' +
    'and a home-screen app starts with its own.',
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
  differed: (count: number): string =>
    `${count} ${count > 1 ? 'days' : 'day'} had a different result in the backup.`,
  keptOwn: (count: number): string => `This device’s result was kept for ${count}.`,
  tookRestored: (count: number): string =>
    `The backup’s was kept for ${count}, because it was played on time.`,
  mayNotSave: 'If no file was saved, this page does not allow it. Use “Copy a code” instead.',
  erase: 'Erase history',
  sure:
    'Erase every game and statistic in this browser? ' +
    'You can undo this until you leave the page.',
  yes: 'Erase',
  no: 'Cancel',
  erased: 'Your history is erased.',
  undo: 'Undo the erase',
  undone: 'Your history is back.',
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
