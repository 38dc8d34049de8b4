import { inset, type Box } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import { paintBox, paintLine, paintText } from '../../../platform/brush';
import { t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import { fieldSize } from '../../../stage/surface';
import { AT_REST } from '../../../stage/scene';
import type { BallsScene } from './balls-scene';
import type { FieldLayout } from './field-layout';

/** The meter's size, and its distance from the field, in the field's units. */
const METER = { width: 300, height: 24, gap: 6 };
const FILLING_TIME = 500;

/** A sign on the field's upper border. It shows how much of the field is filled, with a flag at the goal. */
export class GoalMeter {
  private from = 0;
  private to?: number;
  private motion = AT_REST;

  constructor(private readonly scene: BallsScene) {}

  draw(percent: number, goal: number, field: Box, { scale }: FieldLayout): void {
    const { floor, pictures } = this.scene;
    const { card, ink, line, accent, good, crayons } = palette.value;
    const size = { width: METER.width * scale, height: METER.height * scale };
    const x = field.x + (field.width - size.width) / 2;
    const y = field.y - size.height - METER.gap * scale;
    const label = t(say('common.percent', { value: goal }));
    const track = { x: 8, y: 7, width: METER.width - 16, height: 10 };
    const xAt = (filled: number) => track.x + (track.width * filled) / 100;
    const paintSign = (name: string, fill: string) =>
      pictures.picture(
        name,
        size,
        (brush) => {
          brush.scale(scale, scale);
          const sign = inset({ x: 0, y: 0, ...METER }, 1);
          paintBox(brush, sign, 11, { fill: card, stroke: ink });
          paintBox(brush, { ...track, width: xAt(goal) - track.x }, [5, 0, 0, 5], { fill });
          const pole = xAt(goal);
          paintLine(brush, [pole, 4.5, pole + 11, 8.5, pole, 12.5], { fill: crayons[0] });
          paintLine(brush, [pole, 4.5, pole, 19.5], { stroke: ink, width: 1.8 });
          paintText(brush, label, { x: (pole + 8 + METER.width) / 2, y: 12 }, 15, ink);
        },
        `${label} ${fill}`,
      );
    const shown = this.shownOf(percent);
    const { ratio } = fieldSize.value;
    floor.place(paintSign('empty meter', line), x, y);
    floor
      .place(paintSign('full meter', shown >= goal ? good : accent), x, y)
      .setCrop(0, 0, xAt(shown) * scale * ratio, size.height * ratio);
  }

  private shownOf(percent: number): number {
    const shown = () => this.from + ((this.to ?? 0) - this.from) * this.motion.value;
    if (percent !== this.to) {
      this.from = shown();
      this.motion = this.to === undefined ? AT_REST : this.scene.tween(FILLING_TIME, 'Sine.Out');
      this.to = percent;
    }
    return shown();
  }
}
