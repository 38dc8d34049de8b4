import { screenOf } from '../entry';
import { classicMode } from './modes/classic';
import { modernMode } from './modes/modern';
import { classicPanel } from './panel/classic-panel';
import { modernPanel } from './panel/modern-panel';
import { ClassicView } from './scene/classic-view';
import { ModernView } from './scene/modern-view';

export { MinesScene } from './scene/mines-scene';

export const screens = {
  modern: screenOf(modernMode, ModernView, modernPanel),
  classic: screenOf(classicMode, ClassicView, classicPanel),
};
