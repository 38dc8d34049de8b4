import { useMemo } from 'preact/hooks';
import { say } from '../../core/language/phrase';
import { svgUrl } from '../../platform/brush';
import { t } from '../../platform/language';
import { useLoaded } from '../use-loaded';

export function QrCode({ link }: { link: string }) {
  const uqr = useLoaded(() => import(/* webpackChunkName: "qr" */ 'uqr')).value;
  const source = useMemo(() => uqr && svgUrl(uqr.renderSVG(link, { border: 4 })), [uqr, link]);
  return source ? <img class="qr" src={source} alt={t(say('share.qr'))} /> : null;
}
