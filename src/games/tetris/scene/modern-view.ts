import { inset } from '../../../core/geometry';
import { media } from '../../../platform/device';
import { onDragsAnywhere } from '../../../stage/pointers';
import type { View } from '../../../stage/scene';
import type { ModernMode } from '../modes/modern';
import { isSprint } from '../rules/config';
import { rowsCounted } from '../rules/play/piece-motion';
import type { Landing, Playfield } from '../rules/play/playfield';
import { Backdrop } from './backdrop';
import { FrameEvents } from './frame-events';
import { PlayerArea } from './player-area';
import type { TetrisScene } from './tetris-scene';

/** In such a window, trays beside the well would keep it from filling the height. */
const isNarrow = media('(max-aspect-ratio: 1/2)');

/** A sprint and a dig have no levels, so their landscape changes with every so many rows. */
const ROWS_A_LANDSCAPE = 10;

const landscapeOf = ({ config, level, rows }: Playfield) =>
  config.levelEvery ? level - 1 : Math.floor(rows / ROWS_A_LANDSCAPE);

export class ModernView implements View {
  private readonly backdrop;
  private readonly playerArea;
  private readonly events;

  constructor(
    private readonly scene: TetrisScene,
    private readonly mode: ModernMode,
  ) {
    const { session, player } = mode;
    this.backdrop = new Backdrop(scene);
    this.playerArea = new PlayerArea(scene);
    this.playerArea.callouts.pointsFly = true;
    scene.bind(mode);
    this.events = new FrameEvents(scene, mode.session.events, mode.session.replayEvents);
    onDragsAnywhere(scene, (start) =>
      session.isRunning
        ? this.playerArea.swipe(start, player, () => session.state.piecesPlaced)
        : undefined,
    );
  }

  draw(): void {
    const { scene, mode, playerArea } = this;
    const field = scene.advance(mode.session);
    const replay = mode.session.replay.value;
    for (const event of this.events.take(replay)) {
      playerArea.note(event, field);
      if (event.kind === 'land') this.flyPoints(event, field);
    }
    const landscape = this.backdrop.draw(landscapeOf(field));
    playerArea.well.isInLandscape = landscape !== undefined;
    const ghost = replay ? undefined : mode.ghost();
    const area = inset(scene.area, 8);
    if (isNarrow.value && !ghost) playerArea.drawUnderTrays(area, field);
    else playerArea.draw(area, field, undefined, ghost);
    scene.placeBoard(playerArea.box);
    scene.keepCardsOff(playerArea.sideColumn);
    scene.publish({ ...playerArea.viewOf(field), ghost: ghost?.piecesPlaced, landscape });
  }

  /** A sprint is not played for points, so there the rows fly. */
  private flyPoints({ rows, award, piece }: Landing, { config, well }: Playfield): void {
    const middle = (rows.at(0)?.y ?? piece.y) + rows.length / 2;
    const from = this.playerArea.well.cornerOf({ x: well.width / 2, y: middle });
    const counted = rowsCounted(config, rows);
    if (!isSprint(config) && award.points > 0) this.scene.flyPoints(from, `+${award.points}`);
    else if (counted > 0) this.scene.flyPoints(from, `+${counted}`, 'rows');
  }
}
