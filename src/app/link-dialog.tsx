import { useSignal } from '@preact/signals';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { say, type Phrase } from '../core/phrase';
import { packShared } from '../core/share';
import { svgUrl } from '../platform/brush';
import { download } from '../platform/files';
import { t } from '../platform/language';
import type { SharedFile } from '../session/mode';
import { Button } from '../ui/buttons';
import { Note, Row } from '../ui/layout';
import { CopyButton, CopyText } from '../ui/copy';
import './dialogs.css';
import { linkTo, route, siteAddress } from './route';
import { useLoaded } from './use-loaded';

/** The most that a QR code holds. */
const LONGEST_QR = 2953;

function QrCode({ link }: { link: string }) {
  const uqr = useLoaded(() => import(/* webpackChunkName: "qr" */ 'uqr')).value;
  const source = useMemo(() => uqr && svgUrl(uqr.renderSVG(link, { border: 4 })), [uqr, link]);
  return source ? <img class="qr" src={source} alt={t(say('share.qr'))} /> : null;
}

function Ways({ link, message }: { link: string; message?: Phrase }) {
  const showsQr = useSignal(false);
  const fitsQr = link.length <= LONGEST_QR;
  // Closing the system's sheet rejects, which is no fault.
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

/** A file as a link with every way to send it, or as a download if it is too long for one. */
export function LinkTo({ file, message }: { file: SharedFile; message?: Phrase }) {
  const { name, content, about = say('share.aboutLink'), opensIn } = file;
  const [packed, setPacked] = useState<{ of: unknown; payload?: string }>();
  useEffect(() => {
    let isWanted = true;
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    void packShared(bytes).then((payload) => isWanted && setPacked({ of: content, payload }));
    return () => (isWanted = false);
  }, [content]);

  const { place } = route.value;
  if (!packed || !place) return null;
  if (!packed.payload)
    return (
      <>
        <Note text={say('share.tooLong')} />
        <Button
          label={say('common.download', { name })}
          icon="download"
          primary
          onClick={() => download(name, content)}
        />
      </>
    );
  const link = `${siteAddress()}${linkTo(place.game.id, opensIn ?? place.mode.id)}&share=${packed.payload}`;
  return (
    <div class="stack" aria-busy={packed.of !== content}>
      <Note text={about} />
      <Ways link={link} message={message} />
    </div>
  );
}
