import { mergeEntries } from '../core/backup';
import type { Format } from '../core/format';
import * as ownFormats from '../core/formats';
import { MEGABYTE } from '../core/limits';
import { sentences } from '../core/phrase';
import { Refusal } from '../core/refusal';
import { today } from '../platform/calendar';
import { download, type OpenedFile } from '../platform/files';
import { allEntries, putEntry, setAside } from '../platform/entries';
import { Button } from '../ui/buttons';
import { ask, openDialog } from '../ui/dialog';
import { chooseFile } from '../ui/files';
import { Note } from '../ui/layout';
import type { Opener } from '../ui/mode';
import { tell, warn } from '../ui/notice';
import { GAMES } from './games';
import { say } from './messages';
import { loadWithRetry } from './use-loaded';

const { backupFormat } = ownFormats;

const isFormat = (value: unknown): value is Format<unknown> =>
  typeof value === 'object' && value !== null && 'decode' in value;

async function allFormats(): Promise<Format<unknown>[]> {
  const modules = await Promise.all(GAMES.map((game) => loadWithRetry(() => game.formats()))).catch(
    () => {
      throw new Refusal(say.importFailed);
    },
  );
  return [ownFormats, ...modules]
    .flatMap((module): unknown[] => Object.values(module))
    .filter(isFormat);
}

async function importBackup(file: OpenedFile): Promise<void> {
  const theirs = backupFormat.decode(file.text());
  const formats = await allFormats();
  const hasRivals = Object.keys(mergeEntries(allEntries(), theirs, formats).rivals).length > 0;
  const takesRivals = hasRivals && (await ask(say.takeRivals, say.takeTheFiles, say.keepMine));
  if (takesRivals === undefined) return;
  // Merged again, since another tab may have stored something while the question stood.
  const mine = allEntries();
  const { merged, rivals, unread } = mergeEntries(mine, theirs, formats);
  const kept = [
    ...Object.entries(unread).map(([key, text]) => setAside(key, text)),
    ...Object.entries(merged).map(([key, text]) => putEntry(key, text)),
    ...Object.entries(takesRivals ? rivals : {}).map(
      ([key, text]) => setAside(key, mine[key] ?? '') && putEntry(key, text),
    ),
  ];
  const count = Object.keys(unread).filter((key) => !key.includes(':set-aside')).length;
  if (!kept.every(Boolean)) warn(say.cannotKeep);
  else if (count > 0) warn(sentences(say.imported, say.someSetAside({ count })));
  else tell(kept.length > 0 || hasRivals ? say.imported : say.nothingToImport);
}

/** Only the menu imports, since no game is running there to write over what comes in. */
export const backupOpener: Opener = { maxBytes: 20 * MEGABYTE, open: importBackup };

export function openBackup(): void {
  openDialog(say.backup, () => (
    <>
      <Note text={say.aboutBackup} />
      <Button
        label={say.exportBackup}
        icon="download"
        onClick={() =>
          download(`recess-arcade-${today.value}.json`, backupFormat.encode(allEntries()))
        }
      />
      <Button label={say.importBackup} icon="open" onClick={chooseFile} />
    </>
  ));
}
