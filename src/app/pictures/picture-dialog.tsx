import { useEffect, useState } from 'preact/hooks';
import { say, type Phrase } from '../../core/language/phrase';
import type { Brush } from '../../platform/brush';
import { download } from '../../platform/files';
import { t } from '../../platform/language';
import { settings } from '../../platform/settings';
import { Button } from '../../ui/buttons';
import { openDialog } from '../../ui/dialog';
import { Row } from '../../ui/layout';
import '../dialogs.css';
import { SignatureFields } from '../faces/signature';
import { useLoaded } from '../use-loaded';
import { PAGE } from './page';

interface Picture {
  fileName: string;
  /** What the picture shows, for a screen reader. */
  description: Phrase;
  paint: (brush: Brush) => Promise<void>;
}

async function pngOf({ fileName, paint }: Picture): Promise<File> {
  const canvas = Object.assign(document.createElement('canvas'), PAGE);
  const brush = canvas.getContext('2d');
  if (brush) await paint(brush);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The browser made no picture.');
  return new File([png], fileName, { type: 'image/png' });
}

const canSend = (file: File) => 'canShare' in navigator && navigator.canShare({ files: [file] });

function PictureDialog({ picture }: { picture: Picture }) {
  const { name, face } = settings.value;
  const { value: latest, failed } = useLoaded(() => pngOf(picture), `${face} ${name}`);
  // The last picture stays on show while the next is painted.
  const [shown, setShown] = useState<{ file: File; url: string }>();
  useEffect(() => latest && setShown({ file: latest, url: URL.createObjectURL(latest) }), [latest]);
  useEffect(() => shown && (() => URL.revokeObjectURL(shown.url)), [shown]);
  if (failed)
    return (
      <p class="problem" role="alert">
        {t(say('app.partFailed'))}
      </p>
    );
  const hasShareSheet = shown !== undefined && canSend(shown.file);
  // The promise rejects if the player closes the system's share sheet, which is not an error.
  const send = () => latest && void navigator.share({ files: [latest] }).catch(() => undefined);
  return (
    <>
      <div class="shared-picture">
        {shown && <img src={shown.url} alt={t(picture.description)} />}
      </div>
      <Row>
        {hasShareSheet && (
          <Button label={say('share.send')} icon="send" primary disabled={!latest} onClick={send} />
        )}
        <Button
          label={say('share.savePicture')}
          icon="download"
          primary={!hasShareSheet}
          disabled={!latest}
          onClick={() => latest && download(latest.name, latest)}
        />
      </Row>
      <SignatureFields />
    </>
  );
}

/** Shows a picture before it goes anywhere, since the share sheet opens only straight after a tap. */
export const openPicture = (title: Phrase, picture: Picture) =>
  openDialog(title, () => <PictureDialog picture={picture} />);
