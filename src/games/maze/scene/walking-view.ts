import { distance, mix, type Point } from '../../../core/geometry';
import { reducedMotion } from '../../../platform/device';
import { arrows, type Shortcuts } from '../../../platform/keys';
import type { Playback } from '../../../session/replay/playback';
import { SLOP, type BoardDrag } from '../../../stage/gestures';
import type { Pointer } from '../../../stage/pointers';
import { AT_REST, type Motion, type View } from '../../../stage/scene';
import { DOWN, LEFT, positionOf, RIGHT, UP, type Cell, type Maze } from '../rules/maze';
import type { MazeScene } from './maze-scene';
import { TILE } from './tiles';
import { Walker, type Stride } from './walker';
import type { WorldDisplay } from './world-tiles';

const SWIPE = 22;
const CELLS_A_SECOND = 16;

const directionOf = (dx: number, dy: number) =>
  Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? RIGHT : LEFT) : dy > 0 ? DOWN : UP;

const VECTORS: Record<number, Point> = {
  [DOWN]: { x: 0, y: 1 },
  [RIGHT]: { x: 1, y: 0 },
  [UP]: { x: 0, y: -1 },
  [LEFT]: { x: -1, y: 0 },
};

interface Trail {
  maze: Maze;
  trail: Cell[];
}

/** What the journey, the endless walk and a room's race have in common. */
interface Walking {
  session: { isOver: boolean; replay: { value: Playback<unknown> | undefined } };
  shown: { value: Trail };
  isTurned?: { value: boolean };
  hint: { value: ArrayLike<Cell> | undefined };
  shortest: { value: Int32Array | Cell[] };
  go(direction: number): { isBlocked: boolean };
  /** Follows a finger to a cell. */
  dragTo(cell: Cell): void;
  showHint?(): void;
  announcePlace(): void;
}

/** Where a walker at index `along` of its trail is after some milliseconds. The further behind, the faster it runs. */
export const caughtUp = (along: number, last: number, elapsed: number) =>
  Math.min(last, along + (elapsed / 1000) * (CELLS_A_SECOND + 5 * (last - along)));

export function strideAt({ maze, trail }: Trail, along: number): Stride {
  const [from, to, after] = [0, 1, 2].map((ahead) =>
    positionOf(maze, trail[Math.min(trail.length - 1, Math.floor(along) + ahead)]),
  );
  // A jump through a portal has no steps to show, so the walker switches cells halfway.
  if (distance(from, to) > 1)
    return { at: along % 1 < 0.5 ? from : to, to, heading: { x: 0, y: 0 }, next: { x: 0, y: 0 } };
  const heading = { x: to.x - from.x, y: to.y - from.y };
  return {
    at: { x: mix(from.x, to.x, along % 1), y: mix(from.y, to.y, along % 1) },
    to,
    heading,
    next: distance(to, after) === 1 ? { x: after.x - to.x, y: after.y - to.y } : heading,
  };
}

interface Shown {
  maze: Maze;
  replay?: object;
  along: number;
  visited: Uint8Array;
  arrival?: Motion;
}

/** A walker on its trail, steered by keys, swipes and tracing. */
export abstract class WalkingView<M extends Walking> implements View {
  private readonly walker = new Walker(this.scene);
  /** What the last frame showed. `along` is the walker's index in the trail, which lags behind the moves. */
  private shown?: Shown;

  constructor(
    protected readonly scene: MazeScene,
    protected readonly mode: M,
    shortcuts: Shortcuts,
  ) {
    scene.bind(
      {
        ...arrows((dx, dy) => this.go(directionOf(dx, dy))),
        h: () => mode.showHint?.(),
        Space: () => mode.announcePlace(),
        ...shortcuts,
      },
      (pointer) => this.begin(pointer),
    );
  }

  /** Returns the world with its fog, darkness and things, for a walker at index `along` of its trail. */
  protected abstract placeAt(along: number): Omit<WorldDisplay, 'visited'>;

  /**
   * Draws what lies above the walker. Since the last frame it has moved from index `from` to index `to` of its trail.
   */
  protected drawOver?(from: number, to: number, stride: Stride): void;

  draw(elapsed: number): void {
    const { mode } = this;
    const replay = mode.session.replay.value;
    const { maze, trail } = mode.shown.value;
    const last = trail.length - 1;
    const old = this.shown;
    const isNew = old?.maze !== maze || old.replay !== replay || old.along > last;
    const shown: Shown = (this.shown = isNew
      ? { maze, replay, along: last, visited: new Uint8Array(maze.walls.length) }
      : old);
    const before = shown.along;
    const behind = last - shown.along;
    shown.along = reducedMotion.value ? last : caughtUp(before, last, elapsed);
    for (let index = 0; index <= shown.along; index++) shown.visited[trail[index]] = 1;
    const stride = strideAt(mode.shown.value, shown.along);
    const hasArrived = trail[last] === maze.end && shown.along === last;
    if (Math.ceil(shown.along) > Math.ceil(before)) this.walker.step(stride);
    if (shown.along === last && (behind > 0 || isNew)) this.walker.stop();
    if (hasArrived && behind > 0) this.walker.cheer(stride.at);
    if (hasArrived) shown.arrival ??= isNew ? AT_REST : this.scene.tween(1600);
    if (behind > 0 || isNew) this.scene.redraw();

    const place = { ...this.placeAt(shown.along), visited: shown.visited };
    const ground = (cell: Cell) => {
      if (place.seen?.[cell] === 0) return TILE.fog;
      return maze.walls[cell] ? TILE.wall : shown.visited[cell] ? TILE.visited : TILE.open;
    };
    const shortest = mode.shortest.value;
    const path = shown.arrival
      ? shortest.slice(0, Math.ceil(shortest.length * shown.arrival.value))
      : mode.hint.value;
    const { width, height } = this.scene.area;
    this.scene.drawMaze(
      { maze, ground, path, place },
      {
        smallestFit: 11,
        comfortable: Math.max(26, Math.min(width, height) / 26),
        minimap: !place.seen,
        turned: mode.isTurned?.value,
      },
    );
    if (behind > 0 || isNew)
      this.scene.viewport.reveal({ x: stride.at.x + 0.5, y: stride.at.y + 0.5 }, 5);
    this.walker.draw(stride, place.world, hasArrived, elapsed);
    this.drawOver?.(before, shown.along, stride);
  }

  private get place(): Point {
    const { maze, trail } = this.mode.shown.value;
    return positionOf(maze, trail[trail.length - 1]);
  }

  private go(direction: number): void {
    if (this.mode.go(direction).isBlocked) this.walker.bump(this.place, VECTORS[direction]);
  }

  /** A drag that starts on the walker leads it along. Any other drag is a swipe, and a tap points in a direction. */
  private begin(start: Pointer): BoardDrag | undefined {
    const { mode } = this;
    const { viewport } = this.scene;
    if (mode.session.isOver) return undefined;
    const walker = this.scene.painter.onScreen(this.place);
    if (distance(start, walker) < Math.max(20, 0.6 * viewport.scale)) {
      const trace = (to: Pointer) => {
        const at = viewport.cellAt(to);
        // A finger near the line between two cells is ignored, so that the walker does not jitter.
        const isWellIn =
          at && distance(to, this.scene.painter.onScreen(at)) < 0.45 * viewport.scale;
        if (isWellIn) mode.dragTo(at.y * mode.shown.value.maze.width + at.x);
      };
      return { holds: true, move: trace };
    }
    let anchor: Point = start;
    let lastDirection: number | undefined;
    const move = (to: Pointer) => {
      if (distance(anchor, to) < SWIPE) return;
      const direction = directionOf(to.x - anchor.x, to.y - anchor.y);
      if (direction !== lastDirection) this.go(direction);
      anchor = to;
      lastDirection = direction;
    };
    const end = (at: Pointer) => {
      if (lastDirection === undefined && distance(start, at) < SLOP)
        this.go(directionOf(at.x - walker.x, at.y - walker.y));
    };
    return { holds: true, move, end };
  }
}
