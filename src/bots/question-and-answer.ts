import * as v from 'valibot';
import { say } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import type { Bot, Channel } from './bot-game';

interface Protocol<State, Move, Answer> {
  /** Returns the function that says what a player sees. It may remember what was seen earlier in the game. */
  newObserver(): (state: State) => object;
  answerSchema: v.GenericSchema<unknown, Answer>;
  /** A valid answer, to show in the message about one that is not. */
  example: NoInfer<Answer>;
  moveFor(state: State, answer: Answer): Move | Refusal;
}

/** The simplest protocol: each line to the bot holds the whole position, and takes exactly one line in answer. */
export const questionAndAnswer =
  <State, Move, Answer>(protocol: Protocol<State, Move, Answer>) =>
  (channel: Channel): Bot<State, Move> => ({
    newGame(game) {
      const observe = protocol.newObserver();
      let turn = 0;
      return {
        async turn(look) {
          channel.tell({ game, turn: ++turn, ...observe(look()) });
          const answer = v.safeParse(protocol.answerSchema, await channel.listen());
          if (!answer.success)
            throw channel.blame(say('bot.notAMove', { example: JSON.stringify(protocol.example) }));
          const move = protocol.moveFor(look(), answer.output);
          if (move instanceof Refusal) throw channel.blame(move.phrase);
          return [move];
        },
      };
    },
  });
