import { useEffect, useRef } from 'preact/hooks';

import { say } from '../../../core/language/phrase';
import { paintBox, SHEET_UNITS } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import { openDialog } from '../../../ui/dialog';
import { LevelGroup, type LevelTile } from '../../../ui/level-map';
import { blend } from '../../../core/colours';
import { paintBall } from '../art/balls';
import { groundColour, paintGround } from '../art/ground';
import type { LevelsMode } from '../modes/levels';
import { BREEDS } from '../rules/levels/cast';
import { GRID, LEVELS, type Level } from '../rules/levels/levels';
import { LANDS } from '../rules/levels/maps';
import { boundsOf } from '../rules/fence/yard';

const FIELD = boundsOf(GRID);
const SCALE = 0.4;
/** Or a ball would be a speck. */
const LARGER_THAN_LIFE = 2;

function Thumbnail({ level: { cells, land, pillars, balls } }: { level: Level }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = palette.value;
  useEffect(() => {
    const brush = canvas.current?.getContext('2d');
    if (!brush) return;
    brush.setTransform(SCALE, 0, 0, SCALE, 0, 0);
    paintBox(brush, FIELD, 0, { fill: blend(colours.card, groundColour(land, colours), 0.25) });
    paintGround(brush, { grid: GRID, filled: cells, land, pillars }, colours);
    for (const { x, y, breed } of balls) {
      const radius = LARGER_THAN_LIFE * BREEDS[breed].radius;
      const scale = (2 * radius * SCALE) / SHEET_UNITS;
      brush.setTransform(scale, 0, 0, scale, (x - radius) * SCALE, (y - radius) * SCALE);
      paintBall(brush, breed, colours, 1);
    }
  }, [colours]);
  return (
    <canvas
      ref={canvas}
      class="thumbnail"
      width={FIELD.width * SCALE}
      height={FIELD.height * SCALE}
      aria-hidden="true"
    />
  );
}

function tileOf(mode: LevelsMode, level: Level): LevelTile {
  const { number } = level;
  const stars = mode.starsOf(level.number);
  return {
    number,
    stars,
    label: say('balls.levelStars', { number, stars }),
    isCurrent: number === mode.session.state.number,
    picture: <Thumbnail level={level} />,
    pick: () => void mode.session.beginFresh({}, number),
  };
}

export const showMap = (mode: LevelsMode) =>
  openDialog(say('balls.allLevels'), () => (
    <div class="stack fence-map">
      {LANDS.map((land) => (
        <LevelGroup
          key={land}
          name={say(`balls.land.${land}`)}
          tiles={LEVELS.filter((level) => level.land === land).map((level) => tileOf(mode, level))}
        />
      ))}
    </div>
  ));
