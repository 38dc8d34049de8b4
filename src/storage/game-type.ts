import * as v from 'valibot';
import { say } from '../core/language/phrase';
import { count, listOfAtMost } from '../core/limits';
import { Refusal } from '../core/refusal';
import { checkLog, type CheckedLog } from '../engine/check-log';
import type { Game, SavedGame } from '../engine/move-log';
import { resumed } from '../engine/play';
import type { Rules } from '../engine/rules';
import { defineFormat, looksLikeSaveOf, type Format } from './format';

/** A kind of game that is won or lost: its rules, and the format of its saves. Several modes may share one. */
export interface GameType<Setup, State, Move> {
  rules: Rules<Setup, State, Move>;
  /** Decoding runs on the page's thread, so it only reads and never plays the moves. */
  format: Format<SavedGame<Setup, State, Move>>;
}

export type AnyGameType = GameType<unknown, unknown, unknown>;

/** A game type whose saves hold the log as it is. A type that needs shorter links defines its own format. */
export function defineGameType<Setup, State, Move>(
  name: string,
  setupSchema: v.GenericSchema<unknown, Setup>,
  rules: Rules<Setup, State, Move>,
): GameType<Setup, State, Move> {
  const entry = v.pipe(
    v.tuple([count, rules.moveSchema]),
    v.transform(([time, move]) => ({ time, move })),
  );
  const moves = listOfAtMost(rules.mostMoves, say('input.moves'), entry);
  const format = defineFormat<SavedGame<Setup, State, Move>>({
    name,
    schema: v.pipe(
      v.object({ setup: setupSchema, moves, time: count }),
      v.transform((log) => log as SavedGame<Setup, State, Move>),
    ),
    plain: ({ setup, moves, time }) => ({
      setup,
      moves: moves.map((each) => [each.time, each.move]),
      time,
    }),
  });
  return { rules, format };
}

/** The job that every game's worker has, so that a friend's game is checked off the page's thread. */
export function checkingJobs(types: AnyGameType[]) {
  return {
    checkGame(text: string): CheckedLog | 'illegal' {
      const type = types.find(({ format }) => looksLikeSaveOf(format, text));
      if (!type) throw new Refusal(say('input.otherKind'));
      return checkLog(type.rules, type.format.decode(text)) ?? 'illegal';
    },
  };
}

export type CheckingJobs = ReturnType<typeof checkingJobs>;

/** The type's format, with each save played up to its position as it is opened. */
export function playableFormat<Setup, State, Move>({
  rules,
  format,
}: GameType<Setup, State, Move>): Format<Game<Setup, State, Move>> {
  return {
    name: format.name,
    version: format.version,
    encode: (game) => format.encode(game),
    decode: (text) => resumed(rules, format.decode(text)),
  };
}
