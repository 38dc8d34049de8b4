// Quick ways for a test to win Fence. `npm run find-fence-wins` finds the stored wins again.
import { Random } from '../core/random';
import { movesOnly } from '../engine/move-log';
import { resumed } from '../engine/play';
import { endlessType } from '../games/balls/rules/endless/formats';
import { savedGame } from '../games/balls/rules/fence/stored';
import { LEVELS, setupOf } from '../games/balls/rules/levels/levels';
import { levelRules } from '../games/balls/rules/levels/rules';
import { buildWall, randomWall, reloaded, wallAt } from './fence-play';
import wins from './fence-wins.json';

/** Returns the steps, walls and score of a win. Every level has one with three stars, and level 3 has every kind. */
export function storedWin(number, kind = 'three stars') {
  const win = wins.find((each) => each.number === number && each.kind === kind);
  if (!win) throw new Error(`Level ${number} has no stored win with ${kind}.`);
  return win;
}

/** Plays a stored win by the rules, and returns the game. Throws a `Refusal` if one of its walls is not allowed. */
export const playStoredWin = (win) =>
  resumed(levelRules, movesOnly(savedGame(setupOf(LEVELS[win.number - 1]), undefined, win)));

/** Wins the level that a `LevelsMode` has just begun. */
export function winLevel(mode, kind) {
  const { walls, steps } = storedWin(mode.session.state.number, kind);
  for (let step = 0; step < steps; step++) {
    const wall = walls.find(([start]) => start === step);
    if (wall) mode.startWall(wallAt(...wall.slice(1)));
    mode.step();
  }
}

/** Loses every life, by starting walls on top of a ball. */
export function loseLevel(mode) {
  while (!mode.session.isOver) {
    const { world, grid } = mode.session.state;
    const { x, y } = world.centre(world.count - 1);
    mode.startWall(wallAt(Math.floor(x / grid.cell), Math.floor(y / grid.cell), true));
    mode.step();
  }
}

/** Clears the level in play, from any position. Each wall is tried on a copy first. */
export function clearLevel(mode, type) {
  const { session } = mode;
  const random = Random.seeded(1);
  while (!session.isOver) {
    mode.step();
    const wall = randomWall(session.state, random);
    const copy = reloaded(type, session.game);
    if (!buildWall(type.rules, copy, wall) || copy.state.lives < session.state.lives) continue;
    mode.startWall(wall);
    while (session.state.growing) mode.step();
  }
}

export const clearEndlessLevel = (mode) => clearLevel(mode, endlessType);
