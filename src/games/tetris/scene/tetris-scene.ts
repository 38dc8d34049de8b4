import { effect, untracked } from '@preact/signals';
import { together } from '../../../core/unbind';
import { listen } from '../../../platform/listen';
import { speakWith } from '../../../platform/sound';
import { StageScene } from '../../../stage/scene';
import { VOICE } from '../modes/sounds';
import type { Stacking } from '../modes/stacking';
import type { Game, GameEvent } from '../rules/state';
import { onGamepads } from './gamepad';
import { onKeys } from './keyboard';
import { WellPainter } from './well-painter';

/** The well of every mode, and the keys and gamepads that play in it. */
export class TetrisScene extends StageScene {
  well!: WellPainter;
  private onEvent?: (event: GameEvent, game: Game) => void;

  constructor() {
    super('tetris');
  }

  protected setUp(): void {
    this.well = new WellPainter(this);
    this.own(speakWith(VOICE));
  }

  /** While a replay is watched, the keys are the replay's. */
  bind(mode: Stacking, onEvent: (event: GameEvent, game: Game) => void): void {
    const { session } = mode;
    this.onEvent = onEvent;
    this.own(
      mode.onEvents((event) => onEvent(event, session.state)),
      effect(() =>
        session.replay.value
          ? undefined
          : untracked(() => together(onKeys(mode), onGamepads(mode))),
      ),
      listen(window, 'blur', () => session.pause()),
      listen(window, 'focusin', ({ target }) => {
        if (target instanceof Element && target.matches('select, input')) session.pause();
      }),
    );
  }

  /** Gives the game that is on show, brought up to this moment: the player's own, or a replay. */
  run(mode: Stacking, elapsed: number): Game {
    const { session } = mode;
    const replay = session.replay.value;
    if (session.isRunning) session.refresh();
    if (replay?.advance(elapsed) ?? session.isRunning) this.redraw();
    const watched = mode.watched();
    if (watched)
      watched.onEvent = replay?.isMoving ? (event) => this.onEvent?.(event, watched) : undefined;
    return watched ?? session.state;
  }
}
