import { blend } from '../../core/colours';
import type { Palette } from '../theme';
import { dots, line, oval, type Drawing } from './drawing';
import { groundOf, type Landscape } from './grounds';
import { PROPS } from './props';

export type Prop = keyof typeof PROPS;

const GRASS = 'M42 58l-6-12m14 12V42m8 16 6-12';
const WAVES = 'M28 50q7 8 14 0 8 8 15 0 8 8 15 0';
const GRAINS = dots(1.5, 38, 54, 52, 44, 62, 57);
const SPARKLE = 'M50 40v20M40 50h20';
const COBBLES = oval(40, 46, 9, 5) + oval(58, 57, 9, 5);

/** The small mark that is strewn over each landscape's ground, and then its props. */
const LANDSCAPES: Record<Landscape, [mark: string, ...props: Prop[]]> = {
  garden: [GRASS, 'fountain', 'tree', 'tulips', 'roses', 'daisies'],
  farm: [GRASS, 'barn', 'haystack', 'sunflower', 'pumpkin', 'sheep'],
  snow: [SPARKLE, 'igloo', 'snowyPine', 'crystals', 'snowman', 'snowyPine'],
  canals: [COBBLES, 'redHouse', 'boat', 'blueHouse', 'lamp', 'tulips'],
  moon: [SPARKLE, 'rocket', 'crater', 'planet', 'crystals', 'crater'],
  night: [SPARKLE, 'tent', 'pine', 'campfire', 'mushroom', 'pine'],
  desert: [GRAINS, 'pyramid', 'palm', 'cactus', 'rocks'],
  castle: [GRASS, 'gatehouse', 'tower', 'banner', 'pine', 'roses'],
  meadow: [GRASS, 'sheep', 'daisies', 'tree', 'tulips'],
  orchard: [GRASS, 'appleTree', 'pumpkin', 'appleTree', 'daisies'],
  track: [GRAINS, 'car', 'raceFlag', 'cone'],
  bath: [WAVES, 'bathtub', 'bubbles', 'duck', 'bubbles'],
  woods: [GRASS, 'pine', 'logs', 'autumnTree', 'mushroom'],
  brook: [WAVES, 'pond', 'reeds', 'rocks', 'tree', 'duck'],
  beach: [GRAINS, 'sandcastle', 'parasol', 'starfish', 'palm', 'boat'],
  mill: [GRASS, 'windmill', 'haystack', 'pond', 'sunflower'],
  blocks: [SPARKLE, 'stack', 'domino', 'steps'],
};

/** On the chalkboard a drawing is dimmed, so that it does not outshine the game. */
export const dimmed = (drawing: Drawing, { dark, paper }: Palette): Drawing =>
  dark
    ? drawing.map((shape) => ({
        ...shape,
        fill: shape.fill && blend(shape.fill, paper, 0.2) + shape.fill.slice(7),
      }))
    : drawing;

/** Returns a landscape's drawings in the theme's colours. `guests` are props to mix in with its own. */
export function drawingsOf(landscape: Landscape, colours: Palette, guests: readonly Prop[] = []) {
  const [mark, ...props] = LANDSCAPES[landscape];
  const shade = blend(groundOf(landscape, colours), colours.ink, 0.16);
  const shadow = { path: oval(50, 93, 32, 6), fill: '#10182020' };
  return {
    mark: [line(mark, shade, 3.5)],
    props: [...props, ...guests].map((prop) => [shadow, ...dimmed(PROPS[prop], colours)]),
  };
}
