import type { Host } from '../../session/host';
import { screenOf } from '../entry';
import { WalkMode } from './modes/walk';
import { walkPanel } from './panel/walk-panel';
import { WalkView } from './scene/walk-view';

export { MazeScene } from './scene/maze-scene';

export const screens = {
  walk: screenOf((host: Host) => new WalkMode(host), WalkView, walkPanel),
};
