import { say } from '../core/phrase';
import { packShared, unpackShared } from '../core/share';
import { download, readFile } from '../platform/files';
import { t } from '../platform/language';
import type { Mode } from '../session/mode';
import { Button } from '../ui/buttons';
import { openDialog } from '../ui/dialog';
import { Note } from '../ui/layout';
import { CopyButton, CopyText } from './copy';
import { linkTo, route } from './route';

export async function share(mode: Mode): Promise<void> {
  const [file, { place }] = [mode.shared?.(), route.value];
  if (!file || !place) return;
  const { name, content, about = say('app.aboutLink'), opensIn = place.mode.id } = file;
  const payload = await packShared(new Uint8Array(await new Blob([content]).arrayBuffer()));
  openDialog(say('app.share'), () =>
    payload ? (
      <>
        <Note text={about} />
        <CopyText
          text={new URL(`${linkTo(place.game.id, opensIn)}&share=${payload}`, location.href).href}
        />
        <CopyButton />
      </>
    ) : (
      <>
        <Note text={say('app.tooLongToShare')} />
        <Button
          label={say('common.download', { name })}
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
  const file = new File([await unpackShared(payload)], t(say('app.link')), { type: 'text/plain' });
  await files?.open(await readFile(file, files.maxBytes, { kind: 'link' }));
}
