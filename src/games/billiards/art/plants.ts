// What grows and lies on each scenery's ground and bank.
import { range } from '../../../core/geometry';
import { paintBox, paintDisc, paintLine, type Brush } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import type { Scenery } from '../rules/table/layout';
import type { sceneryColours } from './colours';
import {
  coloursOf,
  paintAt,
  paintPath,
  paintReeds,
  paintTuft,
  polar,
  scallop,
  wave,
} from './marks';

const ORIGIN = { x: 0, y: 0 };

type Colours = ReturnType<typeof sceneryColours>;
type Mark = (brush: Brush, colours: Colours, variation: number) => void;

function paintFlower(brush: Brush, fill: string, size: number): void {
  for (const petal of range(5))
    paintDisc(brush, polar(ORIGIN, size, 1.257 * petal), 0.72 * size, { fill });
  paintDisc(brush, ORIGIN, 0.6 * size, { fill: '#e8a92f' });
}

function paintPebble(brush: Brush, size: number): void {
  const [fill, stroke] = coloursOf('stone');
  const box = { x: -size, y: -0.7 * size, width: 2 * size, height: 1.4 * size };
  paintBox(brush, box, [0.4 * size, 0.5 * size, size, 0.8 * size], { fill, stroke, width: 1 });
}

function paintLeaf(brush: Brush, fill: string, stroke: string, variation: number): void {
  paintAt(brush, ORIGIN, 40 * variation, () => {
    paintLine(brush, [-6, 0, -2, 3.4, 3, 2.8, 7, 0, 3, -2.8, -2, -3.4], { fill });
    paintLine(brush, [-9, 0, 3, 0], { stroke, width: 0.8 });
  });
}

function paintFir(brush: Brush, fill: string): void {
  paintLine(brush, [0, -9, 0, 0], { stroke: coloursOf('reed')[0], width: 2.4 });
  for (const [y, half] of [
    [-6, 8],
    [-1, 6],
    [4, 4],
  ]) {
    paintLine(brush, [-half, y, 0, y + 8, half, y, -half, y], { fill, stroke: fill, width: 1 });
    paintLine(brush, [-half / 2, y + 3.5, 0, y + 7.5], { stroke: '#ffffff', width: 1.4 });
  }
}

function paintStarfish(brush: Brush): void {
  for (const arm of range(5))
    paintPath(brush, [ORIGIN, polar(ORIGIN, 6, 0.3 + 1.257 * arm)], {
      stroke: '#f2913d',
      width: 3.2,
    });
}

/** Marks on the ground are faint, so that players do not mistake them for obstacles. */
export const MARKS: Record<Scenery, { ground: Mark; bank: Mark }> = {
  garden: {
    ground: (brush, { mark }, variation) =>
      variation < 0.1
        ? paintFlower(brush, palette.value.dark ? mark : '#ffffff', 2.2)
        : paintTuft(brush, mark, 5 + 3 * variation),
    bank(brush, { growth }, variation) {
      if (variation < 0.22) paintFlower(brush, variation < 0.11 ? '#ffffff' : '#f7a8c0', 3);
      else if (variation < 0.34) paintPebble(brush, 5.5);
      else
        paintAt(brush, { x: 0, y: -8 }, 0, () =>
          variation < 0.7 ? paintReeds(brush, 19) : paintTuft(brush, growth, 11),
        );
    },
  },
  beach: {
    ground(brush, { mark: stroke }, variation) {
      if (variation < 0.5) return paintLine(brush, wave(22, 1.3), { stroke, width: 1.1 });
      for (const grain of range(3))
        paintDisc(brush, polar(ORIGIN, 4, 9 * variation + 2 * grain), 0.9, { fill: stroke });
    },
    bank(brush, { growth: stroke }, variation) {
      if (variation < 0.12) paintStarfish(brush);
      else if (variation < 0.22) paintPebble(brush, 5);
      else
        paintLine(brush, wave(13, 1.6), {
          stroke: variation < 0.6 ? '#ffffff' : stroke,
          width: 1.5,
        });
    },
  },
  lake: {
    ground(brush, { mark: stroke }, variation) {
      if (variation < 0.6)
        return paintLine(brush, [-10, 0, -4, 2.6, 3, 2.8, 10, 0], { stroke, width: 1.2 });
      for (const ray of range(3))
        paintPath(brush, [polar(ORIGIN, 3.6, 1.05 * ray), polar(ORIGIN, -3.6, 1.05 * ray)], {
          stroke,
          width: 1,
        });
    },
    bank(brush, { growth }, variation) {
      if (variation < 0.55) paintFir(brush, growth);
      else if (variation < 0.68) paintPebble(brush, 5);
      else paintLine(brush, [-8, -2, -4, 2, 2, 3, 8, -2], { stroke: '#ffffff', width: 2.4 });
    },
  },
  wood: {
    ground: (brush, { mark, ground }, variation) =>
      variation < 0.45
        ? paintLeaf(brush, `${mark}88`, ground, variation)
        : paintTuft(brush, mark, 5),
    bank(brush, { growth: stroke }, variation) {
      const fill = ['#e0853a', '#d9b13b', '#c4552f', '#8fa84a'][Math.floor(40 * variation) % 4];
      if (variation < 0.4) return paintLeaf(brush, fill, stroke, variation);
      paintPath(brush, scallop(ORIGIN, 6.5, 2.4, 7), { fill, stroke, width: 1.1 });
      paintLine(brush, [-3, 0, 0, -2, 3, 1], { stroke, width: 1 });
    },
  },
};
