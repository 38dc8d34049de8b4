import type { Host } from '../../session/host';
import { screenOf, type Screens } from '../entry';
import type { BilliardsParcels } from './modes/handover';
import { PuzzleMode } from './modes/puzzle';
import { puzzlePanel } from './panel/puzzle-panel';
import { PuzzleView } from './scene/puzzle-view';

export { BilliardsScene } from './scene/billiards-scene';

export const screens = {
  puzzles: screenOf((host: Host) => new PuzzleMode(host), PuzzleView, puzzlePanel),
} satisfies Screens<BilliardsParcels>;
