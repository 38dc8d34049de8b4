import { afterFirstFrame } from '../../../platform/after-first-frame';

/** Returns the worlds' art once it has loaded. */
export const scenery = afterFirstFrame(
  () => import(/* webpackChunkName: "maze-scenery" */ '../art/scenery'),
);
