import type { Yard } from '../fence/yard';
import { grow, newRound, phaseOf, step, type Round } from './round';

export type Recording = NonNullable<Yard['log']> & { number: number };

export const recordingOf = ({ log, number }: Round): Recording | undefined =>
  log && { ...log, number };

/** Brings a recording to a step. Going back, or without `from`, it starts afresh. */
export function seek(
  { number, walls, steps: last }: Recording,
  steps: number,
  from?: Round,
  onBuilt?: (round: Round) => void,
): Round {
  const round = from?.log && from.log.steps <= steps ? from : newRound(number);
  while (round.log && round.log.steps < Math.min(steps, last) && phaseOf(round) === 'playing') {
    const wall = walls.at(round.log.walls.length);
    if (wall?.[0] === round.log.steps) grow(round, wall[1], wall[2], wall[3]);
    if (step(round) === 'built') onBuilt?.(round);
  }
  return round;
}

export function rerun(round: Round) {
  const recording = recordingOf(round);
  const marks = [] as [steps: number, score: number][];
  const note = ({ log, score }: Round) => marks.push([log?.steps ?? 0, score]);
  return recording && { game: seek(recording, recording.steps, undefined, note), marks };
}
