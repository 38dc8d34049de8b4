import { roomScreenOf, type RoomScreens } from '../room-entry';
import { smallRace } from './art/small-board';
import { RoomRaceMode } from './modes/room-race';
import { roomRacePanel } from './panel/room-race-panel';
import { RoomRaceView } from './scene/room-race-view';

export const screens: RoomScreens = {
  'mines-race': roomScreenOf({
    Mode: RoomRaceMode,
    View: RoomRaceView,
    panel: roomRacePanel,
    smallBoard: smallRace,
  }),
};
