import type { Host } from '../../session/host';
import { screenOf, type Screens } from '../entry';
import type { MazeParcels } from './modes/handover';
import { JourneyMode } from './modes/journey';
import { journeyPanel } from './panel/journey-panel';
import { JourneyView } from './scene/journey-view';

export { MazeScene } from './scene/maze-scene';

export const screens = {
  journey: screenOf((host: Host) => new JourneyMode(host), JourneyView, journeyPanel),
} satisfies Screens<MazeParcels>;
