import { say, sentences, type Phrase } from '../../../core/language/phrase';
import { logOf } from '../../../engine/move-log';
import { looksLikeSave } from '../../../storage/format';
import { practiceFormat } from '../rules/practice/formats';
import { freePractice, withPagesToRedo } from '../rules/practice/games';
import type { Position } from '../rules/practice/position';
import type { PracticeSetup, SavedPractice } from '../rules/practice/rules';

export const loadFumen = () => import(/* webpackChunkName: "fumen" */ '../rules/practice/fumen');

/** Reads a save or a fumen. `note` is what the player should be told about it. */
export async function readPractice(
  text: string,
  seed: number,
): Promise<{ game: SavedPractice; note?: Phrase }> {
  if (looksLikeSave(text)) return { game: practiceFormat.decode(text) };
  const { positions, fullRows } = (await loadFumen()).readFumen(text);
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
