import { roomScreenOf, type RoomScreens } from '../room-entry';
import { smallFence } from './art/small-board';
import { RoomFenceMode } from './modes/room-fence';
import { roomFencePanel } from './panel/room-fence-panel';
import { LevelsView } from './scene/levels-view';

export const screens: RoomScreens = {
  'balls-fence': roomScreenOf({
    Mode: RoomFenceMode,
    View: LevelsView,
    panel: roomFencePanel,
    smallBoard: smallFence,
  }),
};
