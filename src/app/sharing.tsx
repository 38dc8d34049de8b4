import { packShared, unpackShared } from '../core/share';
import { download, readFile } from '../platform/files';
import { Button } from '../ui/buttons';
import { ask, openDialog } from '../ui/dialog';
import { Note } from '../ui/layout';
import { common } from '../ui/messages';
import type { GameEntry, Mode, SharedFile } from '../ui/mode';
import { Copyable } from './copy';
import { say } from './messages';
import { linkTo } from './route';

export async function share(
  game: GameEntry,
  modeId: string,
  { name, content, opensIn = modeId }: SharedFile,
): Promise<void> {
  const payload = await packShared(new Uint8Array(await new Blob([content]).arrayBuffer()));
  openDialog(say.share, () =>
    payload ? (
      <Copyable
        text={new URL(`${linkTo(game.id, opensIn)}&share=${payload}`, location.href).href}
      />
    ) : (
      <>
        <Note text={say.tooLongToShare} />
        <Button
          label={common.download({ name })}
          icon="download"
          primary
          onClick={() => download(name, content)}
        />
      </>
    ),
  );
}

/** A link holds the same file that the mode would open from the disk. */
export async function openShared({ files }: Mode, payload: string): Promise<void> {
  const bytes = await unpackShared(payload);
  if (files && (await ask(say.openShared, common.open)))
    await files.open(await readFile(new File([bytes], 'link.txt'), files.maxBytes));
}
