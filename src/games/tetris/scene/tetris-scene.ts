import { effect, untracked } from '@preact/signals';
import { together } from '../../../core/unbind';
import { listen } from '../../../platform/listen';
import { setVoice } from '../../../platform/sound';
import { StageScene } from '../../../stage/scene';
import type { Steerable } from '../modes/playable';
import { VOICE } from '../modes/sounds';
import { onGamepads } from './gamepad';
import { onKeys } from './keyboard';

/** Gives every mode's view its keys and gamepads, and moves its game on for each frame. */
export class TetrisScene extends StageScene {
  private sideColumn?: number;

  constructor() {
    super('tetris');
  }

  protected setUp(): void {
    this.own(setVoice(VOICE), () => this.keepCardsOff(0));
  }

  /** Binds the keys and gamepads, except while a replay is shown, which has keys of its own. */
  bind(mode: Steerable): void {
    this.own(
      effect(() =>
        mode.session.replay.value
          ? undefined
          : untracked(() => together(onKeys(mode), onGamepads(mode))),
      ),
      listen(window, 'blur', () => mode.interrupt()),
      listen(window, 'focusin', ({ target }) => {
        if (target instanceof Element && target.matches('select, input')) mode.interrupt();
      }),
    );
  }

  /** Brings a running game up to this moment, and returns the state to draw. */
  advance<State>(session: { isRunning: boolean; shown: { state: State }; tick(): void }): State {
    if (session.isRunning) session.tick();
    if (session.isRunning) this.redraw();
    return session.shown.state;
  }

  /** Shifts the cards so that they are centred on the well when it has a column on one side only. */
  keepCardsOff(column: number): void {
    if (column === this.sideColumn) return;
    this.sideColumn = column;
    document.documentElement.style.setProperty('--side-column', `${Math.round(column)}px`);
  }
}
