import type { Unbind } from '../../core/unbind';
import { isForClassroom, type ModeEntry } from '../../games/entry';
import { playMusic } from '../../platform/music/music';
import { sessionOf, type Mode } from '../../session/mode';

/** Plays a game's song while it is in play. Laboratories, editors, tools and school exercises are silent. */
export function playGameMusic(gameId: string, entry: ModeEntry, mode: Mode): Unbind | undefined {
  const session = sessionOf(mode);
  if (!session || isForClassroom(entry)) return undefined;
  return playMusic(gameId, () =>
    session.isPaused || session.result
      ? undefined
      : (mode.tension?.() ?? session.rules.progress(session.state)),
  );
}
