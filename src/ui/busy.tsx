import type { ReadonlySignal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { say } from '../core/language/phrase';
import { t } from '../platform/language';
import { Button } from './buttons';
import { Card } from './layout';

/** Work that takes fewer milliseconds than this shows no progress bar. */
const SHOW_AFTER = 250;

export function Busy({
  work,
}: {
  work: { progress: ReadonlySignal<number | undefined>; cancel(): void };
}) {
  const progress = work.progress.value;
  const working = progress !== undefined;
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    if (!working) return;
    const timer = setTimeout(() => setSlow(true), SHOW_AFTER);
    return () => clearTimeout(timer);
  }, [working]);
  if (!working || !slow) return null;
  return (
    <Card title={say('common.working')}>
      <progress aria-label={t(say('common.working'))} {...(progress > 0 && { value: progress })} />
      <Button label={say('common.cancel')} onClick={() => work.cancel()} />
    </Card>
  );
}
