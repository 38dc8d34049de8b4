import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { say } from '../../core/language/phrase';
import { together } from '../../core/unbind';
import { t } from '../../platform/language';
import { after } from '../game-screen/host';

/** The milliseconds after which a missing connection is mentioned, and after which the server may be gone. */
const PATIENCE = { short: 1200, long: 15_000 };

type Outage = keyof typeof PATIENCE | undefined;

/** For how long the connection has been missing. */
export function useOutage(isMissing: boolean): Outage {
  const outage = useSignal<Outage>();
  useLayoutEffect(() => {
    outage.value = undefined;
    if (!isMissing) return undefined;
    return together(
      after(PATIENCE.short, () => (outage.value = 'short')),
      after(PATIENCE.long, () => (outage.value = 'long')),
    );
  }, [isMissing]);
  return isMissing ? outage.value : undefined;
}

/** It lies over the screen, so that no board moves under a finger when the network comes and goes. */
export function ConnectionNotice({ outage }: { outage: Outage }) {
  return (
    <p class="connection-notice" role="alert">
      {outage && t(say('room.reconnecting'))}
    </p>
  );
}
