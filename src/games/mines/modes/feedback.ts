import { say } from '../../../core/phrase';
import type { Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { Session } from '../../../session/session';
import type { Sound } from '../../../session/sounds';
import type { Cell } from '../rules/board';
import { countMarks, FLAGGED, OPEN, type Field } from '../rules/field';
import { describeChange } from './spoken';

function soundOf(before: Field, after: Field): Sound {
  const opened = countMarks(after, OPEN) - countMarks(before, OPEN);
  if (opened > 0) return opened > 4 ? 'chime' : 'tap';
  return countMarks(after, FLAGGED) > countMarks(before, FLAGGED) ? 'pop' : 'unpop';
}

/** Sounds and says what a move did. The end of a game has the session's own sound. */
export function reportMove(host: Host, before: Field, after: Field, cell: Cell): void {
  host.announce(describeChange(before, after, cell));
  if (after !== before && after.phase === 'playing') host.playSound(soundOf(before, after));
}

export const endingOf = ({ phase }: Field) => (phase === 'playing' ? undefined : phase);

/** Begins a game from a file, a link or a named save. */
export async function load<Game>(
  host: Host,
  session: Session<Game>,
  game: Game,
  name: string,
  origin: Origin,
): Promise<void> {
  const question = { text: say('mines.confirmLoad', { name }), agree: say('mines.load') };
  if (await session.begin(game, origin, { question })) host.tell(say('mines.loaded', { name }));
}
