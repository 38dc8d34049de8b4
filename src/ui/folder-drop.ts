import { useLayoutEffect } from 'preact/hooks';

/** Takes a drop that has a folder in it, before the screen's file input would take it for files. */
export function useFolderDrop(take: (entries: FileSystemEntry[]) => void): void {
  useLayoutEffect(() => {
    function onDrop(event: DragEvent): void {
      const items = [...(event.dataTransfer?.items ?? [])];
      const entries = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
      if (!entries.some(({ isDirectory }) => isDirectory)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      take(entries);
    }
    addEventListener('drop', onDrop, { capture: true });
    return () => removeEventListener('drop', onDrop, { capture: true });
  }, [take]);
}
