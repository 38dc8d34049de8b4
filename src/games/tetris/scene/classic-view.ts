import { inset } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import { announce } from '../../../platform/announcements';
import type { View } from '../../../stage/scene';
import type { ClassicMode } from '../modes/classic';
import type { Playfield, PlayfieldEvent } from '../rules/play/playfield';
import { CRAYON, TEXT_SCREEN } from './block-skin';
import { FrameEvents } from './frame-events';
import type { TetrisScene } from './tetris-scene';
import { WellPainter } from './well-painter';
import { OWN_SLOT } from './well-slot';

export class ClassicView implements View {
  private readonly well;
  private readonly events;

  constructor(
    private readonly scene: TetrisScene,
    private readonly mode: ClassicMode,
  ) {
    this.well = new WellPainter(scene, OWN_SLOT);
    scene.bind(mode);
    this.events = new FrameEvents(scene, mode.session.events, mode.session.replayEvents);
  }

  draw(): void {
    const { scene, mode, well } = this;
    const field = scene.advance(mode.session);
    for (const event of this.events.take(mode.session.replay.value)) this.note(event, field);
    well.skin = mode.setup.value.textSkin ? TEXT_SCREEN : CRAYON;
    well.layOut(inset(scene.area, 12), field);
    well.draw(field);
    scene.placeBoard(inset(well.box, -well.wall));
    scene.publish({ ...well.box, piece: field.falling?.piece });
  }

  private note(event: PlayfieldEvent, field: Playfield): void {
    this.well.note(event, field);
    if (event.kind === 'land' && event.rows.length > 0)
      announce(say('tetris.rowsCleared', { count: event.rows.length }));
  }
}
