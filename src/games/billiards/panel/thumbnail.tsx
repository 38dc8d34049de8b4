import { useEffect, useRef } from 'preact/hooks';
import { paintBox } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import { sceneryColours } from '../art/colours';
import { loadPlants } from '../art/ground';
import { paintLayout, paintMovables } from '../art/layout';
import { paintTurtle } from '../art/turtle';
import { firstPositions, type Layout, type Positions, type Scenery } from '../rules/table/layout';
import { TABLE } from '../rules/table/table';

const SCALE = 0.375;
/** Turtles are drawn larger than to scale, so that they stay visible in a thumbnail. */
const TURTLE_SIDE = 72;

interface Props {
  layout: Layout;
  scenery: Scenery;
  turtles?: Positions;
}

export function Thumbnail({ layout, scenery, turtles }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = palette.value;
  useEffect(() => {
    const brush = canvas.current?.getContext('2d');
    if (!brush) return;
    brush.setTransform(SCALE, 0, 0, -SCALE, -TABLE.x * SCALE, -TABLE.y * SCALE);
    paintBox(brush, TABLE, 0, { fill: sceneryColours(scenery, colours).ground });
    paintLayout(brush, layout, scenery);
    paintMovables(brush, layout);
    for (const { x, y, coat, sunk } of turtles ?? firstPositions(layout)) {
      if (sunk) continue;
      brush.save();
      brush.translate(x - TURTLE_SIDE / 2, y - TURTLE_SIDE / 2);
      brush.scale(TURTLE_SIDE / 100, TURTLE_SIDE / 100);
      paintTurtle(brush, coat, 0);
      brush.restore();
    }
  }, [layout, scenery, turtles, colours, loadPlants()]);
  return (
    <canvas
      ref={canvas}
      class="thumbnail"
      width={TABLE.width * SCALE}
      height={TABLE.height * SCALE}
      aria-hidden="true"
    />
  );
}
