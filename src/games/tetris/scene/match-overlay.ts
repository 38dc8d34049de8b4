import { mix, range, type Box, type Point } from '../../../core/geometry';
import { paintDisc, type Brush } from '../../../platform/brush';
import { t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import { arch } from '../../../stage/curves';
import { AT_REST, type Motion, type StageScene } from '../../../stage/scene';
import { FACE_INK, faceOf, type Mood, type Stroke } from '../art/faces';
import { nameOf } from '../modes/versus';
import { RUBBLE } from '../rules/pieces/pieces';
import { rowsWaiting } from '../rules/play/rubble';
import { ROUNDS_TO_WIN, winnerOfRound, winsOf, type Match, type Side } from '../rules/versus/match';
import type { WellPainter } from './well-painter';
import type { WellSlot } from './well-slot';

/** The meter's width with its gap, in cells. */
export const METER_CELLS = 0.8;

const MOODS: Mood[] = ['calm', 'glad', 'worried', 'beaten'];
const FLIGHT_TIME = 550;
const CELEBRATION_TIME = 1100;
/** A replay from a link may have far larger attacks than a real match. */
const MOST_STONES = 24;

function paintFace(brush: Brush, strokes: Stroke[]): void {
  Object.assign(brush, { strokeStyle: FACE_INK.colour, lineWidth: FACE_INK.width });
  brush.lineJoin = brush.lineCap = 'round';
  for (const { path, fill, hasNoOutline } of strokes) {
    brush.fillStyle = fill ?? 'transparent';
    brush.fill(new Path2D(path));
    if (!hasNoOutline) brush.stroke(new Path2D(path));
  }
}

/** Draws what a match adds to a well: its player's badge, the meter of incoming rubble, and its attacks in flight. */
export class MatchOverlay {
  private readonly layer;
  private flights: { rows: number; motion: Motion }[] = [];
  private celebration = AT_REST;

  constructor(
    private readonly scene: StageScene,
    private readonly well: WellPainter,
    private readonly side: Side,
    slot: WellSlot,
  ) {
    this.layer = scene.layer(slot.camera);
  }

  /** Where rubble that is sent to this well lands. */
  get target(): Point {
    const { box, side } = this.well;
    return { x: box.x - side / 2, y: box.y + box.height - side };
  }

  noteAttack(rows: number): void {
    this.flights.push({
      rows: Math.min(rows, MOST_STONES),
      motion: this.scene.tween(FLIGHT_TIME, 'Sine.InOut'),
    });
    this.celebration = this.scene.tween(CELEBRATION_TIME, 'Linear', { isMessage: true });
  }

  /** A row that is ready to rise is drawn solid. One that is still on its way is drawn as an outline. */
  drawMeter({ round }: Match): void {
    const field = round.fields[this.side];
    const { box, side } = this.well;
    const { bad, card, line } = palette.value;
    const width = Math.max(3, side * METER_CELLS - 9);
    const x = box.x - 7 - width;
    this.layer.box({ ...box, x, width }, 0, { fill: card, stroke: line, width: 1 });
    field.incoming
      .slice(0, field.well.height)
      .flatMap(({ rows, due }) => range(rows).map(() => due <= field.time))
      .slice(0, field.well.height)
      .forEach((isDue, row) => {
        const y = box.y + box.height - (row + 1) * side;
        const look = { fill: isDue ? bad : undefined, stroke: bad, width: 1.5 };
        this.layer.box({ x, y: y + 1, width, height: side - 2 }, 0, look);
      });
  }

  /** Draws the player's face, name and won rounds. Returns the room that is left under them. */
  drawBadge(match: Match, room: Box): Box {
    const { layer, side } = this;
    const { ink, accent, card } = palette.value;
    const text = Math.max(11, Math.min(20, room.width / 5));
    const size = Math.floor(Math.min(room.width, room.height * 0.3));
    const middle = room.x + room.width / 2;
    let { y } = room;
    if (side === 1 && match.rival !== 'friend') {
      const { rival } = match;
      const paint = (brush: Brush, frame: number) => paintFace(brush, faceOf(rival, MOODS[frame]));
      const sheet = this.scene.pictures.sheet('face', size, MOODS.length, paint, rival);
      layer.place(sheet, middle - size / 2, y, MOODS.indexOf(this.moodIn(match)));
      y += size;
    }
    layer.text(t(nameOf(match, side)), { x: middle, y: y + 0.7 * text }, text, ink, room.width);
    const dots = this.scene.pictures.sheet(`rounds ${side}`, 0.8 * text, 2, (brush, isWon) =>
      paintDisc(brush, { x: 50, y: 50 }, 41, {
        fill: isWon ? accent : card,
        stroke: ink,
        width: 14,
      }),
    );
    for (const round of range(ROUNDS_TO_WIN))
      layer.put(
        dots,
        middle + (round - 0.5) * text,
        y + 1.8 * text,
        Number(round < winsOf(match)[side]),
      );
    y += 2.5 * text;
    return { ...room, y, height: room.y + room.height - y };
  }

  /** Draws each attack as a line of flying stones, one for each row. */
  drawFlights(to: Point): void {
    const { box, side, sheet } = this.well;
    const from = { x: box.x + box.width / 2, y: box.y + box.height * 0.6 };
    this.flights = this.flights.filter(({ motion }) => motion.value < 1);
    for (const { rows, motion } of this.flights)
      for (const stone of range(rows)) {
        const along = Math.max(0, motion.value * (1 + 0.06 * rows) - 0.06 * stone);
        if (along > 1) continue;
        const y = mix(from.y, to.y, along) - 0.3 * box.height * arch(along);
        this.layer
          .put(sheet, mix(from.x, to.x, along), y, RUBBLE, Math.max(0.9, 14 / side))
          .setRotation(6 * along + stone);
      }
  }

  private moodIn({ round }: Match): Mood {
    const field = round.fields[this.side];
    if (field.phase === 'lost') return 'beaten';
    if (winnerOfRound(round) === this.side || this.celebration.value < 1) return 'glad';
    return field.well.pileHeight + rowsWaiting(field) > 0.6 * field.well.height
      ? 'worried'
      : 'calm';
  }
}
