import { useEffect, useRef } from 'preact/hooks';
import { blend } from '../../../core/colours';
import { say } from '../../../core/language/phrase';
import { paintBox, SHEET_UNITS } from '../../../platform/brush';
import { switchMode } from '../../../platform/handover';
import { palette } from '../../../platform/theme';
import { CampaignMap } from '../../../ui/campaign-map';
import { openDialog } from '../../../ui/dialog';
import { paintBall } from '../art/balls';
import { groundColour, paintGround } from '../art/ground';
import type { LevelsMode } from '../modes/levels';
import { boundsOf } from '../rules/fence/field';
import { BALL_KINDS } from '../rules/levels/ball-kinds';
import { GRID, levelOf, LEVELS, type Level } from '../rules/levels/levels';
import { LANDS } from '../rules/levels/maps';

const FIELD = boundsOf(GRID);
const SCALE = 0.4;
/** Balls are drawn larger than they are, so that they stay visible on a thumbnail. */
const BALL_MAGNIFICATION = 2;

function Thumbnail({ level: { cells, land, pillars, balls } }: { level: Level }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = palette.value;
  useEffect(() => {
    const brush = canvas.current?.getContext('2d');
    if (!brush) return;
    brush.setTransform(SCALE, 0, 0, SCALE, 0, 0);
    paintBox(brush, FIELD, 0, { fill: blend(colours.card, groundColour(land, colours), 0.25) });
    paintGround(brush, { grid: GRID, filled: cells, land, pillars }, colours);
    for (const { x, y, kind } of balls) {
      const radius = BALL_MAGNIFICATION * BALL_KINDS[kind].radius;
      const scale = (2 * radius * SCALE) / SHEET_UNITS;
      brush.setTransform(scale, 0, 0, scale, (x - radius) * SCALE, (y - radius) * SCALE);
      paintBall(brush, kind, colours, 1);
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

export const showMap = ({ campaign, session }: LevelsMode) =>
  openDialog(say('balls.allLevels'), () => (
    <CampaignMap
      campaign={campaign}
      chapters={LANDS.map((land) => ({
        name: say(`balls.land.${land}`),
        landscape: land,
        levels: LEVELS.filter((level) => level.land === land),
      }))}
      currentId={levelOf(session.state).id}
      labelOf={({ number }, stars) => say('balls.levelStars', { number, stars })}
      pictureOf={(level) => <Thumbnail level={level} />}
      lastStop={{
        choices: [{ label: say('mode.name.fence'), run: () => switchMode('balls', 'fence') }],
      }}
      onPick={({ number }) => void session.beginFresh({}, number)}
    />
  ));
