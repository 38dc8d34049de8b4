import type { ReadonlySignal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { Button } from './buttons';
import { Card } from './layout';
import { common } from './messages';
import { t } from './translate';

/** Work that is over sooner than this shows nothing. */
const PATIENCE = 250;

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
    const timer = setTimeout(() => setSlow(true), PATIENCE);
    return () => clearTimeout(timer);
  }, [working]);
  if (!working || !slow) return null;
  return (
    <Card title={common.working}>
      <progress aria-label={t(common.working)} {...(progress > 0 && { value: progress })} />
      <Button label={common.cancel} onClick={() => work.cancel()} />
    </Card>
  );
}
