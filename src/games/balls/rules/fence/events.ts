import type { Point } from '../../../../core/geometry';
import type { PickupName } from '../levels/pickups';

/** At least one half of the growing wall has met something solid. */
export interface WallBuilt {
  kind: 'built';
  /** The percent that is filled now, and how much of that this step has added. */
  percent: number;
  gain: number;
  /** Both halves are built, and the level goes on. */
  isFinished: boolean;
}

export interface WallBroken {
  kind: 'broken';
  /** The lives that are left. */
  lives: number;
}

/** Something that happens at a place, and only in the levels. */
export interface LevelEvent extends Point {
  kind: PickupName | 'pen' | 'split' | 'bite';
}

export type FenceEvent = WallBuilt | WallBroken | LevelEvent;
