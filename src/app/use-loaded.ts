import { useEffect, useState } from 'preact/hooks';

/** What `load` resolves to, loaded again for each new `key`. */
export function useLoaded<T>(
  load: () => Promise<T>,
  key?: unknown,
): { value?: T; failed?: boolean } {
  const [result, setResult] = useState<{ key: unknown; value?: T; failed?: boolean }>();
  useEffect(() => {
    let wanted = true;
    load().then(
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
