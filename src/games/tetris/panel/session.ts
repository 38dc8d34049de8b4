import { effect, signal, untracked } from '@preact/signals';
import { Changes } from '../../../platform/changes';
import { freshRandom } from '../../../platform/device';
import { listen, onHidden, together, type Unbind } from '../../../platform/listen';
import { playSound } from '../../../platform/sound';
import { autosave, StoredSignal } from '../../../platform/storage';
import { mayReplace, shownDialog } from '../../../ui/dialog';
import { focusField } from '../../../ui/focus';
import { clearNotice } from '../../../ui/notice';
import { newDeal, type Deal } from '../rules/deal';
import { recordingFormat, recordsFormat } from '../rules/formats';
import { advance, input, newGame } from '../rules/game';
import type { Rules } from '../rules/modes';
import { beats, isSprint, NO_RECORDS, withGame, type Records } from '../rules/records';
import { seek, type Recording } from '../rules/replay';
import type { Action, Game, GameEvent, Handling } from '../rules/state';
import type { Bindings } from './bindings';
import { playEvent } from './sounds';

export type Phase = 'ready' | 'countdown' | 'playing' | 'paused' | 'over';

const COUNTDOWN = { beats: 3, beat: 450 };
/** A stall longer than this slows the game instead of dropping pieces unseen. */
const LONGEST_STALL = 250;

interface Setup {
  id: string;
  rules: () => Rules;
  bindings: Bindings;
  handling?: () => Handling;
  /** The pieces of the next game, where they are not left to chance. */
  deal?: () => Deal | undefined;
  onEnd?: (game: Game, isBest: boolean) => void;
  onProceed?: () => void;
}

/** One mode's game in progress: its clock, its pauses and its records. */
export class Session {
  readonly phase = signal<Phase>('ready');
  readonly countdown = signal(0);
  readonly records: StoredSignal<Records>;
  readonly isRecord = signal(false);
  private readonly changes = new Changes();
  private readonly saved: StoredSignal<Recording>;
  private readonly keysDown = new Set<Action>();
  private current!: Game;
  private onEvent?: (event: GameEvent) => void;
  endedAt = -Infinity;
  private ranAt = 0;
  private played = 0;

  constructor(readonly setup: Setup) {
    this.records = new StoredSignal(recordsFormat, () => NO_RECORDS, `tetris-records:${setup.id}`);
    this.saved = new StoredSignal(
      recordingFormat,
      () => newGame(setup.rules(), newDeal(freshRandom())),
      `tetris-game:${setup.id}`,
    );
    const restore = (recording: Recording) => this.adopt(seek(recording, recording.time));
    restore(this.saved.value);
    this.saved.onForeignChange(restore);
  }

  get game(): Game {
    return this.changes.watch(this.current);
  }

  get isRunning(): boolean {
    return this.phase.value === 'playing' || this.phase.value === 'countdown';
  }

  open(onEvent: (event: GameEvent) => void): Unbind {
    this.onEvent = onEvent;
    const pause = () => this.pause();
    return together(
      effect(() => {
        if (shownDialog.value) untracked(pause);
      }),
      listen(window, 'blur', pause),
      listen(window, 'focusin', ({ target }) => {
        if (target instanceof Element && target.matches('select, input')) pause();
      }),
      onHidden(pause),
      pause,
      autosave(() => this.save()),
      () => (this.onEvent = undefined),
    );
  }

  /** Brings the game up to this moment, and says whether it is moving. */
  run(): boolean {
    const now = performance.now();
    if (this.phase.value === 'countdown') this.countDown(now);
    if (this.phase.value !== 'playing') return this.phase.value === 'countdown';
    this.played += Math.min(now - this.ranAt, LONGEST_STALL);
    this.ranAt = now;
    advance(this.current, this.played);
    this.changed();
    return true;
  }

  press(action: Action): void {
    if (this.keysDown.has(action)) return;
    this.keysDown.add(action);
    this.send(action, 1);
  }

  release(action: Action): void {
    if (this.keysDown.delete(action) && isHeld(action)) this.send(action, 0);
  }

  tap(action: Action): void {
    this.press(action);
    this.release(action);
  }

  /** Starts, resumes or plays again: whatever the card over the well offers. */
  proceed(): void {
    if (this.phase.value === 'over') this.begin();
    if (this.phase.value !== 'ready' && this.phase.value !== 'paused') return;
    this.setup.onProceed?.();
    clearNotice();
    focusField();
    this.ranAt = performance.now();
    this.countdown.value = COUNTDOWN.beats;
    this.phase.value = 'countdown';
    playSound('tick');
  }

  pause(): void {
    if (!this.isRunning) return;
    [...this.keysDown].forEach((action) => this.release(action));
    if (this.current.phase === 'playing')
      this.phase.value = this.current.time > 0 ? 'paused' : 'ready';
    this.save();
  }

  togglePause(): void {
    if (this.isRunning) this.pause();
    else this.proceed();
  }

  /** `prepare` runs once the player has let the game in progress go. */
  async startAgain(prepare?: () => void): Promise<void> {
    const inProgress = this.current.phase === 'playing' && this.current.piecesPlaced > 0;
    // A sprint is restarted all the time, and is little to lose.
    if (!(await mayReplace(inProgress && !isSprint(this.current)))) return;
    if (inProgress) this.keepRecords();
    prepare?.();
    this.begin();
    this.proceed();
  }

  /** New settings apply at once to a game that has not begun. */
  refresh(): void {
    if (this.phase.value === 'ready') this.begin();
  }

  private begin(): void {
    this.adopt(newGame(this.setup.rules(), this.setup.deal?.() ?? newDeal(freshRandom())));
    this.save();
  }

  private adopt(game: Game): void {
    this.current = game;
    this.played = game.time;
    this.isRecord.value = false;
    game.onEvent = (event) => {
      playEvent(event, game);
      this.onEvent?.(event);
    };
    if (game.phase !== 'playing') this.phase.value = 'over';
    else this.phase.value = game.time > 0 ? 'paused' : 'ready';
    this.changes.notify();
  }

  private countDown(now: number): void {
    const left = COUNTDOWN.beats - Math.floor((now - this.ranAt) / COUNTDOWN.beat);
    if (left !== this.countdown.value) playSound(left > 0 ? 'tick' : 'pop');
    this.countdown.value = left;
    if (left > 0) return;
    const game = this.current;
    const handling = this.setup.handling?.() ?? game.handling;
    for (const setting of ['repeatDelay', 'repeatRate', 'softRate'] as const) {
      if (handling[setting] !== game.handling[setting]) input(game, setting, handling[setting]);
    }
    // A key may be down in a restored game, or may have gone down during the countdown.
    for (const action of HELD) {
      const wasDown = action === 'soft' ? game.softDropping : game.directions.includes(action);
      if (wasDown !== this.keysDown.has(action)) input(game, action, Number(!wasDown));
    }
    this.ranAt = now;
    this.phase.value = 'playing';
  }

  private send(action: Action, value: number): void {
    if (this.phase.value !== 'playing') return;
    this.run();
    input(this.current, action, value);
    this.changed();
  }

  private changed(): void {
    this.changes.notify();
    if (this.current.phase === 'playing' || this.phase.value === 'over') return;
    this.phase.value = 'over';
    this.endedAt = performance.now();
    this.keepRecords();
    this.save();
  }

  private keepRecords(): void {
    const records = this.records.value;
    const isBest = beats(this.current, records);
    this.isRecord.value = isBest && records.time > 0;
    this.records.value = withGame(records, this.current);
    this.setup.onEnd?.(this.current, isBest);
  }

  private save(): void {
    this.saved.value = this.current;
  }
}

const HELD = ['left', 'right', 'soft'] as const;

const isHeld = (action: Action) => HELD.some((held) => held === action);
