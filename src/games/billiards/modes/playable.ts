import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Point } from '../../../core/geometry';
import type { Host } from '../../../session/host';
import type { Shot } from '../rules/physics/shot';
import type { Simulation } from '../rules/physics/simulation';
import { settingsFormat } from '../rules/settings';

/** The speed of a shot that is watched in slow motion. */
export const SLOW_MOTION = 0.25;

/** What the scene needs from a mode to aim, to shoot and to show the turtles moving. */
export interface Playable {
  readonly session: {
    readonly replay: ReadonlySignal<{ speed: number } | undefined>;
    stopWatching(): void;
  };
  readonly settings: ReturnType<typeof storedSettings>;
  /** The table that is being played on. */
  readonly simulation: Simulation;
  /** The table on the screen. During a replay it is not the one that is being played on. */
  readonly shown: Simulation;
  /** A shot that is drawn with its guide before it is played: a hint, or the computer's aim. */
  readonly shownShot?: Signal<Shot | undefined>;
  canShoot(turtle: number): boolean;
  shoot(shot: Shot): void;
  /** Runs the table on the screen for one step. */
  step(): void;
  /** Called for each frame in which a replay's turtles are at rest. It starts the next shot, or ends the replay. */
  continueReplay(elapsed: number): void;
  /** Called for a right click, or for a tap on the empty table. */
  addAt?(at: Point): void;
}

export const storedSettings = (host: Host) =>
  host.stored(settingsFormat, () => ({ guide: 'medium' as const, pen: true }));

export const turtlesLeft = ({ turtles }: Simulation) => turtles.filter(({ sunk }) => !sunk).length;
