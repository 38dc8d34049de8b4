import type { Host } from '../../session/host';
import { lazyScreenOf, type Screens } from '../entry';
import type { MazeParcels } from './modes/handover';
import { JourneyMode } from './modes/journey';
import { journeyPanel } from './panel/journey-panel';

export const loadScene = async () =>
  (await import(/* webpackChunkName: "maze-scene" */ './scene/maze-scene')).MazeScene;

const loadView = async () =>
  (await import(/* webpackChunkName: "maze-scene" */ './scene/journey-view')).JourneyView;

export const screens = {
  journey: lazyScreenOf((host: Host) => new JourneyMode(host), loadView, journeyPanel),
} satisfies Screens<MazeParcels>;

export const loadMore = () => import(/* webpackChunkName: "maze-more" */ './more-screens');
