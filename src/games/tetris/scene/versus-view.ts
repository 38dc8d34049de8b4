import { clamp, contains, inset, type Box, type Point } from '../../../core/geometry';
import { usingTouch } from '../../../platform/device';
import { onDragsAnywhere, type Pointer } from '../../../stage/pointers';
import type { View } from '../../../stage/scene';
import { fieldSize } from '../../../stage/surface';
import type { VersusMode } from '../modes/versus';
import type { Game, GameEvent } from '../rules/play/state';
import { SIDES, type Match, type Side } from '../rules/versus/match';
import { MatchMarks, METER_CELLS } from './match-marks';
import { OWN_SEAT } from './seat';
import { COLUMN_CELLS } from './sides';
import { sideIn, Station } from './station';
import type { TetrisScene } from './tetris-scene';

const MARGINS = { meter: METER_CELLS, column: COLUMN_CELLS.tight };
/** The column that also holds the opponent's small well. */
const WITH_SMALL_WELL = { ...MARGINS, column: 3.3 };
/** Two wells of one size, unless that costs the player more than this share of theirs. */
const LEAST_SHARE = 0.8;

/** Both wells: side by side, the opponent's small beside one's own, or face to face. */
export class VersusView implements View {
  private readonly camera;
  private readonly stations;
  private readonly marks;
  /** The second well is drawn where the first is, and its camera turns it round. */
  private isTurned = false;
  private ownArea?: Box;

  constructor(
    private readonly scene: TetrisScene,
    private readonly mode: VersusMode,
  ) {
    this.camera = scene.cameras.add().setOrigin(0, 0);
    const seats = [OWN_SEAT, { name: 'rival', camera: this.camera }];
    this.stations = seats.map((seat) => new Station(scene, seat));
    this.marks = SIDES.map(
      (side) => new MatchMarks(scene, this.stations[side].well, side, seats[side]),
    );
    scene.bind(mode);
    scene.own(mode.events.listen(this.note));
    onDragsAnywhere(scene, (start) => this.swipe(start));
  }

  draw(elapsed: number): void {
    const { scene, mode, stations, marks } = this;
    const replay = mode.session.replay.value;
    scene.advance(mode.session, elapsed);
    const match = mode.shown;
    const { games } = match.round;
    for (const side of replay ? SIDES : [])
      games[side].onEvent = replay?.isMoving
        ? (event) => this.note(event, games[side], side)
        : undefined;
    this.isTurned =
      match.rival === 'friend' && usingTouch.value && mode.seating.value.isFaceToFace && !replay;
    const { width, height, ratio } = fieldSize.value;
    const turns = Number(this.isTurned);
    this.camera
      .setZoom(ratio)
      .setRotation(turns * Math.PI)
      .setScroll(turns * width, turns * height);

    const halves = this.halvesFor(match);
    this.ownArea = halves?.[0];
    if (halves) for (const side of SIDES) this.drawStation(match, side, halves[side]);
    else this.drawWithSmallWell(match);
    for (const side of SIDES) {
      marks[side].drawMeter(match);
      marks[side].drawFlights(this.across(marks[1 - side].target));
    }
    scene.keepCardsOff(halves ? 0 : stations[0].lopsided);
    const [own, rival] = SIDES.map((side) => stations[side].viewOf(games[side]));
    scene.publish({ ...own, rival, isTurned: this.isTurned });
  }

  /** Nothing where there is room for only one well. */
  private halvesFor({ rival, rules }: Match): Box[] | undefined {
    const { area } = this.scene;
    const { width, height } = area;
    const left = { ...area, width: width / 2 };
    if (this.isTurned) {
      const near = height > width ? { ...area, y: height / 2, height: height / 2 } : left;
      return [near, near];
    }
    const columns = MARGINS.meter + MARGINS.column;
    const fits = sideIn(left, rules, columns) >= LEAST_SHARE * sideIn(area, rules, columns);
    return fits || rival === 'friend' ? [left, { ...left, x: width / 2 }] : undefined;
  }

  private drawStation(match: Match, side: Side, area: Box): void {
    const room = this.stations[side].draw(inset(area, 8), match.round.games[side], MARGINS);
    this.marks[side].drawBadge(match, room);
  }

  private drawWithSmallWell(match: Match): void {
    const [own, other] = match.round.games;
    const area = inset(this.scene.area, 6);
    const room = this.stations[0].draw(area, own, WITH_SMALL_WELL);
    const { well } = this.stations[1];
    const spare = { left: 1.4, right: 0.4, above: 1, below: 0.4 };
    const below = this.marks[1].drawBadge(match, room);
    // It may reach past the floor of the large well, where the screen has room.
    const height = Math.min(area.y + area.height - below.y, 2.2 * below.width);
    well.layOut({ ...below, height }, other, spare);
    well.draw(other);
  }

  /** A point of one player's, as the other has it. */
  private readonly across = ({ x, y }: Point): Point => {
    const { width, height } = this.scene.area;
    return this.isTurned ? { x: width - x, y: height - y } : { x, y };
  };

  private readonly note = (event: GameEvent, game: Game, side: Side): void => {
    this.stations[side].note(event, game);
    if (event.kind === 'send') this.marks[side].noteAttack(event.rows);
  };

  /** Between friends, each has half of the screen. */
  private swipe(start: Pointer) {
    const { mode, ownArea } = this;
    if (!mode.session.isRunning) return undefined;
    const seats = mode.seats();
    // A finger beside the field belongs to the nearer half.
    const x = clamp(start.x, 1, this.scene.area.width - 1);
    const y = clamp(start.y, 1, this.scene.area.height - 1);
    const side = seats.length > 1 && ownArea && !contains(ownArea, x, y) ? 1 : 0;
    const placed = () => mode.session.state.round.games[side].piecesPlaced;
    return this.stations[side].swipe(start, seats[side], placed, side ? this.across : undefined);
  }
}
