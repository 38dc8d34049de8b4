import { effect, untracked } from '@preact/signals';
import { together } from '../../../core/unbind';
import { listen } from '../../../platform/listen';
import { speakWith } from '../../../platform/sound';
import type { Session } from '../../../session/legacy/session';
import { StageScene } from '../../../stage/scene';
import type { Playable } from '../modes/hands';
import { VOICE } from '../modes/sounds';
import type { Stacking } from '../modes/stacking';
import type { Game, GameEvent } from '../rules/play/state';
import { onGamepads } from './gamepad';
import { onKeys } from './keyboard';

/** The keys and gamepads of every mode, and the clock of its wells. */
export class TetrisScene extends StageScene {
  private sideColumn?: number;

  constructor() {
    super('tetris');
  }

  protected setUp(): void {
    this.own(speakWith(VOICE), () => this.keepCardsOff(0));
  }

  /** While a replay is watched, the keys are the replay's. */
  bind(mode: Playable): void {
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

  /** Brings the game, or its replay, up to this moment. */
  advance(session: Pick<Session<unknown>, 'replay' | 'isRunning' | 'refresh'>, elapsed: number) {
    if (session.isRunning) session.refresh();
    if (session.replay.value?.advance(elapsed) ?? session.isRunning) this.redraw();
  }

  /** Gives the game that is on show: the player's own, or a replay, whose events go to `note`. */
  run(mode: Stacking, elapsed: number, note: (event: GameEvent, game: Game) => void): Game {
    const { session } = mode;
    this.advance(session, elapsed);
    const watched = mode.watched();
    if (watched)
      watched.onEvent = session.replay.value?.isMoving
        ? (event) => note(event, watched)
        : undefined;
    return watched ?? session.state;
  }

  /** Centres the cards on the well, where it has a column on one side only. */
  keepCardsOff(column: number): void {
    if (column === this.sideColumn) return;
    this.sideColumn = column;
    document.documentElement.style.setProperty('--side-column', `${Math.round(column)}px`);
  }
}
