import type { Game, SavedGame } from './move-log';
import { canReplay, restarted } from './play';
import { takeEvents, type Outcome, type Rules } from './rules';
import { Seeker } from './seeker';
import { stateHash } from './state-hash';

/** How a game stands, as far as it matters for comparing it with another. */
export interface Standing {
  outcome?: Outcome;
  figure: number;
  progress: number;
  elapsed: number;
  /** The stage that a run of several stages has reached, and otherwise 0. */
  stage: number;
}

/** What playing a log has shown. It is plain data, which a worker can post. */
export interface CheckedLog extends Standing {
  /** The changes of progress, in order. A long game has only an even sample of them. */
  marks: [elapsed: number, progress: number][];
  hash: string;
}

/** The page searches the marks in every frame, and a rival's bar cannot show finer steps than these. */
const MOST_MARKS = 1000;

function sampled<Item>(items: Item[]): Item[] {
  const stride = Math.ceil(items.length / MOST_MARKS);
  return items.filter((_, index) => (items.length - 1 - index) % stride === 0);
}

export function standingOf<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  { state, time }: Game<Setup, State, Move>,
): Standing {
  return {
    outcome: rules.outcome(state),
    figure: rules.figure?.(state) ?? time,
    progress: rules.progress(state),
    elapsed: rules.elapsed?.(state) ?? time,
    stage: rules.stages?.numberOf(state) ?? 0,
  };
}

/**
 * Plays a log from the set-up that a retry would get, and believes nothing else about it.
 * Returns undefined if a move breaks the rules, or if the log is incomplete or past the limits.
 */
export function checkLog<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  log: SavedGame<Setup, State, Move>,
): CheckedLog | undefined {
  if (!canReplay(rules, log)) return undefined;
  const { setup } = restarted(rules, log);
  // A turn-based game ends with its last move, whatever time the log claims.
  const time = rules.realTime ? log.time : (log.moves.at(-1)?.time ?? 0);
  const seeker = new Seeker(rules, { setup, moves: log.moves, time });
  const marks: CheckedLog['marks'] = [];
  seeker.seek({ time, moves: Infinity }, () => {
    const { state, time: now } = seeker.game;
    const progress = rules.progress(state);
    if (progress !== (marks.at(-1)?.[1] ?? 0))
      marks.push([rules.elapsed?.(state) ?? now, progress]);
    takeEvents(state);
    return true;
  });
  const { game } = seeker;
  if (game.moves.length < log.moves.length) return undefined;
  return { ...standingOf(rules, game), marks: sampled(marks), hash: stateHash(rules, game.state) };
}
