import { computed } from '@preact/signals';
import { distance, mix, type Point } from '../../../core/geometry';
import { reducedMotion } from '../../../platform/device';
import { arrows } from '../../../platform/keys';
import { palette } from '../../../platform/theme';
import { SLOP, type BoardDrag } from '../../../stage/gestures';
import type { Layer } from '../../../stage/layer';
import type { Pointer } from '../../../stage/pointers';
import { AT_REST, type Motion, type View } from '../../../stage/scene';
import type { WalkMode } from '../modes/walk';
import { DOWN, LEFT, placeOf, RIGHT, UP, type Maze } from '../rules/maze';
import { SHADES } from '../rules/trace';
import { hasArrived, placeNow, seenOn, stepsTo } from '../rules/walk';
import type { MazeScene } from './maze-scene';
import { TILE } from './tiles';

const SWIPE = 22;
const CELLS_A_SECOND = 16;
/** Yellow on paper, and blue on the chalkboard, where yellow turns to mud. */
const trailTile = () => TILE.visited + (palette.value.dark ? Math.round((2 * SHADES) / 3) : 1);

const directionOf = (dx: number, dy: number) =>
  Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? RIGHT : LEFT) : dy > 0 ? DOWN : UP;

interface Shown {
  maze: Maze;
  replay?: object;
  along: number;
  trodden: Uint8Array;
  arrival?: Motion;
}

export class WalkView implements View {
  private readonly seen = computed(() => seenOn(this.mode.session.state));
  private readonly top: Layer;
  /** How far along the trail the walker is drawn, which lags behind the moves. */
  private shown?: Shown;

  constructor(
    private readonly scene: MazeScene,
    private readonly mode: WalkMode,
  ) {
    scene.bind(
      {
        ...arrows((dx, dy) => mode.go(directionOf(dx, dy))),
        h: () => mode.showHint(),
        n: () => void mode.session.beginFresh(),
        Space: () => mode.tellPlace(),
        Enter: () => mode.session.goOn(),
      },
      (pointer) => this.begin(pointer),
    );
    this.top = scene.layer();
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
    shown.along = reducedMotion.value
      ? last
      : Math.min(last, shown.along + (elapsed / 1000) * (CELLS_A_SECOND + 5 * behind));
    for (let index = 0; index <= shown.along; index++) shown.trodden[trail[index]] = 1;
    const [from, to] = [Math.floor, Math.ceil].map((round) =>
      placeOf(maze, trail[round(shown.along)]),
    );
    const walker = { x: mix(from.x, to.x, shown.along % 1), y: mix(from.y, to.y, shown.along % 1) };
    if (hasArrived(mode.shown.value) && shown.along === last)
      shown.arrival ??= isNew ? AT_REST : this.scene.tween(1600);
    if (behind > 0 || isNew) this.scene.redraw();

    const seen = mode.setup.value.fog && !mode.session.isOver ? this.seen.value : undefined;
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
      this.scene.viewport.reveal({ x: walker.x + 0.5, y: walker.y + 0.5 }, 5);
    this.drawWalker(this.scene.painter.onScreen(walker), { x: to.x - from.x, y: to.y - from.y });
  }

  private drawWalker(at: Point, look: Point): void {
    const radius = Math.max(6, this.scene.viewport.scale * 0.44);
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
      if (direction !== lastDirection) mode.go(direction);
      [anchor, lastDirection] = [to, direction];
    };
    const end = (at: Pointer) => {
      if (lastDirection === undefined && distance(start, at) < SLOP)
        mode.go(directionOf(at.x - walker.x, at.y - walker.y));
    };
    return { holds: true, move, end };
  }
}
