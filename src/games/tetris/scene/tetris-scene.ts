import { effect, untracked } from '@preact/signals';
import { together } from '../../../core/unbind';
import { onShortcuts, replayShortcuts } from '../../../platform/keys';
import { listen } from '../../../platform/listen';
import { StageScene } from '../../../stage/scene';
import type { Stacking } from '../modes/stacking';
import type { GameEvent } from '../rules/state';
import { onGamepads } from './gamepad';
import { onKeys } from './keyboard';
import { WellPainter } from './well-painter';

/** The well of every mode, and the keys and gamepads that play in it. */
export class TetrisScene extends StageScene {
  well!: WellPainter;

  constructor() {
    super('tetris');
  }

  protected setUp(): void {
    this.well = new WellPainter(this);
  }

  /** While a replay is watched, the keys are the replay's. */
  bind(mode: Stacking, onEvent: (event: GameEvent) => void): void {
    const { session } = mode;
    this.own(
      mode.onEvents(onEvent),
      effect(() => {
        const replay = session.replay.value;
        return replay
          ? onShortcuts(replayShortcuts(replay))
          : untracked(() => together(onKeys(mode), onGamepads(mode)));
      }),
      listen(window, 'blur', () => session.pause()),
      listen(window, 'focusin', ({ target }) => {
        if (target instanceof Element && target.matches('select, input')) session.pause();
      }),
    );
  }

  /** Brings the game up to this moment. */
  run({ session }: Stacking): void {
    if (!session.isRunning) return;
    session.refresh();
    this.redraw();
  }
}
