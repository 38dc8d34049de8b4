import { screenOf } from '../entry';
import { puzzleMode } from './modes/puzzle';
import { puzzlePanel } from './panel/puzzle-panel';
import { PuzzleView } from './scene/puzzle-view';

export { BilliardsScene } from './scene/billiards-scene';

export const screens = {
  puzzles: screenOf(puzzleMode, PuzzleView, puzzlePanel),
};
