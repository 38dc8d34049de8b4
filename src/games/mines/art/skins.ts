import type { SkinPainter } from '../../../platform/skins';
import { FACE, paintFace } from './faces';

export const paintSkin: SkinPainter<'mines'> = (brush, skin, palette) => {
  brush.beginPath();
  brush.roundRect(4, 4, 92, 92, 14);
  brush.clip();
  paintFace(brush, FACE.flag, palette, skin);
};
