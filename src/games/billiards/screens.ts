import type { Host } from '../../session/host';
import { lazyScreenOf, type Screens } from '../entry';
import type { BilliardsParcels } from './modes/handover';
import { PuzzleMode } from './modes/puzzle';
import { puzzlePanel } from './panel/puzzle-panel';

export const loadScene = async () =>
  (await import(/* webpackChunkName: "billiards-scene" */ './scene/billiards-scene'))
    .BilliardsScene;

const loadView = async () =>
  (await import(/* webpackChunkName: "billiards-scene" */ './scene/puzzle-view')).PuzzleView;

export const screens = {
  puzzles: lazyScreenOf((host: Host) => new PuzzleMode(host), loadView, puzzlePanel),
} satisfies Screens<BilliardsParcels>;

export const loadMore = () => import(/* webpackChunkName: "billiards-more" */ './more-screens');
