import { LARGEST_BACKUP } from '../core/backup';
import { say } from '../core/phrase';
import { Refusal } from '../core/refusal';
import type { Opener } from '../session/mode';
import { tryLater } from '../ui/notice';
import { loadWithRetry } from './use-loaded';

// Backup and Storage are fetched when they are first asked for, which keeps the menu's script small.

const load = () =>
  loadWithRetry(() => import(/* webpackChunkName: "backup" */ './backup')).catch(() => {
    throw new Refusal(say('app.loadFailed'));
  });

export const showBackup = () => void tryLater(async () => (await load()).openBackup());

export const showStorage = () => void tryLater(async () => (await load()).openStorageView());

/** Only the menu imports, since no game is running there to write over what comes in. */
export const backupOpener: Opener = {
  maxBytes: LARGEST_BACKUP,
  open: async (file) => (await load()).importBackup(file),
};
