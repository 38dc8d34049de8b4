import { inset } from '../../../core/geometry';
import { say } from '../../../core/phrase';
import { StageScene } from '../../../stage/scene';
import { announce } from '../../../ui/announce';
import { onGamepads } from '../panel/gamepad';
import { onKeys } from '../panel/keyboard';
import type { Session } from '../panel/session';
import type { GameEvent } from '../rules/state';
import { WellView } from './well-view';

export class ClassicScene extends StageScene {
  private view!: WellView;

  constructor(
    private readonly session: Session,
    private readonly textSkin: () => boolean,
  ) {
    super('tetris');
  }

  protected setUp(): void {
    this.view = new WellView(this);
    this.own(
      this.session.open((event) => this.note(event)),
      onKeys(this.session),
      onGamepads(this.session),
    );
  }

  private note(event: GameEvent): void {
    this.view.note(event);
    if (event.kind === 'land' && event.rows.length > 0)
      announce(say('tetris.rowsCleared', { count: event.rows.length }));
  }

  protected draw(): void {
    if (this.session.run()) this.redraw();
    const { game } = this.session;
    this.view.textSkin = this.textSkin();
    this.view.layOut(inset(this.area, 12), game);
    this.view.draw(game);
    this.publish({ ...this.view.box, piece: game.falling?.piece });
  }
}
