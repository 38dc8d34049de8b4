import { packBits } from '../../../../core/bytes';
import { range } from '../../../../core/geometry';
import type { Random } from '../../../../core/random';
import { pacedComputer, type Referee } from '../../../../rooms/protocol/room-game';
import { bbbvOf } from '../board/bbbv';
import { neighbourTable } from '../board/board';
import { cellsMarked, HIDDEN, OPEN, type Move } from '../board/field';
import { viewOf } from '../board/view';
import { deal } from '../dealing/deal';
import { Knowledge, SAFE, UNKNOWN } from '../solver/knowledge';
import { RACE_BOARD, type Race, type RaceDeal } from './race';

/** The board that takes the most clicks is dealt, since a few large openings clear some in seconds. */
const BOARDS_TRIED = 12;
/** How often a computer opens a cell that it knows nothing of. */
const SLIP_RATE = 0.03;

/** The computer sees only the numbers, and opens a cell that they prove to be safe. */
function chooseCell(race: Race, random: Random): number {
  const knowledge = Knowledge.of(viewOf(race));
  knowledge.deduce();
  const neighbours = neighbourTable(race.board);
  const closed = cellsMarked(race, HIDDEN);
  const onEdge = closed.filter((cell) => neighbours[cell].some((at) => race.marks[at] === OPEN));
  const known = (state: number) => onEdge.filter((cell) => knowledge.states[cell] === state);
  const choices = [random.chance(SLIP_RATE) ? [] : known(SAFE), known(UNKNOWN), known(SAFE)];
  const unknown = closed.filter((cell) => knowledge.states[cell] === UNKNOWN);
  return random.pick([...choices, unknown].find((cells) => cells.length > 0) ?? closed);
}

export const minesReferee: Referee<RaceDeal, Race, Move> = {
  deal(random) {
    const { width, height } = RACE_BOARD;
    const start = (2 + random.below(height - 4)) * width + 2 + random.below(width - 4);
    const [{ board }] = range(BOARDS_TRIED)
      .map(() => deal({ ...RACE_BOARD, noGuess: true }, start, random))
      .map((tried) => ({ board: tried, clicks: bbbvOf(tried) }))
      .sort((a, b) => b.clicks - a.clicks);
    return { mines: packBits(board.mines), start };
  },
  computer(random) {
    const pace = random.between(1100, 2100);
    return pacedComputer(2 * pace, ({ state }, move) => {
      move({ kind: 'open', cell: chooseCell(state, random) });
      return pace * random.between(0.4, 1.6);
    });
  },
};
