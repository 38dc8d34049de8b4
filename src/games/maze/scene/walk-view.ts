import { computed } from '@preact/signals';
import { distance, mix, type Point } from '../../../core/geometry';
import { reducedMotion } from '../../../platform/device';
import { arrows } from '../../../platform/keys';
import { palette } from '../../../platform/theme';
import { SLOP, type BoardDrag } from '../../../stage/gestures';
import type { Pointer } from '../../../stage/pointers';
import { AT_REST, type Motion, type View } from '../../../stage/scene';
import type { WalkMode } from '../modes/walk';
import { DOWN, LEFT, placeOf, RIGHT, UP, type Maze } from '../rules/maze';
import { SHADES } from '../rules/trace';
import { hasArrived, placeNow, seenOn, stepsTo, type Walk } from '../rules/walk';
import type { MazeScene } from './maze-scene';
import { TILE } from './tiles';
import { Walker, type Stride } from './walker';

const SWIPE = 22;
const CELLS_A_SECOND = 16;
/** Yellow on paper, and blue on the chalkboard, where yellow turns to mud. */
const trailTile = () => TILE.visited + (palette.value.dark ? Math.round((2 * SHADES) / 3) : 1);

const directionOf = (dx: number, dy: number) =>
  Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? RIGHT : LEFT) : dy > 0 ? DOWN : UP;

const WAYS = {
  [DOWN]: { x: 0, y: 1 },
  [RIGHT]: { x: 1, y: 0 },
  [UP]: { x: 0, y: -1 },
  [LEFT]: { x: -1, y: 0 },
};

function strideAt({ maze, trail }: Walk, along: number): Stride {
  const [from, to, after] = [0, 1, 2].map((ahead) =>
    placeOf(maze, trail[Math.min(trail.length - 1, Math.floor(along) + ahead)]),
  );
  const heading = { x: to.x - from.x, y: to.y - from.y };
  return {
    at: { x: mix(from.x, to.x, along % 1), y: mix(from.y, to.y, along % 1) },
    to,
    heading,
    next: distance(to, after) > 0 ? { x: after.x - to.x, y: after.y - to.y } : heading,
  };
}

interface Shown {
  maze: Maze;
  replay?: object;
  along: number;
  trodden: Uint8Array;
  arrival?: Motion;
}

export class WalkView implements View {
  private readonly seen = computed(() => seenOn(this.mode.session.state));
  private readonly walker = new Walker(this.scene);
  /** How far along the trail the walker is drawn, which lags behind the moves. */
  private shown?: Shown;

  constructor(
    private readonly scene: MazeScene,
    private readonly mode: WalkMode,
  ) {
    scene.bind(
      {
        ...arrows((dx, dy) => this.go(directionOf(dx, dy))),
        h: () => mode.showHint(),
        n: () => void mode.session.beginFresh(),
        Space: () => mode.tellPlace(),
        Enter: () => mode.session.goOn(),
      },
      (pointer) => this.begin(pointer),
    );
  }

  draw(elapsed: number): void {
    const { mode } = this;
    const replay = mode.session.replay.value;
    if (replay?.advance(elapsed)) this.scene.redraw();
    const { maze, trail } = mode.shown.value;
    const last = trail.length - 1;
    const old = this.shown;
    const isNew = old?.maze !== maze || old.replay !== replay || old.along > last;
    const shown: Shown = (this.shown = isNew
      ? { maze, replay, along: last, trodden: new Uint8Array(maze.walls.length) }
      : old);
    const behind = last - shown.along;
    const cellsBefore = Math.ceil(shown.along);
    shown.along = reducedMotion.value
      ? last
      : Math.min(last, shown.along + (elapsed / 1000) * (CELLS_A_SECOND + 5 * behind));
    for (let index = 0; index <= shown.along; index++) shown.trodden[trail[index]] = 1;
    const stride = strideAt(mode.shown.value, shown.along);
    const isHome = hasArrived(mode.shown.value) && shown.along === last;
    if (Math.ceil(shown.along) > cellsBefore) this.walker.step(stride);
    if (shown.along === last && (behind > 0 || isNew)) this.walker.stop();
    if (isHome && behind > 0) this.walker.cheer(stride.at);
    if (isHome) shown.arrival ??= isNew ? AT_REST : this.scene.tween(1600);
    if (behind > 0 || isNew) this.scene.redraw();

    const seen = mode.hasFog && !mode.session.isOver ? this.seen.value : undefined;
    const trodden = trailTile();
    const ground = (cell: number) =>
      seen && !seen[cell]
        ? TILE.fog
        : maze.walls[cell]
          ? TILE.wall
          : shown.trodden[cell]
            ? trodden
            : TILE.open;
    const shortest = mode.shortest.value;
    const way = shown.arrival
      ? shortest.subarray(0, Math.ceil(shortest.length * shown.arrival.value))
      : mode.hint.value;
    this.scene.drawMaze(
      { maze, ground, way },
      { smallestFit: 11, comfortable: 26, minimap: !seen },
    );
    if (behind > 0 || isNew)
      this.scene.viewport.reveal({ x: stride.at.x + 0.5, y: stride.at.y + 0.5 }, 5);
    this.walker.draw(stride, isHome, elapsed);
  }

  private go(direction: number): void {
    const { mode } = this;
    if (mode.go(direction).isBlocked)
      this.walker.bump(placeOf(mode.maze.value, placeNow(mode.session.state)), WAYS[direction]);
  }

  /** From the walker, a drag traces the way. From anywhere else it is a swipe, and a tap points a direction. */
  private begin(start: Pointer): BoardDrag | undefined {
    const [{ mode }, { viewport }] = [this, this.scene];
    if (mode.session.isOver) return undefined;
    const maze = mode.maze.value;
    const walker = this.scene.painter.onScreen(placeOf(maze, placeNow(mode.session.state)));
    if (distance(start, walker) < Math.max(20, 0.8 * viewport.scale)) {
      const trace = (to: Pointer) => {
        const at = viewport.cellAt(to);
        if (at) mode.follow(stepsTo(maze, placeNow(mode.session.state), at.y * maze.width + at.x));
      };
      return { holds: true, move: trace };
    }
    let anchor: Point = start;
    let lastDirection: number | undefined;
    const move = (to: Pointer) => {
      if (distance(anchor, to) < SWIPE) return;
      const direction = directionOf(to.x - anchor.x, to.y - anchor.y);
      if (direction !== lastDirection) this.go(direction);
      [anchor, lastDirection] = [to, direction];
    };
    const end = (at: Pointer) => {
      if (lastDirection === undefined && distance(start, at) < SLOP)
        this.go(directionOf(at.x - walker.x, at.y - walker.y));
    };
    return { holds: true, move, end };
  }
}
