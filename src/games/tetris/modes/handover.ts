import { MEGABYTE } from '../../../core/limits';
import type { OpenedFile, Opener } from '../../../session/files';
import { defineHandover } from '../../../session/handover';
import type { Host } from '../../../session/host';
import { looksLikeSaveOf } from '../../../storage/format';
import type { PracticeId } from '../rules/practice/games';
import type { ModeId } from '../rules/solo/modes';
import type { VersusId } from '../rules/versus/configs';

export type AnyModeId = ModeId | 'classic' | VersusId | PracticeId;

/** Every mode takes a file from the others. */
export type TetrisParcels = Record<AnyModeId, OpenedFile>;

const handOver = defineHandover<TetrisParcels>();

/** Reading more than this would stall the page. Real play does not compress well enough for a link to hold so much. */
const LARGEST_LINK = 2 * MEGABYTE;

/** One mode for each kind of file. It can read such a file, and so tell which mode the file belongs to. */
type Reader = 'marathon' | 'versus' | 'practice';

const looksLikeFumen = (text: string) => /11[05](@|%40)/.test(text);

function readerOf(text: string): Reader | undefined {
  if (looksLikeSaveOf({ name: 'tetris-match' }, text)) return 'versus';
  if (looksLikeSaveOf({ name: 'tetris-practice' }, text)) return 'practice';
  if (looksLikeSaveOf({ name: 'tetris-game' }, text)) return 'marathon';
  return looksLikeFumen(text) ? 'practice' : undefined;
}

/** Opens any of the game's files, and hands it over if it belongs to another mode. */
export class FileRouter implements Opener {
  readonly maxBytes = 20 * MEGABYTE;
  readonly maxLinkBytes = LARGEST_LINK;

  constructor(
    private readonly host: Host,
    private readonly reader: Reader,
    /** Opens a file of this mode's kind. If it belongs to another mode, this returns that mode instead. */
    private readonly openText: (text: string) => Promise<AnyModeId | undefined>,
  ) {}

  async open(file: OpenedFile): Promise<void> {
    const text = file.text();
    const reader = readerOf(text) ?? this.reader;
    const owner = reader === this.reader ? await this.openText(text) : reader;
    if (owner) handOver(this.host, owner, file);
  }
}
