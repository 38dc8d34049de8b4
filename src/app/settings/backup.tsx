import { LARGEST_BACKUP, writeBackup } from '../../storage/backup';
import { MEGABYTE } from '../../core/limits';
import { say } from '../../core/language/phrase';
import { today } from '../../platform/calendar';
import { store } from '../../platform/entries';
import { download } from '../../platform/files';
import { checkPersistence, isPersistent } from '../../platform/persistence';
import type { Opener } from '../../session/files';
import { Button } from '../../ui/buttons';
import { closeDialog, openDialog } from '../../ui/dialog';
import { chooseFilesFor } from '../../ui/files';
import { Note } from '../../ui/layout';
import { warn } from '../../ui/notice';
import { importBackup } from './import-backup';
import { openStorageView } from './storage-view';
import { linkTo, route } from '../route';
import { formatFor } from '../stored';

/** If storage is blocked, this is the only way to keep what was played. The file's name says that it is partial. */
const exportLoaded = () =>
  download(`recess-arcade-${today.value}-partial.json`, writeBackup(store.loaded));

async function exportBackup(): Promise<void> {
  const entries = await store.everything(formatFor).catch(() => undefined);
  if (!entries) {
    closeDialog();
    return warn(say('storage.exportFailed'), {
      label: say('storage.exportPart'),
      run: exportLoaded,
    });
  }
  const backup = new Blob([writeBackup(entries)]);
  if (backup.size <= LARGEST_BACKUP) return download(`recess-arcade-${today.value}.json`, backup);
  closeDialog();
  warn(say('storage.backupTooLarge', { megabytes: LARGEST_BACKUP / MEGABYTE }), {
    label: say('app.storage'),
    run: openStorageView,
  });
}

/** Resolves once no game is on the screen. A running game could overwrite the entries that a backup brings. */
function leaveGame(): Promise<void> {
  return new Promise((resolve) => {
    if (!route.value.place) return resolve();
    addEventListener('hashchange', () => setTimeout(resolve), { once: true });
    location.hash = linkTo();
  });
}

const importer: Opener = {
  maxBytes: LARGEST_BACKUP,
  async open(file) {
    await leaveGame();
    await importBackup(file);
  },
};

export function openBackup(): void {
  checkPersistence();
  openDialog(say('app.backup'), () => (
    <>
      <Note text={say('app.aboutBackup')} />
      <Button label={say('app.exportBackup')} icon="download" onClick={() => void exportBackup()} />
      <Button
        label={say('app.importBackup')}
        icon="open"
        onClick={() => chooseFilesFor(importer)}
      />
      <Note text={isPersistent.value ? say('storage.isPersistent') : say('storage.mayBeCleared')} />
      <Note text={say('storage.carryOver')} />
    </>
  ));
}

export { importBackup, openStorageView };
