import { say, sentences, type Phrase } from '../../../core/language/phrase';
import type { Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { Session } from '../../../session/legacy/session';
import { rising, Streak } from '../../../session/sounds';
import type { Cell } from '../rules/board/board';
import { countMarks, FLAGGED, OPEN, type Field } from '../rules/board/field';
import { floodOf } from './sounds';
import { describeChange } from './spoken';

/** An opening within this many milliseconds of the last sounds a step higher. */
const QUICK = 1100;

const streaks = new WeakMap<Host, Streak>();

function stepUp(host: Host): number {
  const streak = streaks.get(host) ?? new Streak(QUICK);
  streaks.set(host, streak);
  return streak.next(host.now());
}

function soundMove(host: Host, before: Field, after: Field): void {
  const opened = countMarks(after, OPEN) - countMarks(before, OPEN);
  // A flood climbs by itself, so it starts no more than a few steps up.
  if (opened > 4) host.playSound(floodOf(opened), { pitch: rising(Math.min(3, stepUp(host))) });
  else if (opened > 0) host.playSound('tap', { pitch: rising(stepUp(host)) });
  else host.playSound(countMarks(after, FLAGGED) > countMarks(before, FLAGGED) ? 'pop' : 'unpop');
}

/** Sounds and says what a move did. The end of a game has the session's own sound. */
export function reportMove(host: Host, before: Field, after: Field, cell: Cell): void {
  host.announce(describeChange(before, after, cell));
  if (after !== before && after.phase === 'playing') soundMove(host, before, after);
}

export const endingOf = ({ phase }: Field) => (phase === 'playing' ? undefined : phase);

/** Begins a game from a file, a link or a named save. */
export async function load<Game>(
  host: Host,
  session: Session<Game>,
  game: Game,
  name: string,
  origin: Origin,
  ...remarks: Phrase[]
): Promise<void> {
  const question = { text: say('mines.confirmLoad', { name }), agree: say('mines.load') };
  if (await session.begin(game, origin, { question }))
    host.tell(sentences(say('mines.loaded', { name }), ...remarks));
}
