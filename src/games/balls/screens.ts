import type { Host } from '../../session/host';
import { screenOf } from '../entry';
import { ClassicMode } from './modes/classic';
import { FenceMode } from './modes/fence';
import { PlaygroundMode } from './modes/playground';
import { classicPanel } from './panel/classic-panel';
import { fencePanel } from './panel/fence-panel';
import { playgroundPanel } from './panel/playground-panel';
import { ClassicView } from './scene/classic-view';
import { FenceView } from './scene/fence-view';
import { PlaygroundView } from './scene/playground-view';

export { BallsScene } from './scene/balls-scene';

export const screens = {
  playground: screenOf((host: Host) => new PlaygroundMode(host), PlaygroundView, playgroundPanel),
  fence: screenOf((host: Host) => new FenceMode(host), FenceView, fencePanel),
  classic: screenOf((host: Host) => new ClassicMode(host), ClassicView, classicPanel),
};
