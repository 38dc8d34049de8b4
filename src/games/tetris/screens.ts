import type { Host } from '../../session/host';
import { screenOf, type Screens } from '../entry';
import { ClassicMode } from './modes/classic';
import type { TetrisParcels } from './modes/handover';
import { ModernMode } from './modes/modern';
import { classicPanel } from './panel/classic-panel';
import { modernPanel } from './panel/modern-panel';
import { MODES, type ModeId } from './rules/solo/modes';
import { ClassicView } from './scene/classic-view';
import { ModernView } from './scene/modern-view';

export { TetrisScene } from './scene/tetris-scene';

const modern = (Object.keys(MODES) as ModeId[]).map(
  (id) =>
    [id, screenOf((host: Host) => new ModernMode(host, id), ModernView, modernPanel)] as const,
);

export const screens = {
  ...Object.fromEntries(modern),
  classic: screenOf((host: Host) => new ClassicMode(host), ClassicView, classicPanel),
} satisfies Screens<TetrisParcels>;
