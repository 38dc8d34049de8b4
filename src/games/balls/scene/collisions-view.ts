import { clamp, distance, inset, length, type Point } from '../../../core/geometry';
import { paintDisc, paintLine, paintText, square } from '../../../platform/brush';
import { arrows, onShortcuts, undoShortcuts } from '../../../platform/keys';
import { language } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import { onDrags, onHover, type Drag, type Pointer } from '../../../stage/pointers';
import type { View } from '../../../stage/scene';
import { INK } from '../art/balls';
import { colourOfBall } from '../art/lab-colours';
import { figure } from '../art/figure';
import type { CollisionsMode } from '../modes/collisions';
import { centreOf } from '../rules/collisions/run';
import { LIMITS, NAMES, radiusOf, type Ball } from '../rules/collisions/set-up';
import type { BallsScene } from './balls-scene';
import { CollisionLayout } from './collision-layout';
import { paintTable } from './collision-table';
import { figureSizeOn, MINOR, SMALLEST_TEXT } from './figure-size';
import { LabClock } from './lab-clock';
import { drawMomenta } from './momentum-diagram';
import { boxAround, drawLabel, placeNear } from './vector-labels';

/** A velocity arrow is as long as the distance that the ball covers in this many seconds. */
const ARROW_TIME = 0.5;
/** Dragging and the keys change places (in m) and velocities (in m/s) in steps of this size. */
const SNAP = 0.05;
/**
 * In CSS pixels: the radius of an arrow's handle, how far from it a pointer can grab it, and the movement that starts
 * a drag.
 */
const HANDLE = 9;
const REACH = 24;
const DRAG = 5;

const snapped = (value: number) => Number((SNAP * Math.round(value / SNAP)).toFixed(2)) + 0;
const inRange = (speed: number) => clamp(snapped(speed), LIMITS.velocity.min, LIMITS.velocity.max);

export class CollisionsView implements View {
  private readonly clock = new LabClock(this.scene, this.mode);
  /** The diagram has a layer of its own, so that a ball that leaves the table passes under it. */
  private readonly diagram = this.scene.layer();
  private readonly labels = this.scene.layer();
  private readonly figureSize = figureSizeOn(this.scene.canvas);
  private layout = new CollisionLayout(
    this.scene.area,
    this.mode.setUp.isPlane,
    this.figureSize.value,
  );

  constructor(
    private readonly scene: BallsScene,
    private readonly mode: CollisionsMode,
  ) {
    onDrags(scene, (pointer) => this.begin(pointer));
    onHover(scene, (at) => (scene.canvas.style.cursor = at && this.partAt(at) ? 'grab' : ''));
    scene.own(
      onShortcuts({
        ...this.clock.shortcuts,
        ...undoShortcuts(mode.history),
        ...Object.fromEntries(
          NAMES.map((name, ball) => [name.toLowerCase(), () => mode.choose(ball)]),
        ),
        ...arrows((dx, dy) =>
          this.nudge(({ vx, vy }) => ({
            vx: inRange(vx + SNAP * dx),
            vy: inRange(vy - SNAP * dy),
          })),
        ),
        ...arrows(
          (dx, dy) =>
            this.nudge(({ x, y }) => ({ x: snapped(x + SNAP * dx), y: snapped(y - SNAP * dy) })),
          'Shift+',
        ),
        Space: () => mode.togglePlay(),
        ',': () => mode.seek(mode.step - 1),
        r: () => mode.seek(0),
      }),
    );
  }

  draw(elapsed: number): void {
    const { scene, mode } = this;
    this.clock.advance(elapsed, () => mode.advance());
    const { isPlane, hasWalls } = mode.setUp;
    const layout = (this.layout = new CollisionLayout(scene.area, isPlane, this.figureSize.value));
    const look = `${isPlane} ${hasWalls} ${language.value} ${layout.figureSize}`;
    scene.floor.place(
      scene.pictures.picture(
        'table',
        scene.area,
        (brush) => paintTable(brush, layout, mode.setUp),
        look,
      ),
      0,
      0,
    );
    const { moments } = mode.run;
    const earlier = moments[Math.max(0, mode.step - 1)];
    const fraction = this.clock.fraction;
    const balls = mode.balls.map((ball, index) => ({
      ...ball,
      x: earlier[index].x + (ball.x - earlier[index].x) * fraction,
      y: earlier[index].y + (ball.y - earlier[index].y) * fraction,
    }));
    balls.forEach((ball, index) => this.drawBall(ball, index));
    balls.forEach((ball, index) => this.drawArrow(ball, index));
    const centre = centreOf(balls);
    this.drawCentre(layout.point({ x: centre.x, y: centre.y - (isPlane ? 0 : 0.28) }));
    const labels = this.drawLabels(balls);
    drawMomenta(this.diagram, layout, mode.run, balls, isPlane);
    const handles = mode.setUp.balls.map((ball, index) => this.arrowOf(ball, index).tip);
    scene.publish({ ...layout.point({ x: 0, y: 0 }), scale: layout.scale, handles, labels });
  }

  private drawBall(ball: Ball, index: number): void {
    const { floor, marks, pictures } = this.scene;
    const { layout, mode } = this;
    const at = layout.point(ball);
    const radius = radiusOf(ball) * layout.scale;
    const fill = colourOfBall(index, palette.value);
    if (mode.setUp.isPlane) {
      const turns = mode.collisions.filter(({ balls }) => balls.includes(index)).slice(-4);
      const steps =
        turns.length < 4 ? [0, ...turns.map(({ step }) => step)] : turns.map(({ step }) => step);
      const path = steps.map((step) => layout.point(mode.run.moments[step][index]));
      marks.line([...path, at], { stroke: fill, width: 2, alpha: 0.55 });
    }
    const picture = pictures.sheet(`ball ${index}`, 2 * radius, 1, (brush) => {
      paintDisc(brush, { x: 50, y: 50 }, 47, { fill, stroke: palette.value.ink, width: 5 });
      paintText(brush, NAMES[index], { x: 50, y: 50 }, 56, INK);
    });
    floor.put(picture, at.x, at.y, 0);
    if (mode.chosen.value === index) marks.disc(at, radius + 4, { stroke: palette.value.accent });
  }

  /**
   * On a line the arrow floats above its ball. In the plane it begins at the ball's rim, so that its tip is never
   * hidden.
   */
  private arrowOf(ball: Ball, index: number): { tail: Point; tip: Point } {
    const { layout } = this;
    const speed = length(ball.vx, ball.vy);
    const [ux, uy] = speed > 1e-6 ? [ball.vx / speed, ball.vy / speed] : [1, 0];
    const rim = radiusOf(ball) + HANDLE / layout.scale;
    const from = this.mode.setUp.isPlane
      ? { x: ball.x + ux * rim, y: ball.y + uy * rim }
      : { x: ball.x, y: ball.y + 0.45 + 0.16 * (index % 3) };
    const tip = layout.point({
      x: from.x + ARROW_TIME * ball.vx,
      y: from.y + ARROW_TIME * ball.vy,
    });
    const tail = layout.point(from);
    const { width, height } = this.scene.area;
    if (this.mode.step === 0) {
      const x = clamp(tip.x, HANDLE, width - HANDLE);
      const y = clamp(tip.y, HANDLE, height - HANDLE);
      return { tail, tip: { x, y } };
    }
    if (this.mode.setUp.isPlane) return { tail, tip };
    // A run ends at the table's edge. There the arrow slides back over its ball, so that all of it stays visible.
    const { table } = layout;
    const left = Math.min(table.x, tail.x);
    const right = Math.max(table.x + table.width, tail.x);
    const slide = clamp(tip.x, left, right) - tip.x;
    return { tail: { ...tail, x: tail.x + slide }, tip: { ...tip, x: tip.x + slide } };
  }

  private drawArrow(ball: Ball, index: number): void {
    const { marks } = this.scene;
    const { ink } = palette.value;
    const { tail, tip } = this.arrowOf(ball, index);
    const fill = colourOfBall(index, palette.value);
    const isMoving = distance(tail, tip) > 2;
    const isAtStart = this.mode.step === 0;
    const top = this.layout.point({ x: ball.x, y: ball.y + radiusOf(ball) });
    if (!this.mode.setUp.isPlane && (isMoving || isAtStart))
      marks.line([top, { x: top.x, y: tail.y }], { stroke: fill, width: 1.5 });
    if (isAtStart) {
      const size = clamp(0.1 * this.layout.scale, 6, HANDLE + 3);
      const corners = [
        [0, -1],
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
        [1, 0],
      ];
      marks.line(
        corners.map(([x, y]) => ({ x: tip.x + size * x, y: tip.y + size * y })),
        { stroke: fill, width: 3 },
      );
    }
    if (isMoving) marks.arrow(tail, tip, { stroke: ink, width: this.layout.lineWidth });
  }

  /**
   * Writes each arrow's velocity beside it, and returns the texts. In the plane that is the speed. A ball at rest has
   * no arrow, so its label is left out among many balls, and where it would cover something.
   */
  private drawLabels(balls: Ball[]): string[] {
    const { layout, labels } = this;
    const { isPlane } = this.mode.setUp;
    const arrows = balls.map((ball, index) =>
      inset(boxAround(Object.values(this.arrowOf(ball, index))), -HANDLE),
    );
    const obstacles = balls
      .map((ball) => {
        const { x, y } = layout.point(ball);
        const radius = radiusOf(ball) * layout.scale;
        return square(x - radius, y - radius, 2 * radius);
      })
      .concat(arrows);
    // Labels shrink on a small table, and more so if it has many balls.
    const fitting = layout.table.width / (balls.length > 2 ? 22 : 16);
    const size = Math.floor(clamp(fitting, SMALLEST_TEXT, layout.figureSize));
    const velocities = balls.map(({ vx, vy }, index) => {
      const value = isPlane ? length(vx, vy) : vx;
      return { index, value, isResting: Math.abs(value) < 0.005 };
    });
    velocities.sort((a, b) => Number(a.isResting) - Number(b.isResting));
    return velocities.flatMap(({ index, value, isResting }) => {
      const text = {
        symbol: 'v',
        name: NAMES[index],
        value: isResting ? '0' : figure(value, 2, 'm/s'),
      };
      const label = drawLabel(labels, text, size);
      const { box, covered } = placeNear(arrows[index], label, 2, obstacles, layout.table);
      const isShown = !isResting || (covered === 0 && balls.length <= 3);
      label.moveTo(isShown ? box : undefined);
      if (!isShown) return [];
      obstacles.push(box);
      labels.box(box, size / 3, { fill: palette.value.card, alpha: 0.85 });
      labels.box(box, size / 3, { stroke: colourOfBall(index, palette.value) });
      return `${text.name} ${text.value}`;
    });
  }

  private drawCentre({ x, y }: Point): void {
    const cross = this.scene.pictures.sheet(
      'centre',
      Math.max(16, MINOR * this.layout.figureSize),
      1,
      (brush) => {
        const { card, ink } = palette.value;
        paintDisc(brush, { x: 50, y: 50 }, 44, { fill: card, stroke: ink, width: 10 });
        paintLine(brush, [50, 8, 50, 92, 50, 50, 8, 50, 92, 50], { stroke: ink, width: 10 });
      },
    );
    this.scene.marks.put(cross, x, y, 0);
  }

  /** Returns the nearest ball or arrow tip, or undefined if none is within reach. */
  private partAt(at: Point): { index: number; isArrow: boolean } | undefined {
    const { layout, mode } = this;
    return mode.balls
      .flatMap((ball, index) => [
        {
          index,
          isArrow: false,
          gap: distance(layout.point(ball), at) - radiusOf(ball) * layout.scale,
        },
        { index, isArrow: true, gap: distance(this.arrowOf(ball, index).tip, at) - HANDLE },
      ])
      .filter(({ gap, isArrow }) => gap < REACH - HANDLE && (!isArrow || mode.step === 0))
      .sort((a, b) => a.gap - b.gap)
      .at(0);
  }

  private begin(start: Pointer): Drag | undefined {
    const { mode } = this;
    const part = this.partAt(start);
    mode.chosen.value = undefined;
    if (!part) return undefined;
    // Only the start can be edited, so touching a ball at a later moment rewinds.
    if (mode.step > 0) return { end: () => mode.seek(0) };
    const { index, isArrow } = part;
    const ball = mode.setUp.balls[part.index];
    const grip = this.layout.toMetres(start);
    let isDragged = false;
    const move = (to: Pointer) => {
      if (!(isDragged ||= distance(start, to) > DRAG) || index >= mode.setUp.balls.length) return;
      const { x, y } = this.layout.toMetres(to);
      const moved = { x: snapped(ball.x + x - grip.x), y: snapped(ball.y + y - grip.y) };
      mode.dragBall(index, isArrow ? this.velocityFor(ball, { x, y }) : moved);
    };
    return { move, end: () => (isDragged ? mode.announceBall(index) : mode.onTap?.(index)) };
  }

  private velocityFor(ball: Ball, tip: Point): Partial<Ball> {
    const dx = tip.x - ball.x;
    const dy = tip.y - ball.y;
    if (!this.mode.setUp.isPlane) return { vx: inRange(dx / ARROW_TIME) };
    const beyondRim = Math.max(
      0,
      1 - (radiusOf(ball) + HANDLE / this.layout.scale) / length(dx, dy),
    );
    return {
      vx: inRange((dx * beyondRim) / ARROW_TIME),
      vy: inRange((dy * beyondRim) / ARROW_TIME),
    };
  }

  private nudge(change: (ball: Ball) => Partial<Ball>): void {
    const { mode } = this;
    const index = Math.min(mode.chosen.value ?? 0, mode.setUp.balls.length - 1);
    mode.dragBall(index, change(mode.setUp.balls[index]));
    mode.choose(index);
  }
}
