import { computed } from '@preact/signals';
import { clamp, inset, type Box, type Point } from '../../../core/geometry';
import { paintDisc } from '../../../platform/brush';
import { arrows, onShortcuts } from '../../../platform/keys';
import { palette } from '../../../platform/theme';
import { arch } from '../../../stage/curves';
import { onDrags, onHover, type Drag, type Pointer } from '../../../stage/pointers';
import { AT_REST, type View } from '../../../stage/scene';
import { paintPath } from '../art/balls';
import { colourOfKind } from '../art/lab-colours';
import { figure } from '../art/figure';
import { SIDE_NAMES, type GasAction, type GasMode } from '../modes/gas';
import { KIND_NAMES, KINDS } from '../rules/gas/gas';
import { isPistonFree } from '../rules/gas/hold';
import { hasThermostat } from '../rules/gas/piston';
import { NANOMETRE } from '../rules/gas/units';
import {
  areaOf,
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
import { figureSizeOn } from './figure-size';
import { drawPadlock, GasInstruments, PANEL } from './gas-instruments';
import { LabClock } from './lab-clock';

/** The room around the box, in the world's units: for the pump above it, the heater below it, and the piston's handle. */
const AROUND = { top: 56, bottom: 56, handle: 90 };
const PLATE = 26;
/** The gap under the instruments, in the size of their figures. */
const PANEL_GAP = 0.4;
/** In CSS pixels: the least radius at which a particle is drawn. */
const SMALLEST = { light: 2, heavy: 3.2 };
/** Atoms are drawn this much larger than real ones, so that the back of a room can see them. */
const DRAWN_LARGER = 1.5;
/** In CSS pixels: how far from the piston a pointer can grab it. */
const GRIP = 24;
const ACTION_TIME = 700;

const FLAME = 'M50 94C18 94 10 66 26 44q4 14 12 14C32 36 42 18 58 6q-2 22 14 36C92 62 82 94 50 94z';
const ICE = 'M18 30 50 14l32 16v40L50 88 18 70zm0 0 32 16 32-16M50 46v42';

export class GasView implements View {
  private readonly clock = new LabClock(this.scene, this.mode);
  private readonly figureSize = figureSizeOn(this.scene.canvas);
  private readonly instruments = new GasInstruments(this.scene, this.mode);
  /** A text that changed in every frame would be unreadable, and would need a new texture each time. */
  private readonly areaText = computed(() => figure(areaOf(this.mode.gas), 0, 'nm²'));
  private layout?: FieldLayout;
  private action = { kind: 'heat' as GasAction, motion: AT_REST };

  constructor(
    private readonly scene: BallsScene,
    private readonly mode: GasMode,
  ) {
    mode.afterAction = (kind) => (this.action = { kind, motion: scene.tween(ACTION_TIME) });
    onDrags(scene, (pointer) => this.begin(pointer));
    onHover(
      scene,
      (at) =>
        (scene.canvas.style.cursor =
          at && isPistonFree(mode.gas) && this.isOnPiston(at) ? 'grab' : ''),
    );
    scene.own(
      () => (mode.afterAction = undefined),
      onShortcuts({
        ...this.clock.shortcuts,
        ...arrows((dx, dy) => mode.aimPiston(mode.gas.target + NANOMETRE * (dx + dy))),
        1: () => mode.pump('light'),
        2: () => mode.pump('heavy'),
        h: () => mode.heat(1),
        c: () => mode.heat(-1),
        k: () => mode.holdNext(),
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
    const room = inset(area, Math.max(6, this.figureSize.value / 2));
    const size = Math.min(this.figureSize.value, room.width / PANEL.width);
    const above = (PANEL.height + PANEL_GAP) * size;
    const below = { ...room, y: room.y + above, height: room.height - above };
    const layout = (this.layout = new FieldLayout(below, whole, below.height > 1.05 * below.width));
    this.drawBox(layout);
    this.drawParticles(layout);
    this.drawPiston(layout);
    this.drawPump(layout);
    this.drawHeater(layout);
    this.drawArea(layout);
    this.drawInstruments(layout, { ...room, y: layout.y - above }, size, elapsed);
    this.scene.publish({ ...layout.view, ...this.point(layout, { x: 0, y: 0 }) });
  }

  private point(layout: FieldLayout, { x, y }: Point): Point {
    return layout.point({ x, y: y + AROUND.top });
  }

  private box(layout: FieldLayout, box: Box): Box {
    return layout.box({ ...box, y: box.y + AROUND.top });
  }

  /** The instruments hang at the top of `room`, on a cable from a sensor in the corner of the gas that they measure. */
  private drawInstruments(layout: FieldLayout, room: Box, size: number, elapsed: number): void {
    const { marks } = this.scene;
    const { gas, side } = this.mode;
    const { ink, faint, line } = palette.value;
    const corner = this.point(layout, roomOf(gas, servedSide(gas, side)));
    const sensor = { x: corner.x + 0.7 * size, y: corner.y + 0.7 * size };
    const x = clamp(corner.x - 0.4 * size, room.x, room.x + room.width - PANEL.width * size);
    marks.line([{ x: sensor.x, y: room.y + PANEL.height * size }, sensor], {
      stroke: faint,
      width: Math.max(2, size / 8),
    });
    marks.disc(sensor, 0.3 * size, { fill: line, stroke: ink });
    this.instruments.draw({ x, y: room.y }, size, elapsed);
  }

  /** Where the two sides are told apart, their letters and the divider take this place. */
  private drawArea(layout: FieldLayout): void {
    const { marks } = this.scene;
    const { gas, hasSides } = this.mode;
    if (hasSides) return;
    const { card, ink, line } = palette.value;
    const size = this.figureSize.value;
    const box = this.box(layout, roomOf(gas));
    const at = { x: box.x + box.width / 2, y: box.y + box.height - 0.9 * size };
    const width = marks.text(this.areaText.value, at, size, ink, box.width - 12).displayWidth + 6;
    const plate = { x: at.x - width / 2, y: at.y - 0.65 * size, width, height: 1.3 * size };
    marks.box(plate, size / 3, { fill: card, stroke: line, width: 1 });
  }

  private drawBox(layout: FieldLayout): void {
    const { floor, marks } = this.scene;
    const { gas, side, hasSides } = this.mode;
    const { card, ink, line, accent } = palette.value;
    floor.box(this.box(layout, roomOf(gas)), 0, { fill: card });
    for (const each of hasSides ? SIDES : []) {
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
    else if (hasSides)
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
        2 * Math.max(SMALLEST[kind], DRAWN_LARGER * KINDS[kind].radius * layout.scale),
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
    const { gas } = this.mode;
    const { piston, target } = gas;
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
    part(
      { x: piston + PLATE + 34, y: HEIGHT / 2 - 75, width: 26, height: 150 },
      isPistonFree(gas) ? accent : line,
    );
    if (gas.hold === 'area')
      drawPadlock(
        this.scene,
        this.point(layout, { x: piston + PLATE + 30, y: HEIGHT / 2 }),
        1.6 * this.figureSize.value,
      );
  }

  private drawPart(layout: FieldLayout, box: Box, fill: string): void {
    this.scene.marks.box(this.box(layout, box), 2, { fill, stroke: palette.value.ink, width: 1.5 });
  }

  private drawPump(layout: FieldLayout): void {
    const { line, faint } = palette.value;
    const { kind, motion } = this.action;
    const inlet = inletOf(this.mode.gas, this.mode.side);
    const isPumping = kind === 'light' || kind === 'heavy';
    const stroke = isPumping ? 14 * arch(motion.value) : 0;
    const x = inlet.x + inlet.width / 2;
    this.drawPart(layout, { x: x - 4, y: -48 + stroke, width: 8, height: 24 }, faint);
    this.drawPart(layout, { x: x - 28, y: -54 + stroke, width: 56, height: 9 }, faint);
    this.drawPart(
      layout,
      { x: x - 18, y: -30, width: 36, height: 28 },
      isPumping && stroke > 0 ? colourOfKind(kind, palette.value) : line,
    );
  }

  /** The thermostat shows its work here too: it cools while the piston moves in, and heats while it moves out. */
  private drawHeater(layout: FieldLayout): void {
    const { marks, pictures } = this.scene;
    const { gas, side } = this.mode;
    const { line, crayons } = palette.value;
    const { kind, motion } = this.action;
    const byHand = kind === 'heat' || kind === 'cool' ? arch(motion.value) : 0;
    const byThermostat = hasThermostat(gas) && gas.target !== gas.piston;
    const glow = byThermostat ? 1 : byHand;
    const isHot = byThermostat ? gas.target > gas.piston : kind === 'heat';
    const room = roomOf(gas, servedSide(gas, byThermostat ? 1 : side));
    const plate = {
      x: room.x + 0.15 * room.width,
      y: HEIGHT + 8,
      width: 0.7 * room.width,
      height: 10,
    };
    this.drawPart(layout, plate, glow > 0 ? crayons[isHot ? 0 : 4] : line);
    if (glow === 0) return;
    const sheet = pictures.sheet('heater', Math.max(18, 46 * layout.scale), 2, (brush, index) =>
      paintPath(brush, index ? ICE : FLAME, index ? '#c3e1f8' : crayons[1]),
    );
    for (const along of [0.1, 0.3, 0.5, 0.7, 0.9]) {
      const at = this.point(layout, { x: plate.x + along * plate.width, y: HEIGHT + 36 });
      marks.put(sheet, at.x, at.y, isHot ? 0 : 1, Math.sqrt(glow));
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
    // Whole nanometres give round areas, and let a student come back to the very same one.
    const placeOf = (to: Point) =>
      NANOMETRE * Math.round((layout.toField(to).x - grip) / NANOMETRE);
    return { move: (to) => mode.aimPiston(placeOf(to)) };
  }
}
