// Tetrominoes for a program: a game of Two minutes, in which every piece takes the same time.
import type { BotGame, Player } from '../../../../bots/bot-game';
import { Random } from '../../../../core/random';
import { OPPONENTS } from '../computer/opponents';
import { observe, planFor } from '../computer/search';
import { TETROMINO_CONFIG } from '../config';
import { newDeal } from '../pieces/deal';
import type { Input, Playfield } from '../play/playfield';
import { packed } from '../room/games';
import { soloType } from '../solo/formats';
import { MODES } from '../solo/modes';
import type { SoloSetup } from '../solo/rules';
import { VERSUS } from '../versus/configs';
import { inputsFor } from './placing';
import { connectByTbp } from './tbp-bot';

/** A turn is shorter than the lock delay and than a fall of one row, so a piece moves only by the bot's keys. */
const PACE = 400;

/** The level stays at 1, so that pieces never fall faster, and a clear scores the same at any time. */
const CONFIG = { ...TETROMINO_CONFIG, goal: MODES['tetromino-attack'].goal };

/** The Owl of Versus, with a shorter search. Its own would make a student wait three times as long for the report. */
const STRATEGY = { ...OPPONENTS.owl.strategy, depth: 3, beamWidth: 8 };

const solver = (): Player<Playfield, Input> => ({
  turn(look) {
    const field = look();
    const { falling } = field;
    if (!falling) return [];
    const plan = planFor({
      observation: observe(field, falling),
      strategy: STRATEGY,
      attack: VERSUS['tetromino-versus'].attack,
      seed: field.piecesPlaced,
    });
    return inputsFor(field, falling, plan?.holds ?? false, plan?.keys ?? []);
  },
});

export const tetrisBot: BotGame<SoloSetup, Playfield, Input> = {
  type: soloType,
  mode: 'tetromino-attack',
  usualGames: 10,
  pace: PACE,
  mostTurns: CONFIG.goal.time / PACE,
  deal: (seed) => ({ config: CONFIG, deal: newDeal(Random.seeded(seed)) }),
  connect: connectByTbp,
  solver,
  figures: ({ rows, score }) => ({ rows, points: score }),
  roomMove: packed,
};
