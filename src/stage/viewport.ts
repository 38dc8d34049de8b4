import { signal } from '@preact/signals';
import type Phaser from 'phaser';
import { clamp, type Box, type Point } from '../core/geometry';
import type { Size } from '../core/limits';
import { remSize } from '../platform/device';
import { snap } from './layer';
import { fieldSize } from './surface';

export interface Zoom {
  /** With this, a board is not blown up past so many pixels a cell just to fill the screen. */
  largestFit?: number;
  /** A board whose cells would fit only smaller than this opens at `comfortable`, and pans. */
  smallestFit?: number;
  comfortable?: number;
}

/** The most that a cell can be zoomed to, and the height of the button in the corner. Both are in rem. */
const CLOSEST = 6;
const CORNER_BUTTON = 3.5;

/**
 * Steers the camera that pans and zooms a grid of cells. A camera's own bounds and `getWorldPoint` do not
 * serve: they hold only once a frame is drawn, and a pinch asks several times between two frames.
 */
export class Viewport {
  /** The CSS pixels at the bottom of the view that a map covers. The last row can be panned clear of them. */
  coveredBelow = 0;
  private area: Box = { x: 0, y: 0, width: 1, height: 1 };
  private grid: Size = { width: 0, height: 0 };
  private fitScale = 1;
  private smallestFit = 0;
  private isZoomedByPlayer = false;
  /** The zoomed scale. It is undefined while the whole grid is fitted to the screen. */
  private readonly zoomed = signal<number | undefined>();
  private readonly centre = signal<Point>({ x: 0, y: 0 });

  /** Call on every frame. A grid of another size starts afresh. */
  layOut(
    area: Box,
    grid: Size,
    { largestFit = Infinity, smallestFit = 0, comfortable }: Zoom,
  ): void {
    const isNew = grid.width !== this.grid.width || grid.height !== this.grid.height;
    this.area = area;
    this.grid = { width: grid.width, height: grid.height };
    this.fitScale = Math.max(
      0.01,
      Math.min(area.width / grid.width, area.height / grid.height, largestFit),
    );
    if (isNew) {
      this.isZoomedByPlayer = false;
      this.centre.value = { x: 0, y: 0 };
    }
    const fits = this.fitScale >= smallestFit;
    // A board that comes to fit is shown whole. One that loses a little room, as to a hint, is not zoomed in for that.
    if (!this.isZoomedByPlayer && (isNew || fits || smallestFit !== this.smallestFit))
      this.zoomed.value = fits ? undefined : comfortable;
    this.smallestFit = smallestFit;
  }

  get isFitted(): boolean {
    return (this.zoomed.value ?? 0) <= this.fitScale;
  }

  /** The CSS pixels in one cell. It is a whole number of device pixels, unless the cells are tiny. */
  get scale(): number {
    const exact = Math.max(this.zoomed.value ?? 0, this.fitScale);
    const whole = snap(exact) > exact ? snap(exact - 0.5 / devicePixelRatio) : snap(exact);
    return exact < 6 ? exact : whole;
  }

  /** Where the whole grid lies on the screen, seen or not. */
  get box(): Box {
    const { area, grid, scale } = this;
    const centre = this.clamped(this.centre.value);
    return {
      x: snap(area.x + area.width / 2 - centre.x * scale),
      y: snap(area.y + area.height / 2 - centre.y * scale),
      width: grid.width * scale,
      height: grid.height * scale,
    };
  }

  /** The cells that can be seen, wholly or partly. */
  get visible(): Box {
    const from = this.toGrid(this.area);
    const to = this.toGrid({ x: this.area.x + this.area.width, y: this.area.y + this.area.height });
    const x = Math.max(0, Math.floor(from.x));
    const y = Math.max(0, Math.floor(from.y));
    return {
      x,
      y,
      width: Math.min(this.grid.width, Math.ceil(to.x)) - x,
      height: Math.min(this.grid.height, Math.ceil(to.y)) - y,
    };
  }

  aim(camera: Phaser.Cameras.Scene2D.Camera): void {
    const { box, scale } = this;
    camera.setZoom(scale * fieldSize.peek().ratio).setScroll(-box.x / scale, -box.y / scale);
  }

  toGrid(at: Point): Point {
    const { box, scale } = this;
    return { x: (at.x - box.x) / scale, y: (at.y - box.y) / scale };
  }

  cellAt(at: Point): Point | undefined {
    const { x, y } = this.toGrid(at);
    const inside = x >= 0 && y >= 0 && x < this.grid.width && y < this.grid.height;
    return inside ? { x: Math.floor(x), y: Math.floor(y) } : undefined;
  }

  panBy(dx: number, dy: number): void {
    const { x, y } = this.clamped(this.centre.value);
    this.centre.value = this.clamped({ x: x - dx / this.scale, y: y - dy / this.scale });
  }

  /** Zooms so that the point under `about` stays where it is. */
  zoomBy(factor: number, about?: Point): void {
    const pivot = about ?? {
      x: this.area.x + this.area.width / 2,
      y: this.area.y + this.area.height / 2,
    };
    const before = this.toGrid(pivot);
    this.isZoomedByPlayer = true;
    const wanted = Math.max(this.zoomed.value ?? 0, this.fitScale) * factor;
    this.centre.value = this.clamped(this.centre.value);
    this.zoomed.value =
      wanted > this.fitScale ? Math.min(wanted, CLOSEST * remSize.value) : undefined;
    const after = this.toGrid(pivot);
    this.panBy((after.x - before.x) * this.scale, (after.y - before.y) * this.scale);
  }

  fit(): void {
    this.isZoomedByPlayer = true;
    this.zoomed.value = undefined;
  }

  centreOn(point: Point): void {
    this.centre.value = this.clamped(point);
  }

  /** Pans just enough to bring a point of the grid `margin` cells inside the view. */
  reveal(point: Point, margin = 1.5): void {
    const centre = this.clamped(this.centre.peek());
    const [across, down] = [this.area.width, this.area.height].map((side) =>
      Math.max(0, side / this.scale / 2 - margin),
    );
    const wanted = this.clamped({
      x: clamp(centre.x, point.x - across, point.x + across),
      y: clamp(centre.y, point.y - down, point.y + down),
    });
    if (wanted.x !== centre.x || wanted.y !== centre.y) this.centre.value = wanted;
  }

  private clamped({ x, y }: Point): Point {
    const within = (value: number, cells: number, pixels: number, slack = 0) => {
      const half = pixels / this.scale / 2;
      const least = Math.min(cells / 2, half);
      return clamp(value, least, Math.max(least, cells - half + slack / this.scale));
    };
    const covered = this.isFitted ? 0 : Math.max(this.coveredBelow, CORNER_BUTTON * remSize.value);
    return {
      x: within(x, this.grid.width, this.area.width),
      y: within(y, this.grid.height, this.area.height, covered),
    };
  }
}
