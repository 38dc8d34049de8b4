// Quick ways for a test to win Fence. `npm run find-fence-wins` finds the stored wins again.
import { Random } from '../core/random';
import * as endless from '../games/balls/rules/fence/fence';
import { fenceFormat } from '../games/balls/rules/formats';
import wins from './fence-wins.json';

/** Every level has a win with three stars. Level 3 has one of each of these kinds. */
export const KINDS_OF_WIN = [...new Set(wins.map(({ kind }) => kind))];

/** Returns a recording with the score that it reaches. */
export function storedWin(number, kind = 'three stars') {
  const win = wins.find((each) => each.number === number && each.kind === kind);
  if (!win) throw new Error(`Level ${number} has no stored win with ${kind}.`);
  return win;
}

/** Wins the level that a `LevelsMode` has just begun. */
export function winLevel(mode, kind) {
  const { walls, steps } = storedWin(mode.session.state.number, kind);
  for (let step = 0; step < steps; step++) {
    const wall = walls.find(([start]) => start === step);
    if (wall) mode.grow(...wall.slice(1));
    mode.step();
  }
}

/** Clears the current level of a `FenceMode`, whatever its deal. Each wall is tried on a copy first. */
export function clearEndlessLevel(mode) {
  const random = Random.seeded(1);
  const { columns, rows } = endless.FIELD;
  while (endless.phaseOf(mode.session.state) === 'playing') {
    mode.step();
    const wall = [random.below(columns), random.below(rows), random.chance(0.5)];
    const copy = fenceFormat.decode(fenceFormat.encode(mode.session.state));
    if (!endless.grow(copy, ...wall)) continue;
    while (copy.growing) endless.step(copy);
    if (copy.lives < mode.session.state.lives) continue;
    mode.grow(...wall);
    while (mode.session.state.growing) mode.step();
  }
}
