import type { SkinPainter } from '../../../platform/skins';
import { costumeOf } from './costumes';
import { FACE, paintWalker } from './walker';

export const paintSkin: SkinPainter<'maze'> = (brush, skin) =>
  paintWalker(brush, FACE.ahead, costumeOf(skin, 'garden'));
