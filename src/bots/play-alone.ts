// Plays a game without a page. The game's clock stands still while a player thinks, so a seed always ends the same.
import { say, type Phrase } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import type { Game } from '../engine/move-log';
import { advance, makeMove, newGame } from '../engine/play';
import { takeEvents } from '../engine/rules';
import type { BotGame, Player } from './bot-game';

export interface PlayedGame<Setup, State, Move> {
  game: Game<Setup, State, Move>;
  /** The turns that were completed. */
  turns: number;
  /** Why the game was forfeited, if it was. */
  fault?: Phrase;
}

/** The seed of a run's later games. A number at its end counts up, so that any one game can be played again by itself. */
export function seedAt(first: string, index: number): string {
  const [, word, digits] = /^(.*?)(\d{0,15})$/s.exec(first) ?? ['', first, ''];
  return index === 0 ? first : word + String(Number(digits) + index).padStart(digits.length, '0');
}

export async function playAlone<Setup, State, Move>(
  { type: { rules }, pace, mostTurns, opening = [] }: BotGame<Setup, State, Move>,
  setup: Setup,
  player: Player<State, Move>,
): Promise<PlayedGame<Setup, State, Move>> {
  const game = newGame(rules, setup);
  for (const move of opening) makeMove(rules, game, move);
  let turns = 0;
  try {
    for (; !rules.outcome(game.state); turns++) {
      if (turns === mostTurns) throw new Refusal(say('bot.tooManyMoves', { most: mostTurns }));
      const moves = await player.turn(() => game.state);
      // The moves are spread over the turn, so that a replay can be followed. The last one falls just before its end.
      for (const [index, move] of moves.entries()) {
        advance(rules, game, turns * pace + Math.floor(((index + 1) * (pace - 1)) / moves.length));
        const refusal = makeMove(rules, game, move);
        if (refusal) throw refusal;
      }
      if (!rules.outcome(game.state)) advance(rules, game, (turns + 1) * pace);
      takeEvents(game.state);
    }
  } catch (error) {
    if (error instanceof Refusal) return { game, turns, fault: error.phrase };
    throw error;
  }
  player.finish?.();
  return { game, turns };
}

export const isWon = <Setup, State, Move>(
  { type }: BotGame<Setup, State, Move>,
  { game }: PlayedGame<Setup, State, Move>,
) => type.rules.outcome(game.state) === 'won';
