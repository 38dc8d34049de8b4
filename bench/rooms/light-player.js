// A Tetris player that hardly thinks. A thousand of the arcade's computers would take the core that times the moves.
import { offsetsOf, widthOf } from '../../src/games/tetris/rules/pieces/pieces';
import { tapOf } from '../../src/games/tetris/rules/play/inputs';
import { packed } from '../../src/games/tetris/rules/room/games';
import { pacedComputer } from '../../src/rooms/protocol/room-game';

/** The lowest place that leaves the fewest holes. */
function choosePlace({ well }, piece) {
  const tops = Array.from({ length: well.width }, (_, x) => {
    let y = 0;
    while (y < well.height && !well.at(x, y)) y++;
    return y;
  });
  let best = { value: -Infinity };
  for (let turn = 0; turn < (widthOf({ ...piece, turn: 0 }) > 2 ? 4 : 2); turn++) {
    const cells = offsetsOf({ ...piece, turn });
    const lowest = cells.filter((cell) => !cells.some(({ x, y }) => x === cell.x && y > cell.y));
    for (let x = -2; x < well.width; x++) {
      const gaps = lowest.map((cell) => tops[x + cell.x] - 1 - cell.y);
      const y = Math.min(...gaps);
      const holes = gaps.reduce((sum, gap) => sum + gap - y, 0);
      const value = cells.reduce((sum, cell) => sum + y + cell.y, 0) / cells.length - 3 * holes;
      if (value > best.value) best = { value, turn, x };
    }
  }
  return best;
}

/** It places about one piece a second, with a key every 150 ms or so. Other games get their usual computer. */
export function lightPlayer(game, random) {
  if (!game.startsWith('tetris')) return undefined;
  let plan;
  return pacedComputer(random.between(0, 1000), ({ state }, move) => {
    const piece = state.falling?.piece;
    if (!piece) return 0;
    if (plan?.number !== state.piecesPlaced)
      plan = { ...choosePlace(state, piece), number: state.piecesPlaced, keysLeft: 10 };
    const sideways = piece.x < plan.x ? 'right' : piece.x > plan.x ? 'left' : 'drop';
    const isTurned = piece.turn === plan.turn || piece.shape === 'square' || piece.shape === 'O';
    const action = plan.keysLeft-- === 0 ? 'drop' : isTurned ? sideways : 'turn';
    for (const input of tapOf(action)) move(packed(input));
    return action === 'drop' ? random.between(250, 600) : random.between(80, 160);
  });
}
