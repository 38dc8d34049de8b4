import type { Host } from '../../session/host';
import { screenOf, type Screens } from '../entry';
import { ClassicMode } from './modes/classic';
import type { MinesParcels } from './modes/handover';
import { ModernMode } from './modes/modern';
import { classicPanel } from './panel/classic-panel';
import { modernPanel } from './panel/modern-panel';
import { ClassicView } from './scene/classic-view';
import { ModernView } from './scene/modern-view';

export { MinesScene } from './scene/mines-scene';

export const screens = {
  modern: screenOf((host: Host) => new ModernMode(host), ModernView, modernPanel),
  classic: screenOf((host: Host) => new ClassicMode(host), ClassicView, classicPanel),
} satisfies Screens<MinesParcels>;
