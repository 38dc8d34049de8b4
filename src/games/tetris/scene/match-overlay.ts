import { inset, mix, range, type Box, type Point } from '../../../core/geometry';
import { clockText } from '../../../core/text/text';
import { reducedMotion } from '../../../platform/device';
import { paintBox, paintDisc, type Brush } from '../../../platform/brush';
import { t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import { arch, part, spring } from '../../../stage/curves';
import { AT_REST, type Motion, type StageScene } from '../../../stage/scene';
import { faceOf, MOODS, type Mood } from '../art/faces';
import { paintDrawing } from '../../../platform/scenery/drawing';
import { nameOf } from '../modes/versus';
import { RUBBLE } from '../rules/pieces/pieces';
import { dangerOf } from '../rules/play/danger';
import { ROUNDS_TO_WIN, winnerOfRound, winsOf, type Match, type Side } from '../rules/versus/match';
import { drawMeter } from './meter';
import type { WellPainter } from './well-painter';
import type { WellSlot } from './well-slot';

const FLIGHT_TIME = 550;
const REACTION_TIME = 1200;
/** The dangers at which a face begins to sweat, and to panic. */
const WORRYING = 0.5;
const FRIGHTENING = 0.8;
/** A replay from a link may have far larger attacks than a real match. */
const MOST_STONES = 24;

/** Draws what a match adds to a well: its player's badge, the meter of incoming rubble, and its attacks in flight. */
export class MatchOverlay {
  private readonly layer;
  private flights: { rows: number; motion: Motion }[] = [];
  private gloat = AT_REST;
  /** It begins when rubble is thrown at this well, and the face flinches once that has arrived. */
  private blow = AT_REST;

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
    this.gloat = this.scene.tween(REACTION_TIME, 'Linear', { isMessage: true });
  }

  noteHit(): void {
    this.blow = this.scene.tween(FLIGHT_TIME + REACTION_TIME, 'Linear', { isMessage: true });
  }

  drawMeter({ round }: Match): void {
    drawMeter(this.layer, this.well, round.fields[this.side]);
  }

  /** Draws the player's face, name and won rounds on a card. Returns the room that is left under it. */
  drawBadge(match: Match, room: Box, { showsTime = false } = {}): Box {
    const { layer, side } = this;
    const { ink, accent, card, line } = palette.value;
    const text = Math.max(11, room.width / 6);
    const middle = room.x + room.width / 2;
    let { y } = room;
    if (side === 1 || match.rival === 'friend') {
      const size = Math.floor(Math.min(room.width, room.height * 0.4));
      this.drawFace(match, { x: middle, y: y + size / 2 }, size);
      y += size;
    }
    const plate = { x: 1, y: 1, width: room.width - 2, height: (showsTime ? 3.9 : 2.7) * text };
    const ground = this.scene.pictures.picture(`plate ${side}`, inset(plate, -1), (brush) =>
      paintBox(brush, plate, text / 2, { fill: card, stroke: line, width: 1.5 }),
    );
    layer.place(ground, room.x, y);
    layer.text(
      t(nameOf(match, side)),
      { x: middle, y: y + 0.85 * text },
      text,
      ink,
      room.width - 8,
    );
    if (showsTime)
      layer.text(
        clockText(match.round.fields[side].time),
        { x: middle, y: y + 3.1 * text },
        text,
        ink,
      );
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
        y + 2 * text,
        Number(round < winsOf(match)[side]),
      );
    y += plate.height + 0.3 * text;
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

  /** A face that gloats laughs up and down, one that is hit reels, and a frantic one trembles. */
  private drawFace(match: Match, { x, y }: Point, size: number): void {
    const { rival, time } = match;
    const paint = (brush: Brush, frame: number) => paintDrawing(brush, faceOf(rival, MOODS[frame]));
    const sheet = this.scene.pictures.sheet(`face ${this.side}`, size, MOODS.length, paint, rival);
    const mood = this.moodIn(match);
    const face = this.layer.put(sheet, x, y, MOODS.indexOf(mood));
    if (reducedMotion.value) return;
    if (mood === 'gloating') face.y -= 0.1 * size * arch((4 * this.gloat.value) % 1);
    if (mood === 'flinching') face.rotation = 0.4 * spring(this.flinch, 5);
    if (mood === 'frantic') face.x += 0.015 * size * Math.sin(time / 25);
    if (mood === 'beaten') face.rotation = 0.2;
  }

  /** How far the flinch has come, from 0 to 1. */
  private get flinch(): number {
    const flight = FLIGHT_TIME / (FLIGHT_TIME + REACTION_TIME);
    return part(this.blow.value, flight, 1 - flight);
  }

  moodIn({ round }: Match): Mood {
    const field = round.fields[this.side];
    if (field.phase === 'lost') return 'beaten';
    if (winnerOfRound(round) === this.side) return 'glad';
    if (this.flinch > 0 && this.blow.value < 1) return 'flinching';
    if (this.gloat.value < 1) return 'gloating';
    const danger = dangerOf(field);
    return danger > FRIGHTENING ? 'frantic' : danger > WORRYING ? 'worried' : 'calm';
  }
}
