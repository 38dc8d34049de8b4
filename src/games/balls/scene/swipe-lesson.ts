import { inset, type Point } from '../../../core/geometry';
import { reducedMotion } from '../../../platform/device';
import { palette } from '../../../platform/theme';
import { part } from '../../../stage/curves';
import { drawHand } from '../../../stage/hand';
import type { LevelGame } from '../modes/levels';
import { ballsIn, cellAt, cellBox, type Wall } from '../rules/fence/field';
import { areaAround, claim } from '../rules/fence/ground';
import { stepsIn } from '../rules/fence/time';
import { finishedWallBox, roomFor, wallBox } from '../rules/fence/walls';
import type { BallsScene } from './balls-scene';
import type { FieldLayout } from './field-layout';

/** The lesson repeats after this many steps. */
const LOOP = 170;
/** How far the hand travels, in the field's units. */
const STROKE = 110;

/** Suggests a wall that halves the ball's area, at a right angle to the player's last wall. */
function suggestedWall({ state: round, moves }: LevelGame): Wall | undefined {
  const { world, grid } = round;
  const ball = ballsIn(round).at(0);
  if (ball === undefined) return undefined;
  const upright = !moves.at(-1)?.move.upright;
  const cells = [...areaAround(round, cellAt(grid, world.centre(ball)))];
  const middleOf = (places: number[]) => (Math.min(...places) + Math.max(...places)) >> 1;
  const column = middleOf(cells.map((cell) => cell % grid.columns));
  const row = middleOf(cells.map((cell) => Math.floor(cell / grid.columns)));
  return { column, row, upright };
}

/** Teaches the game without words: a hand swipes, a wall grows that way, and the side without the ball fills. */
export class SwipeLesson {
  constructor(private readonly scene: BallsScene) {}

  draw(game: LevelGame, layout: FieldLayout): void {
    const round = game.state;
    const wall = round.growing ? undefined : suggestedWall(game);
    if (!wall) return;
    const { marks } = this.scene;
    const { grid } = round;
    const { crayons, ink } = palette.value;
    const steps = round.steps - stepsIn(game.moves.at(-1)?.time ?? 0);
    const phase = reducedMotion.value ? 0.8 : (steps % LOOP) / LOOP;
    const alpha = Math.min(part(phase, 0, 0.08), 1 - part(phase, 0.9, 0.1));

    const after = { ...round };
    claim(after, finishedWallBox(round, wall));
    const filling = { fill: crayons[3], alpha: 0.3 * alpha * part(phase, 0.6, 0.12) };
    after.filled.forEach((held, cell) => {
      if (filling.alpha > 0 && held > round.filled[cell])
        marks.box(layout.box(cellBox(grid, cell)), 0, filling);
    });
    const reach = (sign: number) =>
      0.5 + (roomFor(round, wall, sign) - 0.5) * part(phase, 0.2, 0.4);
    const look = { fill: crayons[1], stroke: ink, alpha: 0.5 * alpha * part(phase, 0.15, 0.05) };
    marks.box(inset(layout.box(wallBox(grid, wall, reach(-1), reach(1))), 1), 5, look);

    // The hand swipes towards the middle, so that it stays on a phone's screen.
    const inwards =
      (wall.upright ? wall.row / grid.rows : wall.column / grid.columns) > 0.5 ? -1 : 1;
    const along = (way: number): Point =>
      layout.point({
        x: (wall.column + 0.5) * grid.cell + (wall.upright ? 0 : inwards * way),
        y: (wall.row + 0.5) * grid.cell + (wall.upright ? inwards * way : 0),
      });
    const way = STROKE * part(phase, 0.12, 0.25);
    if (way > 20) marks.arrow(along(0), along(way - 12), { stroke: ink, width: 3, alpha });
    drawHand(marks, along(way), alpha);
  }
}
