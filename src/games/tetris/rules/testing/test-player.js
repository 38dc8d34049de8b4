// A simple player with a person's pace and mistakes, for tests and for tuning the Marathon.
import { Random } from '../../../../core/random';
import { advance, makeMove, newGame } from '../../../../engine/play';
import { newDeal } from '../pieces/deal';
import { Well } from '../pieces/well';
import { tapOf } from '../play/inputs';
import { soloRules } from '../solo/rules';

/**
 * Times are in milliseconds. `noise` is the error in rating a place, and `misdropRate` how often it misses by a
 * column.
 */
export const PLAYERS = {
  beginner: { thinkingTime: 1300, keyTime: 300, noise: 5, misdropRate: 0.1 },
  good: { thinkingTime: 380, keyTime: 110, noise: 0.8, misdropRate: 0.015 },
};

function cost(well, piece) {
  const after = Well.copyOf(well);
  after.add(piece);
  const full = after.fullRows();
  after.removeRows(full);
  let holes = 0;
  let steps = 0;
  let previous = undefined;
  for (let x = 0; x < well.width; x++) {
    let top = -well.hidden;
    while (top < well.height && after.isFree(x, top)) top++;
    for (let y = top; y < well.height; y++) holes += Number(after.isFree(x, y));
    steps += Math.abs(top - (previous ?? top));
    previous = top;
  }
  return 5 * holes + 0.6 * steps - 1.5 * piece.y - 4 * full.length;
}

/** Plays a game, and yields the milliseconds that it waits between its keys. */
export function* playWithWaits(field, { thinkingTime, keyTime, noise, misdropRate }, random, tap) {
  const { config } = field;
  while (field.phase === 'playing') {
    yield thinkingTime * random.between(0.6, 1.4);
    const { falling, well } = field;
    if (!falling) continue;
    const { shape, colour, y } = falling.piece;
    const places = (config.pieces === 'dominoes' ? [0, 1] : [0, 1, 2, 3])
      .flatMap((turn) =>
        Array.from({ length: well.width + 2 }, (_, x) => ({ shape, colour, turn, x: x - 2, y })),
      )
      .filter((piece) => well.fits(piece))
      .map((piece) => ({
        x: piece.x,
        turn: piece.turn,
        cost: cost(well, well.landingOf(piece)) + random.between(0, noise),
      }));
    const { x, turn } = places.sort((a, b) => a.cost - b.cost)[0];
    const column = x + (random.chance(misdropRate) ? random.pick([-1, 1]) : 0);
    for (let keys = 0; keys < 12 && field.falling === falling; keys++) {
      const { piece } = falling;
      const aligned = piece.turn === turn || piece.shape === 'square';
      if (aligned && piece.x === column) break;
      tap(!aligned ? 'turn' : piece.x < column ? 'right' : 'left');
      yield keyTime * random.between(0.6, 1.4);
    }
    if (field.falling === falling) tap('drop');
  }
}

/** Plays a solo game for at most `longest` milliseconds, and returns it with its log. */
export function playOut(config, player, seed, longest = 30 * 60_000) {
  const game = newGame(soloRules, { config, deal: newDeal(Random.seeded(seed)) });
  const tap = (action) => tapOf(action).forEach((input) => makeMove(soloRules, game, input));
  for (const wait of playWithWaits(game.state, player, Random.seeded(`bot ${seed}`), tap)) {
    advance(soloRules, game, game.time + wait);
    if (game.time >= longest) break;
  }
  return game;
}
