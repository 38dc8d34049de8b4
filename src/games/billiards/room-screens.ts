import { roomScreenOf, type RoomScreens } from '../room-entry';
import { smallTable } from './art/small-board';
import { RoomGolfMode, RoomMatchMode } from './modes/room-play';
import { roomGolfPanel, roomMatchPanel } from './panel/room-panels';
import { RoomGolfView, RoomTableView } from './scene/room-views';

export const screens: RoomScreens = {
  'billiards-golf': roomScreenOf({
    Mode: RoomGolfMode,
    View: RoomGolfView,
    panel: roomGolfPanel,
    smallBoard: smallTable,
  }),
  'billiards-match': roomScreenOf({
    Mode: RoomMatchMode,
    View: RoomTableView<RoomMatchMode>,
    panel: roomMatchPanel,
    smallBoard: smallTable,
    sharesBoard: true,
  }),
};
