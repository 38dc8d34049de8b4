// A simple player with a human's pace and slips, for tests and for tuning the Marathon.
import { Random } from '../../../core/random';
import { newDeal } from './pieces/deal';
import { advance, newGame, tap } from './play/game';
import { Well } from './pieces/well';

/** Milliseconds to think and to press a key, how roughly it judges a place, and how often it lands one column off. */
export const PLAYERS = {
  beginner: { thinking: 1300, keying: 300, roughness: 5, slips: 0.1 },
  good: { thinking: 380, keying: 110, roughness: 0.8, slips: 0.015 },
};

function badness(well, piece) {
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
export function* waitsOf(game, { thinking, keying, roughness, slips }, random) {
  const { rules } = game;
  while (game.phase === 'playing') {
    yield thinking * random.between(0.6, 1.4);
    const { falling, well } = game;
    if (!falling) continue;
    const { shape, colour, y } = falling.piece;
    const places = (rules.pieces === 'dominoes' ? [0, 1] : [0, 1, 2, 3])
      .flatMap((turn) =>
        Array.from({ length: well.width + 2 }, (_, x) => ({ shape, colour, turn, x: x - 2, y })),
      )
      .filter((piece) => well.fits(piece))
      .map((piece) => ({
        x: piece.x,
        turn: piece.turn,
        badness: badness(well, well.landingOf(piece)) + random.between(0, roughness),
      }));
    const { x, turn } = places.sort((a, b) => a.badness - b.badness)[0];
    const column = x + (random.chance(slips) ? random.pick([-1, 1]) : 0);
    for (let keys = 0; keys < 12 && game.falling === falling; keys++) {
      const { piece } = falling;
      const aligned = piece.turn === turn || piece.shape === 'square';
      if (aligned && piece.x === column) break;
      tap(game, !aligned ? 'turn' : piece.x < column ? 'right' : 'left');
      yield keying * random.between(0.6, 1.4);
    }
    if (game.falling === falling) tap(game, 'drop');
  }
}

export function playOut(rules, player, seed, longest = 30 * 60_000) {
  const game = newGame(rules, newDeal(Random.seeded(seed)));
  for (const wait of waitsOf(game, player, Random.seeded(`bot ${seed}`))) {
    advance(game, game.time + wait);
    if (game.time >= longest) break;
  }
  return game;
}
