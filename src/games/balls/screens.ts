import type { Host } from '../../session/host';
import { lazyScreenOf } from '../entry';
import { LevelsMode } from './modes/levels';
import { levelsPanel } from './panel/levels-panel';

export const loadScene = async () =>
  (await import(/* webpackChunkName: "balls-scene" */ './scene/balls-scene')).BallsScene;

const loadView = async () =>
  (await import(/* webpackChunkName: "balls-scene" */ './scene/levels-view')).LevelsView;

export const screens = {
  levels: lazyScreenOf((host: Host) => new LevelsMode(host), loadView, levelsPanel),
};

export const loadMore = () => import(/* webpackChunkName: "balls-more" */ './more-screens');
