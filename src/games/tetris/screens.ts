import type { Host } from '../../session/host';
import { screenOf } from '../entry';
import { classicMode } from './modes/classic';
import { modernMode } from './modes/modern';
import { classicPanel } from './panel/classic-panel';
import { modernPanel } from './panel/modern-panel';
import { MODES, type ModeId } from './rules/modes';
import { ClassicView } from './scene/classic-view';
import { ModernView } from './scene/modern-view';

export { TetrisScene } from './scene/tetris-scene';

const modern = (Object.keys(MODES) as ModeId[]).map(
  (id) => [id, screenOf((host: Host) => modernMode(host, id), ModernView, modernPanel)] as const,
);

export const screens = {
  ...Object.fromEntries(modern),
  classic: screenOf(classicMode, ClassicView, classicPanel),
};
