// The frontend's side of the Tetris Bot Protocol: who says what, and in which order.
import * as v from 'valibot';
import type { Bot, Channel, Player } from '../../../../bots/bot-game';
import { say } from '../../../../core/language/phrase';
import type { Falling, Input, Playfield } from '../play/playfield';
import { wayTo } from './placing';
import {
  moveSchema,
  piecesSeen,
  placeOf,
  RULES_MESSAGE,
  shapesFrom,
  startMessage,
  type TbpMove,
} from './tbp';

/** A bot that searches in the background may have no move yet when it is asked at once. It is then asked again. */
const ASKING_AGAIN = { times: 20, after: 25 };

const EXAMPLE = JSON.stringify({
  type: 'suggestion',
  moves: [{ location: { type: 'T', orientation: 'north', x: 4, y: 0 }, spin: 'none' }],
});

const messageSchema = v.looseObject({ type: v.string() });

/** Waits for a message of this type. The protocol says to ignore every type that is not known. */
async function expect(channel: Channel, type: string) {
  const isAnswer = (message: unknown) =>
    !v.is(messageSchema, message) || message.type === type || message.type === 'error';
  const message = await channel.listen(isAnswer);
  if (!v.is(messageSchema, message)) throw channel.blame(say('bot.noType', { type }));
  if (message.type === 'error') throw channel.blame(say('bot.gaveUp'));
  return message;
}

async function suggestedMoves(channel: Channel): Promise<TbpMove[]> {
  for (let asked = 0; asked < ASKING_AGAIN.times; asked++) {
    if (asked > 0) await channel.wait(ASKING_AGAIN.after);
    channel.tell({ type: 'suggest' });
    const { moves } = await expect(channel, 'suggestion');
    if (Array.isArray(moves) && moves.length === 0) continue;
    const valid = Array.isArray(moves) ? moves.filter((move) => v.is(moveSchema, move)) : [];
    if (valid.length === 0) throw channel.blame(say('bot.notAMove', { example: EXAMPLE }));
    return valid;
  }
  throw channel.blame(say('bot.noSuggestion'));
}

class TbpPlayer implements Player<Playfield, Input> {
  private isCalculating = false;
  /** The game as the bot believes it to be. It is undefined if the bot has to be told the whole position. */
  private believed?: { piecesPlaced: number; rubbleRows: number; piecesSeen: number };

  constructor(
    private readonly channel: Channel,
    private readonly thinkingTime: number,
  ) {}

  async turn(look: () => Playfield): Promise<Input[]> {
    const { piecesPlaced, falling: asked } = look();
    if (!asked) return [];
    const askedAt = asked.piece;
    this.bringUpToDate(look(), asked);
    if (this.thinkingTime > 0) await this.channel.wait(this.thinkingTime);
    const moves = await suggestedMoves(this.channel);
    const field = look();
    // In a room the piece goes on falling while the bot thinks, and may have locked by itself.
    if (!field.falling || field.piecesPlaced !== piecesPlaced) return [];
    for (const move of moves) {
      const way = wayTo(field, field.falling, placeOf(move, field.well));
      if (!way) continue;
      this.channel.tell({ type: 'play', move });
      const { believed } = this;
      this.believed =
        believed && way.spin === move.spin
          ? { ...believed, piecesPlaced: piecesPlaced + 1 }
          : undefined;
      return way.inputs;
    }
    // A place that has gone out of reach in the meantime is not the bot's fault.
    if (field.falling.piece.y !== askedAt.y) return [];
    throw this.channel.blame(say('bot.noValidMove'));
  }

  finish(): void {
    if (this.isCalculating) this.channel.tell({ type: 'stop' });
    this.isCalculating = false;
  }

  /** Every bot understands `stop` and `start`, so these are also how it learns of rubble that has risen. */
  private bringUpToDate(field: Playfield, { piece }: Falling): void {
    const { believed, channel } = this;
    const { piecesPlaced, rubbleRows } = field;
    if (believed?.piecesPlaced === piecesPlaced && believed.rubbleRows === rubbleRows) {
      for (const shape of shapesFrom(field, believed.piecesSeen))
        channel.tell({ type: 'new_piece', piece: shape });
    } else {
      this.finish();
      channel.tell(startMessage(field, piece.shape));
      this.isCalculating = true;
    }
    this.believed = { piecesPlaced, rubbleRows, piecesSeen: piecesSeen(field) };
  }
}

export async function connectByTbp(
  channel: Channel,
  thinkingTime: number,
): Promise<Bot<Playfield, Input>> {
  const { name } = await expect(channel, 'info');
  channel.tell(RULES_MESSAGE);
  await expect(channel, 'ready');
  return {
    name: typeof name === 'string' ? name : undefined,
    newGame: () => new TbpPlayer(channel, thinkingTime),
    quit: () => channel.tell({ type: 'quit' }),
  };
}
