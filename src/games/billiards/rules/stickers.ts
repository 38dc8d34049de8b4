import type { EarnedStickers, Sticker } from '../../../core/stickers';
import { range } from '../../../core/geometry';
import type { Read } from '../../../storage/menu-records';
import { progressFormat, type Progress } from './puzzles/formats';
import { starsWon } from './menu-records';
import { puzzleOf, PUZZLES } from './puzzles/puzzles';
import { puzzlePhase, scoreOf, type Round } from './physics/round';
import { Simulation } from './physics/simulation';

export const STICKERS: Sticker[] = [
  'billiards-ace',
  'billiards-bank',
  'billiards-stars',
  'billiards-all',
  'billiards-match',
];

const MANY_STARS = 30;
const MANY_TABLES = 24;

export const isAce = (round: Round) => puzzlePhase(round) === 'solved' && scoreOf(round) === 1;

/** Whether one shot cleared the table, and met two walls or more on its way. */
export function isBankedAce(round: Round): boolean {
  if (!isAce(round)) return false;
  const [{ before, shot }] = round.turns;
  const simulation = new Simulation().load(round.layout, before).shoot(shot);
  const { hits } = simulation.world;
  let walls = 0;
  while (simulation.isMoving) {
    simulation.step();
    walls += range(hits.count).filter((index) => hits.at(index).wall !== undefined).length;
  }
  return walls >= 2;
}

export const stickersFor = (progress: Progress): EarnedStickers => ({
  // Only a table without a hint has three stars. One that a player has made proves nothing.
  'billiards-ace': Object.entries(progress).some(
    ([id, best]) => puzzleOf(id) && best?.shots === 1 && best.stars === 3,
  ),
  'billiards-stars': starsWon(progress) >= MANY_STARS,
  'billiards-all': PUZZLES.filter(({ id }) => progress[id]).length >= MANY_TABLES,
});

export const provenBy = (read: Read) => stickersFor(read(progressFormat) ?? {});
