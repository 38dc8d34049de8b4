// What the timed game and the school exercise both do with a session's log.
import { say, sentences, type Phrase } from '../../../core/language/phrase';
import type { SavedGame } from '../../../engine/move-log';
import { resumed } from '../../../engine/play';
import type { Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { Session } from '../../../session/session';

/** The whole log of the game on the screen, which is a replay's if one is being watched. */
export function watchedOrOwnLog<Setup, State, Move>(
  session: Session<Setup, State, Move>,
): SavedGame<Setup, State, Move> {
  return session.replay.value?.subject.log ?? session.game;
}

/** Begins a game from a file, a link or a named save, and tells the player its name. */
export async function loadNamed<Setup, State, Move>(
  host: Host,
  session: Session<Setup, State, Move>,
  game: SavedGame<Setup, State, Move>,
  { name, origin, remarks = [] }: { name: string; origin: Origin; remarks?: Phrase[] },
): Promise<void> {
  const question = { text: say('mines.confirmLoad', { name }), agree: say('mines.load') };
  if (await session.load(game, origin, { question }))
    host.tell(sentences(say('mines.loaded', { name }), ...remarks));
}

/** A finished game is watched, and any other is played on. A damaged save throws its `Refusal` at once. */
export function watchOrLoad<Setup, State, Move>(
  host: Host,
  session: Session<Setup, State, Move>,
  saved: SavedGame<Setup, State, Move>,
  source: { name: string; origin: Origin },
): Promise<void> {
  const game = resumed(session.rules, saved);
  return session.rules.outcome(game.state) && session.canWatch(game)
    ? session.watchOther(game)
    : loadNamed(host, session, game, source);
}
