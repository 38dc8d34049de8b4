import { inset, type Box, type Point } from '../../../core/geometry';
import { paintDisc } from '../../../platform/brush';
import { arrows, onShortcuts } from '../../../platform/keys';
import { palette } from '../../../platform/theme';
import { arch } from '../../../stage/curves';
import { onDrags, onHover, type Drag, type Pointer } from '../../../stage/pointers';
import { AT_REST, type View } from '../../../stage/scene';
import { paintPath } from '../art/balls';
import { colourOfKind } from '../art/lab-colours';
import { SIDE_NAMES, type GasAction, type GasMode } from '../modes/gas';
import { KIND_NAMES, KINDS } from '../rules/gas/gas';
import { NANOMETRE } from '../rules/gas/units';
import {
  DIVIDER_WIDTH,
  HEIGHT,
  inletOf,
  middleOf,
  PISTON,
  roomOf,
  servedSide,
  SIDES,
} from '../rules/gas/vessel';
import type { BallsScene } from './balls-scene';
import { FieldLayout } from './field-layout';
import { LabClock } from './lab-clock';

/** The room around the box, in the world's units: for the pump above it, the heater below it, and the piston's handle. */
const AROUND = { top: 56, bottom: 56, handle: 90 };
const PLATE = 26;
/** In CSS pixels: the least radius at which a particle is drawn, and how far from the piston a pointer can grab it. */
const SMALLEST = { light: 2.4, heavy: 3.8 };
const GRIP = 24;
const ACTION_TIME = 700;

const FLAME = 'M50 94C18 94 10 66 26 44q4 14 12 14C32 36 42 18 58 6q-2 22 14 36C92 62 82 94 50 94z';
const ICE = 'M18 30 50 14l32 16v40L50 88 18 70zm0 0 32 16 32-16M50 46v42';

export class GasView implements View {
  private readonly clock = new LabClock(this.scene, this.mode);
  private layout?: FieldLayout;
  private action = { kind: 'heat' as GasAction, motion: AT_REST };

  constructor(
    private readonly scene: BallsScene,
    private readonly mode: GasMode,
  ) {
    mode.afterAction = (kind) => (this.action = { kind, motion: scene.tween(ACTION_TIME) });
    onDrags(scene, (pointer) => this.begin(pointer));
    onHover(scene, (at) => (scene.canvas.style.cursor = at && this.isOnPiston(at) ? 'grab' : ''));
    scene.own(
      () => (mode.afterAction = undefined),
      onShortcuts({
        ...this.clock.shortcuts,
        ...arrows((dx, dy) => mode.aimPiston(mode.gas.target + NANOMETRE * (dx + dy))),
        1: () => mode.pump('light'),
        2: () => mode.pump('heavy'),
        h: () => mode.heat(1),
        c: () => mode.heat(-1),
        d: () => mode.toggleDivider(),
        a: () => (mode.sideName.value = 'A'),
        b: () => (mode.sideName.value = 'B'),
      }),
    );
  }

  draw(elapsed: number): void {
    const { area } = this.scene;
    this.clock.advance(elapsed, () => this.mode.step());
    const whole = {
      width: PISTON.max + AROUND.handle,
      height: HEIGHT + AROUND.top + AROUND.bottom,
    };
    const layout = (this.layout = new FieldLayout(
      inset(area, 6),
      whole,
      area.height > 1.05 * area.width,
    ));
    this.drawBox(layout);
    this.drawParticles(layout);
    this.drawPiston(layout);
    this.drawPumpAndHeater(layout);
    this.scene.publish({ ...layout.view, ...this.point(layout, { x: 0, y: 0 }) });
  }

  private point(layout: FieldLayout, { x, y }: Point): Point {
    return layout.point({ x, y: y + AROUND.top });
  }

  private box(layout: FieldLayout, box: Box): Box {
    return layout.box({ ...box, y: box.y + AROUND.top });
  }

  private drawBox(layout: FieldLayout): void {
    const { floor, marks } = this.scene;
    const { gas, side } = this.mode;
    const { card, ink, line, accent } = palette.value;
    floor.box(this.box(layout, roomOf(gas)), 0, { fill: card });
    for (const each of SIDES) {
      const room = roomOf(gas, each);
      if (servedSide(gas, side) === each)
        floor.box(this.box(layout, room), 0, { fill: accent, alpha: 0.07 });
      const at = this.point(layout, { x: room.x + room.width / 2, y: HEIGHT / 2 });
      floor.text(SIDE_NAMES[each], at, 110 * layout.scale, line).alpha = 0.45;
    }
    const middle = {
      x: middleOf(gas) - DIVIDER_WIDTH / 2,
      y: 0,
      width: DIVIDER_WIDTH,
      height: HEIGHT,
    };
    if (gas.divider !== undefined) marks.box(this.box(layout, middle), 0, { fill: ink });
    else
      for (let y = 10; y < HEIGHT; y += 40)
        floor.box(this.box(layout, { x: middleOf(gas) - 1, y, width: 2, height: 20 }), 0, {
          fill: line,
        });
    const edge = 2 / layout.scale;
    const end = PISTON.max + PLATE;
    const corners = [
      [end, -edge],
      [-edge, -edge],
      [-edge, HEIGHT + edge],
      [end, HEIGHT + edge],
    ];
    marks.line(
      corners.map(([x, y]) => this.point(layout, { x, y })),
      { stroke: ink, width: 4 },
    );
  }

  private drawParticles(layout: FieldLayout): void {
    const { world } = this.mode.gas;
    const { floor, pictures } = this.scene;
    const sheets = KIND_NAMES.map((kind) =>
      pictures.sheet(
        kind,
        2 * Math.max(SMALLEST[kind], KINDS[kind].radius * layout.scale),
        1,
        (brush) =>
          paintDisc(brush, { x: 50, y: 50 }, 44, {
            fill: colourOfKind(kind, palette.value),
            stroke: palette.value.ink,
            width: kind === 'heavy' ? 12 : 5,
          }),
      ),
    );
    for (let particle = 0; particle < world.count; particle++) {
      const { x, y } = this.point(layout, world.between(particle, this.clock.fraction));
      floor.put(sheets[world.tag(particle)], x, y, 0);
    }
  }

  private drawPiston(layout: FieldLayout): void {
    const { marks } = this.scene;
    const { piston, target } = this.mode.gas;
    const { ink, line, accent } = palette.value;
    const part = (box: Box, fill: string) =>
      marks.box(this.box(layout, box), 3, { fill, stroke: ink });
    if (target !== piston)
      marks.box(this.box(layout, { x: target, y: 0, width: PLATE, height: HEIGHT }), 3, {
        fill: accent,
        alpha: 0.3,
      });
    part({ x: piston + PLATE, y: HEIGHT / 2 - 10, width: 40, height: 20 }, line);
    part({ x: piston, y: 0, width: PLATE, height: HEIGHT }, line);
    part({ x: piston + PLATE + 34, y: HEIGHT / 2 - 75, width: 26, height: 150 }, accent);
  }

  private drawPumpAndHeater(layout: FieldLayout): void {
    const { marks, pictures } = this.scene;
    const { gas, side } = this.mode;
    const { ink, line, faint, crayons } = palette.value;
    const { kind, motion } = this.action;
    const inlet = inletOf(gas, side);
    const room = roomOf(gas, servedSide(gas, side));
    const isPumping = kind === 'light' || kind === 'heavy';
    const stroke = isPumping ? 14 * arch(motion.value) : 0;
    const part = (box: Box, fill: string) =>
      marks.box(this.box(layout, box), 2, { fill, stroke: ink, width: 1.5 });
    const x = inlet.x + inlet.width / 2;
    part({ x: x - 4, y: -48 + stroke, width: 8, height: 24 }, faint);
    part({ x: x - 28, y: -54 + stroke, width: 56, height: 9 }, faint);
    part(
      { x: x - 18, y: -30, width: 36, height: 28 },
      isPumping && stroke > 0 ? colourOfKind(kind, palette.value) : line,
    );

    const glow = isPumping ? 0 : arch(motion.value);
    const plate = {
      x: room.x + 0.15 * room.width,
      y: HEIGHT + 8,
      width: 0.7 * room.width,
      height: 10,
    };
    part(plate, glow > 0 ? crayons[kind === 'heat' ? 0 : 4] : line);
    if (glow === 0) return;
    const sheet = pictures.sheet('heater', Math.max(18, 46 * layout.scale), 2, (brush, index) =>
      paintPath(brush, index ? ICE : FLAME, index ? '#c3e1f8' : crayons[1]),
    );
    for (const along of [0.1, 0.3, 0.5, 0.7, 0.9]) {
      const at = this.point(layout, { x: plate.x + along * plate.width, y: HEIGHT + 36 });
      marks.put(sheet, at.x, at.y, kind === 'heat' ? 0 : 1, Math.sqrt(glow));
    }
  }

  private isOnPiston(at: Point): boolean {
    if (!this.layout) return false;
    const beyond = this.layout.toField(at).x - this.mode.gas.piston;
    const grip = GRIP / this.layout.scale;
    return beyond > -grip && beyond < AROUND.handle + grip;
  }

  /** A drag moves the piston, and a tap anywhere else chooses a side. */
  private begin(start: Pointer): Drag | undefined {
    const { mode, layout } = this;
    if (!layout) return undefined;
    const { x } = layout.toField(start);
    if (!this.isOnPiston(start))
      return void (mode.sideName.value = x > middleOf(mode.gas) ? 'B' : 'A');
    const grip = x - mode.gas.piston;
    return { move: (to) => mode.aimPiston(layout.toField(to).x - grip) };
  }
}
