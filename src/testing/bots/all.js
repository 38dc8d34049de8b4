// A bot plays one game type by its rules alone, with no mode, session or screen. The benchmarks bundle these too.
//   type         the game type
//   deal         makes a set-up from a `Random`
//   move         gets the state and a `Random`, and proposes a move, which is legal more often than not
//   illegalMove  gets the state, and gives a move of the right shape that the rules must refuse
//   longestWait  the most milliseconds between two moves, for a game that has a time
//   turns        how many moves a test proposes in one game, if not the usual number
import { bots as balls } from './balls';
import { bots as billiards } from './billiards';
import { bots as maze } from './maze';
import { bots as mines } from './mines';
import { bots as tetris } from './tetris';

/** By name. A game type may have several bots. */
export const bots = { ...mines, ...tetris, ...billiards, ...maze, ...balls };
