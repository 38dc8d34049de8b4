import type { Host } from '../../session/host';
import { screenOf } from '../entry';
import { LevelsMode } from './modes/levels';
import { levelsPanel } from './panel/levels-panel';
import { LevelsView } from './scene/levels-view';

export { BallsScene } from './scene/balls-scene';

export const screens = {
  levels: screenOf((host: Host) => new LevelsMode(host), LevelsView, levelsPanel),
};
