import { newGame, resumed } from '../../engine/play';
import { stateHash } from '../../engine/state-hash';
import { bots } from '../bots/all';
import { takeTurn } from '../bots/play';

const files = import.meta.glob(['./*.js', '!./play.js'], { eager: true, import: 'players' });

/** A game that is won or lost is played by its bot. Its moves and its state must survive being stored. */
function playerFor(bot) {
  const { rules } = bot.type;
  return {
    start: (random) => newGame(rules, bot.deal(random)),
    actions: [(game, random) => void takeTurn(bot, game, random)],
    view: (game) => [game.moves, game.time, stateHash(rules, resumed(rules, game).state)],
  };
}
const gamePlayers = Object.fromEntries(
  Object.values(bots).map((bot) => [bot.type.format.name, playerFor(bot)]),
);

/** By the name of the format that each one plays. */
export const players = Object.assign({}, ...Object.values(files), gamePlayers);
