import { range } from '../../../core/geometry';
import type { EarnedStickers, Sticker } from '../../../core/stickers';
import { MOST_STARS, starsWon } from '../../../storage/bests';
import type { Read } from '../../../storage/menu-records';
import type { Shot } from './physics/shot';
import { Simulation } from './physics/simulation';
import { progressFormat, type Progress } from './puzzles/formats';
import { PUZZLES } from './puzzles/puzzles';
import { puzzleOf } from './puzzles/setup';
import { phaseOf, scoreOf, type Round } from './round/round';
import { firstPositions } from './table/layout';

export const STICKERS: Sticker[] = [
  'billiards-ace',
  'billiards-bank',
  'billiards-stars',
  'billiards-all',
  'billiards-match',
];

const MANY_STARS = 30;
const MANY_TABLES = 24;

/** An ace clears a table with one shot. */
export const isAce = (round: Round) => phaseOf(round) === 'solved' && scoreOf(round) === 1;

/** Whether `round` was cleared by `shot` alone, with at least two bounces off walls. */
export function isBankedAce(round: Round, shot: Shot): boolean {
  if (!isAce(round)) return false;
  const simulation = new Simulation().load(round.layout, firstPositions(round.layout)).shoot(shot);
  const { hits } = simulation.world;
  let walls = 0;
  while (simulation.isMoving) {
    simulation.step();
    walls += range(hits.count).filter((index) => hits.at(index).wall !== undefined).length;
  }
  return walls >= 2;
}

export const stickersFor = (progress: Progress): EarnedStickers => ({
  // All the stars show that no hint was used. A table that the player has made does not count, as it may be trivial.
  'billiards-ace': Object.entries(progress).some(
    ([id, best]) => puzzleOf(id) && best?.shots === 1 && best.stars === MOST_STARS,
  ),
  'billiards-stars': starsWon(progress, PUZZLES) >= MANY_STARS,
  'billiards-all': PUZZLES.filter(({ id }) => progress[id]).length >= MANY_TABLES,
});

export const provenBy = (read: Read) => stickersFor(read(progressFormat) ?? {});
