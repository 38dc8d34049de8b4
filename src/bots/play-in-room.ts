// Plays a room's round with a bot's moves, on the same client that a page uses.
import type { Phrase } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import type { AnyLiveRound } from '../rooms/client/live-round';
import type { Host } from '../session/host';
import type { AnyBotGame, Player } from './bot-game';

/** A real-time board is brought up to the round's clock this often, in milliseconds, as a page's frames would do. */
const FRAME = 40;

/** Resolves when the bot's own game is over: to its fault, if it has forfeited. */
export async function playRound(
  kind: AnyBotGame,
  round: AnyLiveRound,
  player: Player<unknown, unknown>,
  clock: Pick<Host, 'after'>,
): Promise<Phrase | undefined> {
  const { own } = round;
  if (!own) return undefined;
  const sleep = (milliseconds: number) =>
    new Promise<void>((wake) => clock.after(milliseconds, wake));
  const isPlaying = () => !own.isOver && round.stage.peek() !== 'over';
  const frame = () => {
    if (own.rules.realTime) own.tick();
    if (isPlaying()) clock.after(FRAME, frame);
  };
  frame();
  try {
    for (let due = 0; isPlaying();) {
      if (own.isRunning && round.time >= due) {
        const moves = await player.turn(() => own.state);
        // An answer that comes within its turn counts from the turn's start, so that equal bots get equal times.
        due = Math.max(due, round.time - kind.pace);
        moves.every((move) => own.moveDueAt(due, kind.roomMove?.(move) ?? move));
        due += kind.pace;
      } else await sleep(own.isRunning ? due - round.time : FRAME);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    own.resign();
    return error.phrase;
  }
  player.finish?.();
  return undefined;
}
