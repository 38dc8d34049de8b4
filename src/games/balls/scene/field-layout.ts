import { inset, type Box, type Point } from '../../../core/geometry';
import type { Size } from '../../../core/limits';
import { palette } from '../../../platform/theme';
import type { Layer } from '../../../stage/layer';
import { spaceOf } from '../../../stage/space';

/** A space in the field's units that always uses the latest layout, so that effects follow a resize. */
export const spaceIn = (latest: () => FieldLayout | undefined) =>
  spaceOf(
    (at) => latest()?.point(at) ?? at,
    () => latest()?.scale ?? 1,
  );

/** Converts between a field's units and the screen. In a `turned` layout the field's x runs down the screen. */
export class FieldLayout {
  readonly x: number;
  readonly y: number;
  readonly scale: number;

  constructor(
    room: Box,
    private readonly field: Size,
    readonly turned = false,
  ) {
    const width = turned ? field.height : field.width;
    const height = turned ? field.width : field.height;
    this.scale = Math.max(0.01, Math.min(room.width / width, room.height / height));
    this.x = room.x + (room.width - width * this.scale) / 2;
    this.y = room.y + (room.height - height * this.scale) / 2;
  }

  get view() {
    return { x: this.x, y: this.y, scale: this.scale, turned: this.turned };
  }

  point({ x, y }: Point): Point {
    return {
      x: this.x + (this.turned ? y : x) * this.scale,
      y: this.y + (this.turned ? x : y) * this.scale,
    };
  }

  box({ x, y, width, height }: Box): Box {
    const across = this.turned ? height : width;
    const down = this.turned ? width : height;
    return { ...this.point({ x, y }), width: across * this.scale, height: down * this.scale };
  }

  toField(at: Point): Point {
    const x = (at.x - this.x) / this.scale;
    const y = (at.y - this.y) / this.scale;
    return this.turned ? { x: y, y: x } : { x, y };
  }

  drawBorder(layer: Layer): void {
    const border = inset(
      this.box({ x: 0, y: 0, width: this.field.width, height: this.field.height }),
      -1.5,
    );
    layer.box(border, 3, { fill: palette.value.card, alpha: 0.55 });
    layer.box(border, 3, { stroke: palette.value.ink, width: 3 });
  }
}
