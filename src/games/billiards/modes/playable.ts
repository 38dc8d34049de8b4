import type { Signal } from '@preact/signals';
import type { Point } from '../../../core/geometry';
import type { Host } from '../../../session/host';
import type { Workspace } from '../../../session/workspace';
import { setupFormat } from '../rules/puzzles/formats';
import type { Layout, Shot } from '../rules/table/layout';
import type { Round, Turn } from '../rules/physics/round';
import { Simulation } from '../rules/physics/simulation';

const SLOW_MOTION = 0.25;

/** Shots that are shown again: the one that is rolling, and those to come. */
export interface ShotReplay {
  simulation: Simulation;
  /** A turn has a layout where it may be played on another table than the one before. */
  later: (Turn & { layout?: Layout })[];
}

/** The part of a session that shows a shot again. */
export type ShotWatcher = Pick<Workspace<unknown, ShotReplay>, 'replay' | 'watch' | 'stopWatching'>;

/** What aiming and shooting need of a mode. */
export interface Playable {
  readonly session: ShotWatcher;
  readonly setup: ReturnType<typeof setupOn>;
  readonly simulation: Simulation;
  /** A shot to show with its guide: a hint, or the computer's aim. */
  readonly shownShot?: Signal<Shot | undefined>;
  canShoot(turtle: number): boolean;
  shoot(shot: Shot): void;
  step(): void;
  /** Something has happened in a replay. */
  noteReplayed?(): void;
  /** A right click, or a tap on the empty table. */
  addAt?(at: Point): void;
}

export const setupOn = (host: Host) =>
  host.stored(setupFormat, () => ({ guide: 'medium' as const, pen: true }));

export const turtlesLeft = ({ turtles }: Simulation) => turtles.filter(({ sunk }) => !sunk).length;

/** It is watched until the turtles rest. */
export const watchSlowly = (session: ShotWatcher, shot: Simulation) =>
  session.watch({ simulation: shot, later: [] }, Infinity, SLOW_MOTION);

export const replayOf = ({
  layout,
  positions,
  turns,
}: Round): { subject: ShotReplay; duration: number } => ({
  subject: {
    simulation: new Simulation().load(layout, turns.at(0)?.before ?? positions),
    later: [...turns],
  },
  duration: Infinity,
});

/** Sets a replay's next shot going. */
export function rollNext({ simulation, later }: ShotReplay): void {
  const turn = later.shift();
  if (turn) simulation.load(turn.layout ?? simulation.layout, turn.before).shoot(turn.shot);
}
