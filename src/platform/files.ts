import { signal } from '@preact/signals';
import { requireBytes, type Size } from '../core/limits';
import { say } from '../core/language/phrase';
import { excerpt, Refusal } from '../core/refusal';
import { decodeText } from '../core/text/text';
import { together, type Unbind } from '../core/unbind';
import type { OpenedFile } from '../session/files';
import { isTyping } from './keys';
import { t } from './language';
import { listen } from './listen';

export async function readFile(
  file: File,
  maxBytes: number,
  origin: OpenedFile['origin'] = { kind: 'file' },
): Promise<OpenedFile> {
  requireBytes(file.name, file.size, maxBytes);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal(say('input.unreadable', { name: excerpt(file.name, 60) }));
  });
  const bytes = new Uint8Array(buffer);
  return { name: file.name, type: file.type, origin, bytes, text: () => decodeText(bytes) };
}

export const pastedFile = (text: string) =>
  new File([text], t(say('input.pasted')), { type: 'text/plain' });

export const isPasted = ({ name }: { name: string }) => name === t(say('input.pasted'));

/** Files and text that are dropped on the page, or pasted outside a text field. */
export function onFilesOffered(take: (files: File[]) => void): Unbind {
  const offer = (event: Event, data: DataTransfer | null) => {
    if (!data) return;
    const text = data.getData('text/plain');
    // A spreadsheet copies its cells both as text and as a picture. The player means the text.
    const files = data.files.length > 0 && !text.includes('\n') ? [...data.files] : [];
    // Several lines, a save or a share link cannot be meant for a one-line field.
    const meantForField =
      isTyping(event) &&
      (event.target instanceof HTMLTextAreaElement ||
        !/\n.|^\{"|#\/\w+\?\S*(share=|daily)/.test(text));
    if (files.length === 0 && (!text || meantForField)) return;
    event.preventDefault();
    take(files.length > 0 ? files : [pastedFile(text)]);
  };
  return together(
    listen(window, 'dragover', (event) => event.preventDefault()),
    listen(window, 'drop', (event) => offer(event, event.dataTransfer)),
    listen(window, 'paste', (event) => offer(event, event.clipboardData)),
  );
}

export function download(name: string, content: BlobPart): void {
  const link = document.createElement('a');
  // An unknown media type keeps browsers from adding an extension of their own to the name.
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 30_000);
}

/** The size of the last picture that the browser could not make. The app tells the player. */
export const refusedPicture = signal<Size | undefined>();

/** A browser limits the size of a canvas, an iPhone to 16,777,216 pixels, and each fails in its own way. */
export function downloadCanvas(
  name: string,
  size: Size,
  paint: (brush: CanvasRenderingContext2D) => void,
  /** Changes the finished file before it is saved. */
  amend = (png: Uint8Array<ArrayBuffer>) => png,
): void {
  const refuse = () => (refusedPicture.value = { ...size });
  const canvas = Object.assign(document.createElement('canvas'), size);
  const brush = canvas.getContext('2d');
  if (!brush) return void refuse();
  try {
    paint(brush);
  } catch (error) {
    // Firefox throws at the first stroke on a canvas that is too large. These two errors mean a bug in the painting
    // instead.
    if (error instanceof TypeError || error instanceof RangeError) throw error;
    return void refuse();
  }
  canvas.toBlob((png) => {
    if (png) void png.arrayBuffer().then((buffer) => download(name, amend(new Uint8Array(buffer))));
    else refuse();
  });
}
