// Lets a bot and the solver play the same games, and reports how they did.
import type { AnyBotGame } from '../../bots/bot-game';
import { compare, type Figures } from '../../bots/comparison';
import { isWon, playAlone, seedAt, type PlayedGame } from '../../bots/play-alone';
import { say, type Phrase } from '../../core/language/phrase';
import type { BotRunner } from './bot-runner';

/** A bot that forfeits this many games in a row without a single move is not going to play. */
const HOPELESS = 6;

export interface Forfeit {
  game: number;
  seed: string;
  turn: number;
  fault: Phrase;
}

export interface Plan {
  games: number;
  seed: string;
  level?: string;
  onGame(number: number, forfeit?: Forfeit): void;
}

export type Results = Awaited<ReturnType<typeof playGames>>;

export async function playGames(kind: AnyBotGame, runner: BotRunner, plan: Plan) {
  const figuresOf = (played: PlayedGame<unknown, unknown, unknown>) =>
    kind.figures(played.game.state, isWon(kind, played));
  const bot: Figures[] = [];
  const solver: Figures[] = [];
  const forfeits: Forfeit[] = [];
  let turns = 0;
  let idleGames = 0;
  let forReplay:
    (PlayedGame<unknown, unknown, unknown> & { number: number; seed: string }) | undefined;
  for (let number = 1; number <= plan.games && idleGames < HOPELESS; number++) {
    const seed = seedAt(plan.seed, number - 1);
    const setup = kind.deal(seed, plan.level);
    const played = await playAlone(kind, setup, await runner.newGame(number));
    const { fault } = played;
    const forfeit = fault && { game: number, seed, turn: played.turns + 1, fault };
    if (forfeit) {
      forfeits.push(forfeit);
      runner.discard();
    }
    if (!forReplay || (fault && !forReplay.fault)) forReplay = { ...played, number, seed };
    turns += played.turns;
    idleGames = fault && played.turns === 0 ? idleGames + 1 : 0;
    bot.push(figuresOf(played));
    solver.push(figuresOf(await playAlone(kind, setup, kind.solver())));
    plan.onGame(number, forfeit);
  }
  return {
    games: bot.length,
    comparisons: compare(bot, solver),
    forfeits,
    turns,
    /** The first game that was forfeited, or else the first game. */
    forReplay,
    notes: bot.length < plan.games ? [say('bot.hopeless', { count: HOPELESS })] : [],
  };
}
