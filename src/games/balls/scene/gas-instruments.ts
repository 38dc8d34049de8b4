import { computed } from '@preact/signals';
import { clamp, mix, range, type Point } from '../../../core/geometry';
import { paintBox, paintDisc, paintLine } from '../../../platform/brush';
import { reducedMotion } from '../../../platform/device';
import { palette } from '../../../platform/theme';
import { figure } from '../art/figure';
import { SIDE_NAMES, type GasMode } from '../modes/gas';
import { particlesOf, temperatureOf } from '../rules/gas/gas';
import { readGauge } from '../rules/gas/gauge';
import { settlingOf } from '../rules/gas/points';
import { servedSide } from '../rules/gas/vessel';
import type { BallsScene } from './balls-scene';
import { MINOR } from './figure-size';

/** The panel of instruments is measured in the size of its figures. */
export const PANEL = { width: 20, height: 3.5 };
const TUBE = { x: 1.1, top: 0.35, bottom: 2.45, width: 0.5, bulb: 0.48 };
const DIAL = { x: 10.3, y: 2.3, radius: 1.95 };

/** The ends of the scales, in K and mN/m. An instrument uses the smallest that its reading fits on. */
const RANGES = { temperature: [1000, 5000], pressure: [5, 50, 500] };
/** In milliseconds: how long the needle takes to cover most of its way. */
const NEEDLE_LAG = 150;

const rangeFor = (ranges: number[], value: number) =>
  ranges.find((end) => !(value > end)) ?? ranges[ranges.length - 1];
const shareOf = (value: number, end: number) => clamp(value / end, 0, 1) || 0;

/** Marks what is held constant. */
export function drawPadlock({ marks, pictures }: BallsScene, at: Point, size: number): void {
  const { ink, card, crayons } = palette.value;
  const padlock = pictures.sheet(`padlock ${size}`, size, 1, (brush) => {
    paintBox(brush, { x: 30, y: 8, width: 40, height: 60 }, 20, { stroke: ink, width: 10 });
    paintBox(brush, { x: 16, y: 42, width: 68, height: 52 }, 10, {
      fill: crayons[2],
      stroke: ink,
      width: 8,
    });
    paintDisc(brush, { x: 50, y: 68 }, 9, { fill: palette.value.dark ? card : ink });
  });
  marks.put(padlock, at.x, at.y, 0);
}

/** The thermometer and the pressure gauge. With the divider in, they show the side that the pump and the heater serve. */
export class GasInstruments {
  /** This changes four times a second with the panel's figures, which is slow enough to read. */
  private readonly readings = computed(() => {
    const { gas } = this.mode;
    const side = servedSide(gas, this.mode.side);
    return {
      side,
      temperature: temperatureOf(gas.world, particlesOf(gas, { side })),
      pressure: readGauge(gas.gauge, side).pressure,
      settling: settlingOf(gas),
    };
  });
  private needle = 0;
  private corner: Point = { x: 0, y: 0 };
  private size = 1;

  constructor(
    private readonly scene: BallsScene,
    private readonly mode: GasMode,
  ) {}

  /** `corner` is the panel's top left corner, and `size` the size of its figures. */
  draw(corner: Point, size: number, elapsed: number): void {
    const { card, ink, accent } = palette.value;
    const { side } = this.readings.value;
    const { hold } = this.mode.gas;
    this.corner = corner;
    this.size = size;
    const panel = { ...corner, width: PANEL.width * size, height: PANEL.height * size };
    this.scene.floor.box(panel, size / 2, { fill: card, stroke: ink });
    this.drawThermometer();
    this.drawGauge(elapsed);
    if (side !== undefined)
      this.scene.marks.text(SIDE_NAMES[side], this.at(7.4, 0.8), size, accent);
    if (hold === 'temperature') drawPadlock(this.scene, this.at(4.5, 2.65), size);
    if (hold === 'pressure' && side !== 0) drawPadlock(this.scene, this.at(13.6, 2.65), size);
  }

  private at(x: number, y: number): Point {
    return { x: this.corner.x + x * this.size, y: this.corner.y + y * this.size };
  }

  private bar(left: number, top: number, right: number, bottom: number) {
    return {
      ...this.at(left, top),
      width: (right - left) * this.size,
      height: (bottom - top) * this.size,
    };
  }

  private drawThermometer(): void {
    const { marks } = this.scene;
    const { size } = this;
    const { ink, paper, crayons } = palette.value;
    const { temperature } = this.readings.value;
    const { x, top, bottom, width, bulb } = TUBE;
    const heightAt = (share: number) => mix(bottom - 0.15, top + 0.15, share);
    const outline = { stroke: ink, width: Math.max(1.5, size / 12) };
    const level = heightAt(shareOf(temperature, rangeFor(RANGES.temperature, temperature)));
    marks.box(this.bar(x - width / 2, top, x + width / 2, bottom + 0.3), size, {
      ...outline,
      fill: paper,
    });
    marks.disc(this.at(x, bottom + 0.3), bulb * size, { ...outline, fill: crayons[0] });
    marks.box(this.bar(x - width / 3, level, x + width / 3, bottom + 0.2), 0, { fill: crayons[0] });
    for (const tick of range(6))
      marks.line(
        [0.8, 1.3].map((out) => this.at(x + out * width, heightAt(tick / 5))),
        outline,
      );
    marks.text(figure(temperature, 0, 'K'), this.at(4.5, 1.35), 1.2 * size, ink, 4.8 * size);
  }

  private drawGauge(elapsed: number): void {
    const { floor, marks, pictures } = this.scene;
    const { size } = this;
    const { ink, faint, line, paper, accent, bad, good } = palette.value;
    const { pressure, settling, side } = this.readings.value;
    const end = rangeFor(RANGES.pressure, pressure);
    const face = pictures.sheet('dial', 2 * DIAL.radius * size, 1, (brush) => {
      const rim = (share: number, radius: number) => [
        50 - radius * Math.cos(Math.PI * share),
        50 - radius * Math.sin(Math.PI * share),
      ];
      paintLine(brush, [...range(41).flatMap((piece) => rim(piece / 40, 48)), 2, 50], {
        fill: paper,
        stroke: ink,
        width: 2.5,
      });
      for (const tick of range(11))
        paintLine(brush, [...rim(tick / 10, 48), ...rim(tick / 10, tick % 2 ? 43 : 38)], {
          stroke: ink,
          width: 2,
        });
    });
    const hub = this.at(DIAL.x, DIAL.y);
    floor.put(face, hub.x, hub.y, 0);
    marks.text('0', this.at(DIAL.x - 1.6, 2.9), MINOR * size, faint);
    marks.text(String(end), this.at(DIAL.x + 1.5, 2.9), MINOR * size, faint);

    // The needle stays where it is while the gauge begins a new measurement.
    const wanted = Number.isNaN(pressure) ? this.needle : shareOf(pressure, end);
    const jumps = reducedMotion.value || this.mode.session.isPaused;
    this.needle = mix(this.needle, wanted, jumps ? 1 : Math.min(1, elapsed / NEEDLE_LAG));
    const reach = 0.85 * DIAL.radius;
    const angle = Math.PI * this.needle;
    const tip = this.at(DIAL.x - reach * Math.cos(angle), DIAL.y - reach * Math.sin(angle));
    marks.line([hub, tip], { stroke: bad, width: Math.max(2, size / 7) });
    marks.disc(hub, size / 5, { fill: ink });
    marks.text(figure(pressure, 2, 'mN/m'), this.at(16.2, 1.35), 1.2 * size, ink, 6.9 * size);

    // The bar fills while the gauge settles, and a point is taken when it is full.
    if (side !== undefined) return;
    marks.box(this.bar(14.4, 2.5, 19.2, 2.9), size, { stroke: line, width: 1.5 });
    if (settling > 0)
      marks.box(this.bar(14.4, 2.5, mix(14.4, 19.2, settling), 2.9), size, {
        fill: settling < 1 ? accent : good,
      });
  }
}
