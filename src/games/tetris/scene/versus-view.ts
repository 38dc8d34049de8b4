import { clamp, contains, inset, type Box, type Point } from '../../../core/geometry';
import { media, usingTouch } from '../../../platform/device';
import { onDragsAnywhere, type Pointer } from '../../../stage/pointers';
import type { View } from '../../../stage/scene';
import { fieldSize } from '../../../stage/surface';
import type { VersusMode } from '../modes/versus';
import type { Playfield } from '../rules/play/playfield';
import { SIDES, type Match, type MatchEvent, type Rival, type Side } from '../rules/versus/match';
import { Backdrop } from './backdrop';
import { FrameEvents } from './frame-events';
import { MatchOverlay } from './match-overlay';
import { METER_CELLS } from './meter';
import { PlayerArea, sideIn } from './player-area';
import type { TetrisScene } from './tetris-scene';
import { COLUMN_CELLS } from './trays';
import { OWN_SLOT } from './well-slot';

const isUpright = media('(orientation: portrait)');

const MARGINS = { meter: METER_CELLS, column: COLUMN_CELLS.tight };
/** A wider column, which also has room for the opponent's small well. */
const WITH_SMALL_WELL = { ...MARGINS, column: 3.3 };
/** Both wells have one size, as long as the player's keeps this share of the size that it would have alone. */
const LEAST_SHARE = 0.8;

/** The landscape in which each opponent is at home. */
const HOMES: Record<Rival, number> = { snail: 0, hare: 1, beaver: 3, fox: 2, owl: 6, friend: 0 };
/** It has the least of an up and a down, and so suits two friends who sit face to face. */
const SPACE = 8;

/** Draws both wells: side by side, face to face, or with a small well for the opponent. */
export class VersusView implements View {
  private readonly backdrop;
  private readonly camera;
  private readonly playerAreas;
  private readonly overlays;
  private readonly events;
  /** Whether friends sit face to face. The second well is then drawn over the first, and its camera turns it round. */
  private isTurned = false;
  private ownArea?: Box;

  constructor(
    private readonly scene: TetrisScene,
    private readonly mode: VersusMode,
  ) {
    this.backdrop = new Backdrop(scene);
    this.camera = scene.cameras.add().setOrigin(0, 0);
    const slots = [OWN_SLOT, { name: 'rival', camera: this.camera }];
    this.playerAreas = slots.map((slot) => new PlayerArea(scene, slot));
    this.overlays = SIDES.map(
      (side) => new MatchOverlay(scene, this.playerAreas[side].well, side, slots[side]),
    );
    scene.bind(mode);
    this.events = new FrameEvents(scene, mode.session.events, mode.session.replayEvents);
    onDragsAnywhere(scene, (start) => this.swipe(start));
  }

  draw(): void {
    const { scene, mode, playerAreas, overlays } = this;
    const replay = mode.session.replay.value;
    const match = scene.advance(mode.session);
    const { fields } = match.round;
    for (const event of this.events.take(replay)) this.note(event, fields[event.side]);
    this.isTurned = usingTouch.value && mode.isFaceToFace;
    const landscape = this.backdrop.draw(this.isTurned ? SPACE : HOMES[match.rival]);
    for (const { well } of playerAreas) well.isInLandscape = landscape !== undefined;
    const { width, height, ratio } = fieldSize.value;
    const turns = Number(this.isTurned);
    this.camera
      .setZoom(ratio)
      .setRotation(turns * Math.PI)
      .setScroll(turns * width, turns * height);

    const halves = this.halvesFor(match);
    this.ownArea = halves?.[0];
    if (halves) for (const side of SIDES) this.drawPlayerArea(match, side, halves[side]);
    else this.drawWithSmallWell(match);
    for (const side of SIDES) {
      overlays[side].drawMeter(match);
      overlays[side].drawFlights(this.across(overlays[1 - side].target));
    }
    scene.placeBoard(this.boardBox(halves !== undefined));
    scene.keepCardsOff(halves ? 0 : playerAreas[0].sideColumn);
    const [own, rival] = SIDES.map((side) => playerAreas[side].viewOf(fields[side]));
    scene.publish({ ...own, rival, isTurned: this.isTurned, mood: overlays[1].moodIn(match) });
  }

  private boardBox(hasTwoAreas: boolean): Box {
    const [own, other] = this.playerAreas.map(({ box }) => box);
    // Face to face, nothing may stand beside the wells, since it would be upside down for one player.
    if (this.isTurned) return this.scene.area;
    return hasTwoAreas ? { ...own, width: other.x + other.width - own.x } : own;
  }

  /** The area for each well. Returns undefined if there is room for only one large well. */
  private halvesFor({ rival, config }: Match): Box[] | undefined {
    const { area } = this.scene;
    const { width, height } = area;
    const left = { ...area, width: width / 2 };
    if (this.isTurned) {
      // The window decides, as it does for the seats' cards, so a result card that takes room moves nobody's well.
      const near = isUpright.value ? { ...area, y: height / 2, height: height / 2 } : left;
      return [near, near];
    }
    const columns = MARGINS.meter + MARGINS.column;
    const fits = sideIn(left, config, columns) >= LEAST_SHARE * sideIn(area, config, columns);
    return fits || rival === 'friend' ? [left, { ...left, x: width / 2 }] : undefined;
  }

  private drawPlayerArea(match: Match, side: Side, area: Box): void {
    const room = this.playerAreas[side].draw(inset(area, 8), match.round.fields[side], MARGINS);
    this.overlays[side].drawBadge(match, room, { showsTime: this.isTurned });
  }

  private drawWithSmallWell(match: Match): void {
    const [own, other] = match.round.fields;
    const area = inset(this.scene.area, 6);
    const room = this.playerAreas[0].draw(area, own, WITH_SMALL_WELL);
    const { well } = this.playerAreas[1];
    const spare = { left: 1.4, right: 0.4, above: 1, below: 0.4 };
    const below = this.overlays[1].drawBadge(match, room);
    // It may reach past the floor of the large well, where the screen has room.
    const height = Math.min(area.y + area.height - below.y, 2.2 * below.width);
    well.layOut({ ...below, height }, other, spare);
    well.skin = this.playerAreas[0].well.skin;
    well.draw(other);
  }

  /** Converts a point as one player sees it to the same point as the other player sees it. */
  private readonly across = ({ x, y }: Point): Point => {
    const { width, height } = this.scene.area;
    return this.isTurned ? { x: width - x, y: height - y } : { x, y };
  };

  private note(event: MatchEvent, field: Playfield): void {
    this.playerAreas[event.side].note(event, field);
    if (event.kind !== 'send') return;
    this.overlays[event.side].noteAttack(event.rows);
    this.overlays[1 - event.side].noteHit();
  }

  /** When two friends play, each swipes on their own half of the screen. */
  private swipe(start: Pointer) {
    const { mode, ownArea } = this;
    if (!mode.session.isRunning) return undefined;
    const players = mode.players();
    // A finger beside the field belongs to the nearer half.
    const x = clamp(start.x, 1, this.scene.area.width - 1);
    const y = clamp(start.y, 1, this.scene.area.height - 1);
    const side = players.length > 1 && ownArea && !contains(ownArea, x, y) ? 1 : 0;
    const placed = () => mode.session.state.round.fields[side].piecesPlaced;
    return this.playerAreas[side].swipe(
      start,
      players[side],
      placed,
      side ? this.across : undefined,
    );
  }
}
