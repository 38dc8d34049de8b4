import { useSignal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { sharedFormat } from '../../storage/formats';
import { isLoopback, LONGEST_MESSAGE } from '../../core/sharing/links';
import { say, sentences, type Phrase } from '../../core/language/phrase';
import { pack, packShared } from '../../core/sharing/share';
import { download } from '../../platform/files';
import { t } from '../../platform/language';
import type { SharedFile } from '../../session/files';
import { Button } from '../../ui/buttons';
import { Note, Row } from '../../ui/layout';
import { CopyButton, CopyText } from '../../ui/copy';
import '../dialogs.css';
import { linkTo, route, siteAddress } from '../route';
import { FoldedEmbedCode } from './embed-code';
import { QrCode } from './qr-code';

/** The most that a QR code holds. */
const LONGEST_QR = 2953;

function Ways({ link, message }: { link: string; message?: Phrase }) {
  const showsQr = useSignal(false);
  const fitsQr = link.length <= LONGEST_QR;
  // The promise rejects if the player closes the system's share sheet, which is not an error.
  const send = () =>
    void navigator.share({ url: link, text: message && t(message) }).catch(() => undefined);
  return (
    <>
      <CopyText text={link} />
      <Row>
        {'share' in navigator && (
          <Button label={say('share.send')} icon="send" primary onClick={send} />
        )}
        <CopyButton key={link} />
        {fitsQr && (
          <Button
            label={say('share.qr')}
            icon="qr"
            pressed={showsQr.value}
            onClick={() => (showsQr.value = !showsQr.value)}
          />
        )}
      </Row>
      {fitsQr && showsQr.value && <QrCode link={link} />}
    </>
  );
}

interface AsFileProps {
  file: SharedFile;
  game: string;
  mode: string;
  primary: boolean;
}

const bytesOf = ({ content }: SharedFile) =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content;

/** The same content as a file that opens on any screen of the friend's arcade, wherever that is served. */
function AsFile({ file, game, mode, primary }: AsFileProps) {
  async function save(): Promise<void> {
    const payload = await pack(bytesOf(file));
    const subject = file.name.replace(`${game}-`, '').replace(/\.\w+$/, '');
    download(`shared-${game}-${subject}.json`, sharedFormat.encode({ game, mode, payload }));
  }
  return (
    <Button
      label={say('share.download')}
      icon="download"
      primary={primary}
      onClick={() => void save()}
    />
  );
}

function whyFile(link: string): Phrase {
  if (isLoopback(location.hostname)) return say('share.onlyHere', { host: location.hostname });
  return link.length > LONGEST_MESSAGE
    ? say('share.mayBeCut', { length: link.length, limit: LONGEST_MESSAGE })
    : say('share.orFile');
}

/**
 * Shows a link with every way to send it, and offers the same content as a file. A link that would be too long is
 * left out.
 */
export function LinkTo({ file, message }: { file: SharedFile; message?: Phrase }) {
  const { content, about = say('share.aboutLink'), opensIn } = file;
  const [packed, setPacked] = useState<{ of: unknown; payload?: string }>();
  useEffect(() => {
    let isWanted = true;
    void packShared(bytesOf(file)).then(
      (payload) => isWanted && setPacked({ of: content, payload }),
    );
    return () => (isWanted = false);
  }, [content]);

  const { place } = route.value;
  if (!packed || !place) return null;
  const game = place.game.id;
  const mode = opensIn ?? place.mode.id;
  const target = place.game.modes.find(({ id }) => id === mode);
  const link = packed.payload && `${siteAddress()}${linkTo(game, mode)}&share=${packed.payload}`;
  const ways = link && <Ways link={link} message={message} />;
  // The way that is advised comes first, since a small screen shows only one of them.
  const prefersFile = isLoopback(location.hostname) || (link?.length ?? 0) > LONGEST_MESSAGE;
  return (
    <div class="stack" aria-busy={packed.of !== content}>
      {link && <Note text={about} />}
      {!prefersFile && ways}
      <Note text={sentences(link ? whyFile(link) : say('share.tooLong'), say('share.aboutFile'))} />
      <AsFile file={file} game={game} mode={mode} primary={!link} />
      {prefersFile && ways}
      {link && <FoldedEmbedCode link={link} game={place.game} mode={target ?? place.mode} />}
    </div>
  );
}
