// Plays Fence by its rules alone, for tests and bots. A game here is the engine's: a log together with its state.
import { advance, makeMove } from '../engine/play';
import { timeAfter } from '../games/balls/rules/fence/time';

/** Runs a number of steps in place, or fewer if the game ends first. */
export function runSteps(rules, game, steps) {
  advance(rules, game, timeAfter(game.state.steps + steps));
  return game;
}

/** Starts a wall and waits until it is built or broken. Returns false if the rules refuse it. */
export function buildWall(rules, game, wall) {
  if (makeMove(rules, game, wall)) return false;
  while (game.state.growing) runSteps(rules, game, 1);
  return true;
}

export const wallAt = (column, row, upright) => ({ column, row, upright });

export const randomWall = ({ grid }, random) =>
  wallAt(random.below(grid.columns), random.below(grid.rows), random.chance(0.5));

/** A copy of a game, as it is after a reload. */
export const reloaded = ({ format }, game) => format.decode(format.encode(game));
