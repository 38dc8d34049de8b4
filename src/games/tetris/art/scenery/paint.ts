import { blend } from '../../../../core/colours';
import { clamp, range } from '../../../../core/geometry';
import type { Size } from '../../../../core/limits';
import { paintLine, type Brush } from '../../../../platform/brush';
import { inked, paintDrawing, type Part } from '../../../../platform/scenery/drawing';
import type { Palette } from '../../../../platform/theme';
import { LANDSCAPES, OUTLINES, type Band, type Landscape } from './landscapes';
import { LIGHT, PROPS } from './props';

const HEIGHT = 100;
const USUAL_WIDTH = 190;
const LINE = 0.26;

/** The things of the sky by day or by night. */
function skyOf({ sun, inSky }: Landscape, isNight: boolean): Band['props'] {
  if (!sun) return inSky;
  if (!isNight) return [['sun', ...sun, 21], ...inSky];
  const stars = range(7).map((n): Band['props'][0] => [
    'stars',
    29 * n - 88,
    34 + 24 * Math.sin(4.4 * n + 1),
    n % 2 ? 6 : -7,
  ]);
  return [...stars, ['moon', ...sun, 21], ...inSky];
}

/**
 * Paints a landscape, in pale crayon on the paper or as a night in chalk. It stays fainter than the blocks. The sky is
 * a thin wash, through which the page's squares show. After the last landscape comes the second again, so that only level 1 has the first.
 */
export function paintLandscape(brush: Brush, size: Size, index: number, colours: Palette): void {
  const { paper, ink, dark } = colours;
  const landscape = LANDSCAPES[index === 0 ? 0 : 1 + ((index - 1) % (LANDSCAPES.length - 1))];
  const unit = size.height / HEIGHT;
  const width = size.width / unit;
  // On a narrow screen the things shrink a little, and move closer together.
  const spread = Math.max(0.3, width / USUAL_WIDTH);
  const shrink = clamp(spread, 0.55, 1);
  const line = blend(paper, ink, 0.64);
  const tint = (colour: string) =>
    blend(colour, paper, dark ? (colour === LIGHT ? 0.15 : 0.58) : 0.22);

  const paintProps = (props: Band['props']) => {
    for (const [name, x, y, side] of props) {
      const scale = (Math.abs(side) * shrink) / 100;
      const parts = PROPS[name].map(([path, fill]): Part => [path, fill && tint(fill)]);
      brush.save();
      brush.translate(x * spread, y);
      brush.scale(Math.sign(side) * scale, scale);
      brush.translate(-50, -100);
      paintDrawing(brush, inked(parts, line, LINE / scale));
      brush.restore();
    }
  };

  brush.setTransform(
    brush
      .getTransform()
      .scale(unit)
      .translate(width / 2, 0),
  );
  const wash = brush.createLinearGradient(0, 0, 0, 0.8 * HEIGHT);
  landscape.sky.forEach((colour, at) =>
    wash.addColorStop(at, `${dark ? blend(colour, '#0a1650', 0.8) : colour}99`),
  );
  brush.fillStyle = wash;
  brush.fillRect(-width / 2, 0, width, HEIGHT);
  paintProps(skyOf(landscape, dark));
  for (const { outline, colour, y, bumps, props } of landscape.bands) {
    const edge = range(2 * Math.ceil(width) + 5).flatMap((step) => {
      const x = step / 2 - width / 2 - 1;
      return [x, y + bumps[0] * OUTLINES[outline](x / bumps[1])];
    });
    const look = { fill: blend(tint(colour), paper, dark ? 0.3 : 0), stroke: line, width: LINE };
    paintLine(brush, [...edge, width, HEIGHT + 1, -width, HEIGHT + 1], look);
    paintProps(props);
  }
}
