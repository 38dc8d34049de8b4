import { say, sentences, type Phrase } from '../../../core/language/phrase';
import { logOf } from '../../../engine/move-log';
import type { BackgroundWork } from '../../../session/host';
import { looksLikeSave } from '../../../storage/format';
import { practiceFormat } from '../rules/practice/formats';
import { freePractice, withPagesToRedo } from '../rules/practice/games';
import type { Position } from '../rules/practice/position';
import type { PracticeSetup, SavedPractice } from '../rules/practice/rules';
import type { TetrisJobs } from './jobs';

/** Reads a save or a fumen. `note` is what to tell the player about it. Resolves to undefined if it is cancelled. */
export async function readPractice(
  text: string,
  seed: number,
  worker: BackgroundWork<TetrisJobs>,
): Promise<{ game: SavedPractice; note?: Phrase } | undefined> {
  if (looksLikeSave(text)) return { game: practiceFormat.decode(text) };
  const fumen = await worker.run('readFumen', text);
  if (!fumen) return undefined;
  const { positions, fullRows } = fumen;
  const notes = [
    ...(positions.length > 1 ? [say('tetris.fumen.pages', { count: positions.length })] : []),
    ...(fullRows > 0 ? [say('tetris.fumen.fullRows', { count: fullRows })] : []),
  ];
  return {
    game: withPagesToRedo(freePractice('tetrominoes', seed, positions)),
    note: notes.length > 0 ? sentences(...notes) : undefined,
  };
}

/** The text of a free practice that starts from a position, with none of the moves that led to it. */
export function writePosition({ pieces, seed }: PracticeSetup, position: Position): string {
  const start = { ...position, placed: 0, faults: 0, isSolved: false };
  return practiceFormat.encode(logOf(freePractice(pieces, seed, [start])));
}
