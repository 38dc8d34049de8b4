import { looksLikeSaveOf } from '../../../storage/format';
import { MEGABYTE } from '../../../core/limits';
import type { Host } from '../../../session/host';
import type { OpenedFile } from '../../../session/files';

const looksLikeFumen = (text: string) => /11[05](@|%40)/.test(text);

/** A mode that reads this kind of file, and can tell which one it belongs to. */
function readerOf(text: string) {
  if (looksLikeSaveOf({ name: 'tetris-match' }, text)) return 'versus';
  if (looksLikeSaveOf({ name: 'tetris-practice' }, text)) return 'practice';
  if (looksLikeSaveOf({ name: 'tetris-game' }, text)) return 'marathon';
  return looksLikeFumen(text) ? 'practice' : undefined;
}

/** Any mode takes any of the game's files, and hands it to its own. `open` gives that mode, if it is another. */
export function opening(
  host: Host,
  reads: ReturnType<typeof readerOf>,
  open: (text: string) => string | undefined | Promise<string | undefined>,
) {
  async function receive(file: OpenedFile): Promise<void> {
    const text = file.text();
    const reader = readerOf(text) ?? reads;
    const home = reader === reads ? await open(text) : reader;
    if (home) host.handOver(home, file);
  }
  return { receive, files: { maxBytes: 20 * MEGABYTE, open: receive } };
}
