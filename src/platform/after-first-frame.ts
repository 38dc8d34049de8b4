import { signal } from '@preact/signals';

/**
 * For code that a first move does not need, such as scenery. Returns a function for `draw` to call, which gives
 * undefined until the code has arrived. Its first call starts the download, once the present frame has been shown.
 */
export function afterFirstFrame<Code>(load: () => Promise<Code>): () => Code | undefined {
  const code = signal<Code | undefined>();
  let isAsked = false;
  // The game can be played without this code, so a failed download is simply tried again at a later frame.
  const download = () =>
    load().then(
      (loaded) => (code.value = loaded),
      () => setTimeout(() => (isAsked = false), 5000),
    );
  return () => {
    if (!isAsked) setTimeout(() => void download());
    isAsked = true;
    return code.value;
  };
}
