import { computed } from '@preact/signals';
import { distance, mix, type Point } from '../../../core/geometry';
import { reducedMotion } from '../../../platform/device';
import { arrows } from '../../../platform/keys';
import { drawConfetti } from '../../../stage/confetti';
import { SLOP, type BoardDrag } from '../../../stage/gestures';
import type { Layer } from '../../../stage/layer';
import type { Pointer } from '../../../stage/pointers';
import { palette } from '../../../ui/theme';
import { setup } from '../panel/setup';
import type { WalkSession } from '../panel/walk-session';
import { DOWN, LEFT, placeOf, RIGHT, UP, type Maze } from '../rules/maze';
import { SHADES } from '../rules/trace';
import { placeNow, seenOn, stepsTo } from '../rules/walk';
import { MazeScene } from './maze-scene';
import { TILE } from './tiles';

const SWIPE = 22;
const CELLS_A_SECOND = 16;
/** Yellow on paper, and blue on the chalkboard, where yellow turns to mud. */
const trailTile = () => TILE.visited + (palette.value.dark ? Math.round((2 * SHADES) / 3) : 1);

const directionOf = (dx: number, dy: number) =>
  Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? RIGHT : LEFT) : dy > 0 ? DOWN : UP;

export class WalkScene extends MazeScene {
  private readonly seen = computed(() => seenOn(this.session.walk.value));
  private top!: Layer;
  /** How far along the trail the walker is drawn, which lags behind the moves. */
  private shown?: { maze: Maze; along: number; trodden: Uint8Array; arrivedAt?: number };

  constructor(private readonly session: WalkSession) {
    super(session.viewport);
  }

  protected setUp(): void {
    const { session } = this;
    this.bind(
      {
        ...arrows((dx, dy) => session.go(directionOf(dx, dy))),
        h: () => session.showHint(),
        n: () => void session.start(),
        Space: () => session.tellPlace(),
        Enter: () => {
          if (session.isOver.value) void session.startNext();
        },
      },
      (pointer) => this.begin(pointer),
    );
    this.top = this.layer();
    this.own(session.open());
  }

  protected draw(elapsed: number): void {
    const { session } = this;
    const { maze, trail } = session.walk.value;
    const last = trail.length - 1;
    const isNew = this.shown?.maze !== maze;
    const shown = (this.shown =
      this.shown?.maze === maze
        ? this.shown
        : { maze, along: last, trodden: new Uint8Array(maze.walls.length) });
    const behind = last - shown.along;
    shown.along = reducedMotion.value
      ? last
      : Math.min(last, shown.along + (elapsed / 1000) * (CELLS_A_SECOND + 5 * behind));
    for (let index = 0; index <= shown.along; index++) shown.trodden[trail[index]] = 1;
    const [from, to] = [Math.floor, Math.ceil].map((round) =>
      placeOf(maze, trail[round(shown.along)]),
    );
    const walker = { x: mix(from.x, to.x, shown.along % 1), y: mix(from.y, to.y, shown.along % 1) };
    if (session.isOver.value && shown.along === last)
      shown.arrivedAt ??= isNew ? -Infinity : performance.now();
    if (behind > 0 || isNew) this.redraw();

    const seen = setup.value.fog && !session.isOver.value ? this.seen.value : undefined;
    const trodden = trailTile();
    const ground = (cell: number) =>
      seen && !seen[cell]
        ? TILE.fog
        : maze.walls[cell]
          ? TILE.wall
          : shown.trodden[cell]
            ? trodden
            : TILE.open;
    const shortest = session.shortest.value;
    const way =
      shown.arrivedAt === undefined
        ? session.hint.value
        : shortest.subarray(0, Math.ceil(shortest.length * this.progress(shown.arrivedAt, 1600)));
    this.drawMaze({ maze, ground, way }, { smallestFit: 11, comfortable: 26, minimap: !seen });
    if (behind > 0 || isNew) this.viewport.reveal({ x: walker.x + 0.5, y: walker.y + 0.5 }, 5);
    this.drawWalker(this.view.onScreen(walker), { x: to.x - from.x, y: to.y - from.y });
    drawConfetti(this, this.top, shown.arrivedAt ?? -Infinity);
  }

  private drawWalker(at: Point, look: Point): void {
    const radius = Math.max(6, this.viewport.scale * 0.44);
    this.top.disc(at, radius, {
      fill: palette.value.crayons[1],
      stroke: '#1e2b52',
      width: Math.max(1.5, radius / 8),
    });
    for (const side of [-1, 1]) {
      const eye = { x: at.x + side * radius * 0.36, y: at.y - radius * 0.15 };
      this.top.disc(eye, radius * 0.28, { fill: '#ffffff' });
      this.top.disc(
        { x: eye.x + look.x * radius * 0.12, y: eye.y + look.y * radius * 0.12 },
        radius * 0.14,
        { fill: '#1e2b52' },
      );
    }
  }

  /** From the walker, a drag traces the way. From anywhere else it is a swipe, and a tap points a direction. */
  private begin(start: Pointer): BoardDrag | undefined {
    const { session, viewport } = this;
    if (session.isOver.value) return undefined;
    const maze = session.maze.value;
    const walker = this.view.onScreen(placeOf(maze, placeNow(session.walk.value)));
    if (distance(start, walker) < Math.max(20, 0.8 * viewport.scale)) {
      const trace = (to: Pointer) => {
        const at = viewport.cellAt(to);
        if (at)
          session.follow(stepsTo(maze, placeNow(session.walk.value), at.y * maze.width + at.x));
      };
      return { holds: true, move: trace };
    }
    let anchor: Point = start;
    let lastDirection: number | undefined;
    const move = (to: Pointer) => {
      if (distance(anchor, to) < SWIPE) return;
      const direction = directionOf(to.x - anchor.x, to.y - anchor.y);
      if (direction !== lastDirection) session.go(direction);
      [anchor, lastDirection] = [to, direction];
    };
    const end = (at: Pointer) => {
      if (lastDirection === undefined && distance(start, at) < SLOP)
        session.go(directionOf(at.x - walker.x, at.y - walker.y));
    };
    return { holds: true, move, end };
  }
}
