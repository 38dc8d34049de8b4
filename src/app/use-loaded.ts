import { useLayoutEffect, useState } from 'preact/hooks';

/** Tries twice, because a request that a busy network dropped usually succeeds the second time. */
export const loadWithRetry = <T>(load: () => Promise<T>): Promise<T> => load().catch(load);

/** What `load` resolves to, loaded again for each new `key`. */
export function useLoaded<T>(
  load: () => Promise<T>,
  key?: unknown,
): { value?: T; failed?: boolean } {
  const [result, setResult] = useState<{ key: unknown; value?: T; failed?: boolean }>();
  useLayoutEffect(() => {
    let wanted = true;
    loadWithRetry(load).then(
      (value) => {
        if (wanted) setResult({ key, value });
      },
      (error: unknown) => {
        console.warn(error);
        if (wanted) setResult({ key, failed: true });
      },
    );
    return () => (wanted = false);
  }, [key]);
  return result && result.key === key ? result : {};
}
