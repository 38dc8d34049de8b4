import type { Host } from '../../session/host';
import { lazyScreenOf, type Screens } from '../entry';
import type { TetrisParcels } from './modes/handover';
import { ModernMode } from './modes/modern';
import { modernPanel } from './panel/modern-panel';
import { MODES, type ModeId } from './rules/solo/modes';

export const loadScene = async () =>
  (await import(/* webpackChunkName: "tetris-scene" */ './scene/tetris-scene')).TetrisScene;

const loadView = async () =>
  (await import(/* webpackChunkName: "tetris-scene" */ './scene/modern-view')).ModernView;

const modern = (Object.keys(MODES) as ModeId[]).map(
  (id) =>
    [id, lazyScreenOf((host: Host) => new ModernMode(host, id), loadView, modernPanel)] as const,
);

export const screens = Object.fromEntries(modern) satisfies Screens<TetrisParcels>;

export const loadMore = () => import(/* webpackChunkName: "tetris-more" */ './more-screens');
