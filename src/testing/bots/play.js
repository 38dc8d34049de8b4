import { makeMove, newGame, replayTime } from '../../engine/play';
import { takeEvents } from '../../engine/rules';

const USUAL_TURNS = 60;
/** Longer than one step of any game's physics. */
const SHORTEST_WAIT = 20;

/** Lets some time pass and proposes one move, in place. Returns false once the game is over for good. */
export function takeTurn(bot, game, random) {
  const { rules } = bot.type;
  const isOver = () => rules.outcome(game.state) !== undefined;
  if (isOver() && !(rules.stages && rules.outcome(game.state) === 'won')) return false;
  if (bot.longestWait)
    replayTime(rules, game, game.time + SHORTEST_WAIT + random.below(bot.longestWait));
  if (!isOver()) makeMove(rules, game, bot.move(game.state, random));
  takeEvents(game.state);
  return true;
}

/** Plays one game, and calls `afterTurn` with it after each turn. */
export function playGame(bot, random, afterTurn, turns = bot.turns ?? USUAL_TURNS) {
  const game = newGame(bot.type.rules, bot.deal(random));
  for (let turn = 0; turn < turns && takeTurn(bot, game, random); turn++) afterTurn?.(game);
  return game;
}
