import { mergeEntries } from '../core/backup';
import type { Format } from '../core/format';
import * as ownFormats from '../core/formats';
import { MEGABYTE } from '../core/limits';
import { today } from '../platform/calendar';
import { download } from '../platform/files';
import { allEntries, putEntry, setAside } from '../platform/storage';
import { Button } from '../ui/buttons';
import { ask, openDialog } from '../ui/dialog';
import { chooseFile } from '../ui/files';
import { Note } from '../ui/layout';
import { common } from '../ui/messages';
import type { Mode } from '../ui/mode';
import { GAMES } from './games';

import { say } from './messages';

const { backupFormat } = ownFormats;

const isFormat = (value: unknown): value is Format<unknown> =>
  typeof value === 'object' && value !== null && 'decode' in value;

/** Only the menu imports, since no game is running there to write over what comes in. */
export const backupOpener: NonNullable<Mode['files']> = {
  maxBytes: 20 * MEGABYTE,
  async open(file) {
    const theirs = backupFormat.decode(file.text());
    const modules: object[] = [
      ownFormats,
      ...(await Promise.all(GAMES.map((game) => game.formats()))),
    ];
    const mine = allEntries();
    const { merged, rivals, unread } = mergeEntries(
      mine,
      theirs,
      modules.flatMap((module): unknown[] => Object.values(module)).filter(isFormat),
    );
    const takesRivals =
      Object.keys(rivals).length > 0 && (await ask(say.takeRivals, say.takeTheFiles, say.keepMine));
    const kept = [
      ...Object.entries(unread).map(([key, text]) => setAside(key, text)),
      ...Object.entries(merged).map(([key, text]) => putEntry(key, text)),
      ...Object.entries(takesRivals ? rivals : {}).map(
        ([key, text]) => setAside(key, mine[key] ?? '') && putEntry(key, text),
      ),
    ];
    if (kept.every(Boolean)) location.reload();
  },
};

export function openBackup(): void {
  openDialog(say.backup, () => (
    <>
      <Note text={say.aboutBackup} />
      <Button
        label={common.download({ name: 'recess-arcade.json' })}
        icon="download"
        onClick={() =>
          download(`recess-arcade-${today.value}.json`, backupFormat.encode(allEntries()))
        }
      />
      <Button label={say.importBackup} icon="open" onClick={chooseFile} />
    </>
  ));
}
