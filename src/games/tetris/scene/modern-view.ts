import { inset } from '../../../core/geometry';
import { onDrags, type Drag, type Pointer } from '../../../stage/pointers';
import type { View } from '../../../stage/scene';
import type { ModernMode } from '../modes/modern';
import type { Action, Game, GameEvent } from '../rules/state';
import { Swipe } from '../rules/swipe';
import { Callouts } from './callouts';
import { COLUMN_CELLS, Sides } from './sides';
import type { TetrisScene } from './tetris-scene';

export class ModernView implements View {
  private readonly sides: Sides;
  private readonly callouts: Callouts;

  constructor(
    private readonly scene: TetrisScene,
    private readonly mode: ModernMode,
  ) {
    this.sides = new Sides(scene, scene.well);
    this.callouts = new Callouts(scene, scene.well);
    scene.bind(mode, (event, game) => this.note(event, game));
    onDrags(scene, (pointer) => this.begin(pointer));
    scene.own(() => this.keepCardsOff(0));
  }

  /** Centres the cards on the well, where it has a column on one side only. */
  private keepCardsOff(column: number): void {
    document.documentElement.style.setProperty('--side-column', `${Math.round(column)}px`);
  }

  draw(elapsed: number): void {
    const { scene, mode } = this;
    const { well } = scene;
    const game = scene.run(mode, elapsed);
    const ghost = mode.session.replay.value ? undefined : mode.ghost();
    const { rules } = game;
    const area = inset(this.scene.area, 8);
    const spare = {
      above: rules.pieces === 'tetrominoes' ? 1.1 : 0.1,
      below: rules.rubble ? 0.75 : 0.1,
    };
    const roomy =
      area.width / (rules.width + 2 * COLUMN_CELLS.roomy) >=
      area.height / (rules.height + spare.above + spare.below);
    well.layOut(area, game, {
      ...spare,
      left: roomy ? COLUMN_CELLS.roomy : 0,
      right: roomy ? COLUMN_CELLS.roomy : COLUMN_CELLS.tight,
    });
    this.keepCardsOff(roomy ? 0 : COLUMN_CELLS.tight * well.side);
    well.draw(game);
    this.sides.draw(game, roomy, ghost);
    this.callouts.draw();
    this.scene.publish({
      ...well.box,
      side: well.side,
      piece: game.falling?.piece,
      held: game.held?.shape,
      placed: game.piecesPlaced,
      ghost: ghost?.piecesPlaced,
    });
  }

  private note(event: GameEvent, game: Game): void {
    this.scene.well.note(event, game);
    this.callouts.note(event, game);
  }

  private begin(start: Pointer): Drag | undefined {
    const { session, tap } = this.mode;
    if (!session.isRunning) return undefined;
    const swipe = new Swipe(start, Math.max(18, this.scene.well.side));
    const piece = session.state.piecesPlaced;
    // If the piece lands mid-swipe, the rest of the swipe must not bring the next one down.
    const send = (actions: Action[]) => {
      for (const action of actions) {
        if (session.state.piecesPlaced === piece || (action !== 'drop' && action !== 'down'))
          tap(action);
      }
    };
    return { move: (to) => send(swipe.move(to)), end: (at) => send(swipe.end(at)) };
  }
}
