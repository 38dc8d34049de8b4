import { effect, untracked } from '@preact/signals';
import { inset } from '../../../core/geometry';
import { onShortcuts } from '../../../platform/keys';
import { together } from '../../../platform/listen';
import { onDrags, type Drag, type Pointer } from '../../../stage/pointers';
import { StageScene } from '../../../stage/scene';
import { onGamepads } from '../panel/gamepad';
import { onKeys } from '../panel/keyboard';
import type { Replays } from '../panel/replays';
import type { Session } from '../panel/session';
import { seek, type Recording } from '../rules/replay';
import type { Action, Game, GameEvent } from '../rules/state';
import { Swipe } from '../rules/swipe';
import { Callouts } from './callouts';
import { COLUMN_CELLS, Sides } from './sides';
import { WellView } from './well-view';

export class ModernScene extends StageScene {
  private view!: WellView;
  private sides!: Sides;
  private callouts!: Callouts;
  private rival?: { recording: Recording; game: Game };

  constructor(
    private readonly session: Session,
    private readonly replays: Replays,
  ) {
    super('tetris');
  }

  protected setUp(): void {
    const { session, replays } = this;
    this.view = new WellView(this);
    this.sides = new Sides(this, this.view);
    this.callouts = new Callouts(this, this.view);
    this.own(
      session.open((event) => this.note(event, session.game)),
      onDrags(this.canvas, (pointer) => this.begin(pointer)),
      effect(() => {
        const replay = replays.watching.value;
        if (replay) untracked(() => session.pause());
        return replay
          ? onShortcuts(replay.shortcuts)
          : together(onKeys(session), onGamepads(session));
      }),
      () => (replays.watching.value = undefined),
      () => this.keepCardsOff(0),
    );
  }

  /** Centres the cards on the well, where it has a column on one side only. */
  private keepCardsOff(column: number): void {
    document.documentElement.style.setProperty('--side-column', `${Math.round(column)}px`);
  }

  protected draw(elapsed: number): void {
    const { session, replays, view } = this;
    const replay = replays.watching.value;
    if (replay ? replay.advance(elapsed) : session.run()) this.redraw();
    const watched = replays.watched();
    if (watched)
      watched.onEvent = replay?.playing.value ? (event) => this.note(event, watched) : undefined;
    const game = watched ?? session.game;
    const { rules } = game;
    const area = inset(this.area, 8);
    const spare = {
      above: rules.pieces === 'tetrominoes' ? 1.1 : 0.1,
      below: rules.rubble ? 0.75 : 0.1,
    };
    const roomy =
      area.width / (rules.width + 2 * COLUMN_CELLS.roomy) >=
      area.height / (rules.height + spare.above + spare.below);
    view.layOut(area, game, {
      ...spare,
      left: roomy ? COLUMN_CELLS.roomy : 0,
      right: roomy ? COLUMN_CELLS.roomy : COLUMN_CELLS.tight,
    });
    this.keepCardsOff(roomy ? 0 : COLUMN_CELLS.tight * view.side);
    view.draw(game);
    this.sides.draw(game, roomy, watched ? undefined : this.rivalAt(game.time));
    this.callouts.draw();
    this.publish({
      ...view.box,
      side: view.side,
      piece: game.falling?.piece,
      held: game.held?.shape,
      placed: game.piecesPlaced,
      ghost: this.rival?.game.piecesPlaced,
    });
  }

  private note(event: GameEvent, game: Game): void {
    this.view.note(event);
    this.callouts.note(event, game);
  }

  private rivalAt(time: number): Game | undefined {
    const recording = this.replays.rival.value;
    this.rival = recording && {
      recording,
      game: seek(
        recording,
        time,
        this.rival?.recording === recording ? this.rival.game : undefined,
      ),
    };
    return this.rival?.game;
  }

  private begin(start: Pointer): Drag | undefined {
    const { session } = this;
    if (session.phase.value !== 'playing') return undefined;
    const swipe = new Swipe(start, Math.max(18, this.view.side));
    const piece = session.game.piecesPlaced;
    // If the piece lands mid-swipe, the rest of the swipe must not bring the next one down.
    const send = (actions: Action[]) => {
      for (const action of actions) {
        if (session.game.piecesPlaced === piece || (action !== 'drop' && action !== 'down'))
          session.tap(action);
      }
    };
    return { move: (to) => send(swipe.move(to)), end: (at) => send(swipe.end(at)) };
  }
}
