// Typical games fit a link.
import { expect, it } from 'vitest';
import { range } from './core/geometry';
import { Random } from './core/random';
import { packShared } from './core/sharing/share';
import { breadthFirst } from './games/maze/rules/solving/breadth-first';
import { walkFormat } from './games/maze/rules/formats';
import { newWalk, walkedOn } from './games/maze/rules/walk/walk';
import { deal } from './games/mines/rules/dealing/deal';
import { HIDDEN } from './games/mines/rules/board/field';
import { gameFormat } from './games/mines/rules/formats';
import { fieldAfter, gameOn, LEVELS, withMove } from './games/mines/rules/game';
import { PLAYERS, playOut } from './games/tetris/rules/bot';
import { recordingFormat } from './games/tetris/rules/formats';
import { MODES } from './games/tetris/rules/modes';
import { challengeFormat } from './session/formats';

/** Flags every mine and opens every cell by itself, in no order: more moves than a player needs. */
function expertGame(random) {
  let game = gameOn(deal({ ...LEVELS.expert, noGuess: false }, 0, random), 0, false);
  for (const cell of random.shuffle(range(480))) {
    if (fieldAfter(game).marks[cell] !== HIDDEN) continue;
    const kind = game.board.mines[cell] ? 'flag' : 'open';
    game = withMove({ ...game, time: game.time + 150 + random.below(1500) }, { kind, cell });
  }
  return gameFormat.encode(game);
}

/** Goes down the way twice over, four cells a move. */
function longWalk(random) {
  let walk = newWalk(20, 1.5, String(random.below(1e9)));
  const way = [...breadthFirst(walk.maze)];
  const half = way.slice(0, way.length / 2);
  const cells = [...half.slice(1), ...half.reverse().slice(1), ...way.slice(1)];
  while (cells.length > 0)
    walk = walkedOn(walk, cells.splice(0, 4), walk.time + 200 + random.below(900));
  return walkFormat.encode(walk);
}

const stacked = (id, player) => (random) =>
  recordingFormat.encode(playOut(MODES[id], PLAYERS[player], random.below(1e9)));

it.each([
  ['an Expert board', expertGame],
  ['a level 20 maze', longWalk],
  ['a domino sprint', stacked('domino-sprint', 'good')],
  ['a tetromino sprint', stacked('tetromino-sprint', 'good')],
  ['two minutes', stacked('tetromino-attack', 'good')],
  ['a beginner’s marathon', stacked('marathon', 'beginner')],
])('%s', async (_, play) => {
  for (const seed of range(5)) {
    const run = play(Random.seeded(seed));
    const text = challengeFormat.encode({ run, isHelped: false, name: 'Annamária', mode: 'mode' });
    expect(await packShared(Buffer.from(text))).toBeDefined();
  }
});
