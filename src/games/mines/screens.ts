import type { Host } from '../../session/host';
import { lazyScreenOf, type Screens } from '../entry';
import type { MinesParcels } from './modes/handover';
import { ModernMode } from './modes/modern';
import { modernPanel } from './panel/modern-panel';

export const loadScene = async () =>
  (await import(/* webpackChunkName: "mines-scene" */ './scene/mines-scene')).MinesScene;

const loadView = async () =>
  (await import(/* webpackChunkName: "mines-scene" */ './scene/modern-view')).ModernView;

export const screens = {
  modern: lazyScreenOf((host: Host) => new ModernMode(host), loadView, modernPanel),
} satisfies Screens<MinesParcels>;

export const loadMore = () => import(/* webpackChunkName: "mines-more" */ './more-screens');
