import { roomScreenOf, type RoomScreens } from '../room-entry';
import { smallWell } from './art/small-board';
import { RoomWellMode } from './modes/room-well';
import { roomWellPanel } from './panel/room-well-panel';
import { RoomWellView } from './scene/room-well-view';

const well = roomScreenOf({
  Mode: RoomWellMode,
  View: RoomWellView,
  panel: roomWellPanel,
  smallBoard: smallWell,
  showsRivals: true,
});

export const screens: RoomScreens = { 'tetris-battle': well, 'tetris-sprint': well };
