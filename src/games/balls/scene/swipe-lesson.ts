import { inset, range, type Box, type Point } from '../../../core/geometry';
import { reducedMotion } from '../../../platform/device';
import { palette } from '../../../platform/theme';
import { part } from '../../../stage/curves';
import { drawHand } from '../../../stage/hand';
import { ballsIn, cellAt, cellBox, type Wall } from '../rules/fence/field';
import { claim } from '../rules/fence/ground';
import { canStart, finishedWallBox, roomFor, wallBox } from '../rules/fence/walls';
import type { Round } from '../rules/levels/round';
import type { BallsScene } from './balls-scene';
import type { FieldLayout } from './field-layout';

/** The lesson repeats after this many steps. */
const LOOP = 170;
/** How far the hand travels, in the field's units. */
const STROKE = 110;

/** A suggested wall keeps this many cells away from the nearest ball. */
const CLEARANCE = 4;

interface Suggestion {
  wall: Wall;
  /** The cells that the wall would win. */
  won: Box[];
}

/** Tries a wall on each side of all the balls, and suggests the one that wins the most ground. */
function suggest(round: Round): Suggestion | undefined {
  const { world, grid, filled } = round;
  const cells = ballsIn(round).map((ball) => cellAt(grid, world.centre(ball)));
  const columns = cells.map((cell) => cell % grid.columns);
  const rows = cells.map((cell) => Math.floor(cell / grid.columns));
  const middleOf = (places: number[]) => (Math.min(...places) + Math.max(...places)) >> 1;
  const beyond = (places: number[]) => [
    Math.min(...places) - CLEARANCE,
    Math.max(...places) + CLEARANCE,
  ];
  return [
    ...beyond(columns).map((column) => ({ column, row: middleOf(rows), upright: true })),
    ...beyond(rows).map((row) => ({ column: middleOf(columns), row, upright: false })),
  ]
    .filter((wall) => canStart(round, wall))
    .map((wall) => {
      const after = { ...round };
      claim(after, finishedWallBox(round, wall));
      const won = range(filled.length).filter((cell) => after.filled[cell] > filled[cell]);
      return { wall, won: won.map((cell) => cellBox(grid, cell)) };
    })
    .sort((a, b) => b.won.length - a.won.length)
    .at(0);
}

/** Teaches the game without words: a hand swipes, a wall grows that way, and the side without the ball fills. */
export class SwipeLesson {
  /** A suggestion stays for one showing, although the balls move on. */
  private showing?: { start: number; suggestion?: Suggestion };

  constructor(private readonly scene: BallsScene) {}

  draw(round: Round, layout: FieldLayout): void {
    if (round.growing) return (this.showing = undefined);
    const start = this.showing?.start ?? Infinity;
    if (!this.showing || round.steps < start || round.steps >= start + LOOP)
      this.showing = { start: round.steps, suggestion: suggest(round) };
    if (!this.showing.suggestion) return;
    const { wall, won } = this.showing.suggestion;
    const { marks } = this.scene;
    const { grid } = round;
    const { crayons, ink } = palette.value;
    const phase = reducedMotion.value ? 0.8 : (round.steps - this.showing.start) / LOOP;
    const alpha = Math.min(part(phase, 0, 0.08), 1 - part(phase, 0.9, 0.1));

    const filling = { fill: crayons[3], alpha: 0.3 * alpha * part(phase, 0.6, 0.12) };
    if (filling.alpha > 0) for (const box of won) marks.box(layout.box(box), 0, filling);
    const reach = (sign: number) =>
      0.5 + (roomFor(round, wall, sign) - 0.5) * part(phase, 0.2, 0.4);
    const look = { fill: crayons[1], stroke: ink, alpha: 0.5 * alpha * part(phase, 0.15, 0.05) };
    marks.box(inset(layout.box(wallBox(grid, wall, reach(-1), reach(1))), 1), 0, look);

    // The hand swipes towards the middle, so that it stays on a phone's screen.
    const inwards =
      (wall.upright ? wall.row / grid.rows : wall.column / grid.columns) > 0.5 ? -1 : 1;
    const along = (way: number): Point =>
      layout.point({
        x: (wall.column + 0.5) * grid.cell + (wall.upright ? 0 : inwards * way),
        y: (wall.row + 0.5) * grid.cell + (wall.upright ? inwards * way : 0),
      });
    const way = STROKE * part(phase, 0.12, 0.25);
    if (way > 20)
      marks.arrow(along(0), along(way - 12), {
        stroke: ink,
        width: Math.max(3, 2 * layout.scale),
        alpha,
      });
    drawHand(marks, along(way), alpha);
  }
}
