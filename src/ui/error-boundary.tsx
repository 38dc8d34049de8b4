import type { ComponentChildren } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { say } from '../core/language/phrase';
import { t } from '../platform/language';

interface Props {
  children: ComponentChildren;
  onError?: () => void;
}

/**
 * Keeps a part that throws from taking the rest of the screen with it. The part is tried again
 * when the screen around it is next rendered, as it is after a result or in another mode.
 */
export function ErrorBoundary({ children, onError }: Props) {
  const [error, reset] = useErrorBoundary((thrown) => {
    console.error(thrown);
    onError?.();
  }) as [unknown, () => void];
  useLayoutEffect(() => {
    if (error) reset();
  }, [children]);
  if (!error) return children;
  return (
    <p class="note" role="alert">
      {t(say('app.partFailed'))}
    </p>
  );
}
