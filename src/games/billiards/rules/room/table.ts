import type { Shot } from '../physics/shot';
import type { Round } from '../round/round';
import type { Scenery } from '../table/layout';

export interface PlayedShot {
  shot: Shot;
  before: Round;
  after: Round;
}

/** What a room's golf and its match both keep, so that any screen can show their shots rolling. */
export interface RoomTable {
  scenery: Scenery;
  round: Round;
  /** The shots on the present table. */
  shots: PlayedShot[];
}
