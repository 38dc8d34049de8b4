// Plays a whole level of Fence with the computer's walls, at a person's pace.
import { Random } from '../core/random';
import { makeMove, newGame } from '../engine/play';
import { chooseWall } from '../games/balls/rules/levels/computer';
import { LEVELS, setupOf } from '../games/balls/rules/levels/levels';
import { levelRules } from '../games/balls/rules/levels/rules';
import { runSteps, wallAt } from './fence-play';

export { SKILLS } from '../games/balls/rules/levels/computer';

const LOOK_EVERY = 20;
/** The bot gives up after five minutes. */
const MOST_STEPS = 18_000;

/** Returns the game at its end, or as it stands when the bot gives up. */
export function playLevel(number, skill, seed) {
  const game = newGame(levelRules, setupOf(LEVELS[number - 1]));
  const round = game.state;
  const random = Random.seeded(seed);
  const isOn = () => !levelRules.outcome(round) && round.steps < MOST_STEPS;
  const wait = (steps) => runSteps(levelRules, game, Math.min(steps, MOST_STEPS - round.steps));
  while (isOn()) {
    wait(LOOK_EVERY + random.below(LOOK_EVERY));
    const wall = isOn() && chooseWall(round, skill, random);
    if (!wall) continue;
    wait(Math.round(skill.delay * random.between(0.6, 1.4)));
    makeMove(levelRules, game, wallAt(wall.column, wall.row, wall.upright));
    while (isOn() && round.growing) wait(1);
  }
  return game;
}
