import { signal } from '@preact/signals';
import type { Unbind } from '../../core/unbind';
import type { Game } from '../../engine/move-log';
import type { Outcome } from '../../engine/rules';
import type { Challenges } from '../challenges/challenges';
import type { DailyChallenge } from '../dailies/daily-challenge';
import { follow } from '../follow';
import type { Result } from '../formats';
import type { Host } from '../host';
import type { SessionOptions } from '../options';
import type { Slot } from '../slot';
import { StickerBook } from './sticker-book';
import { hadAdvantage, whyNoRecord } from './verdicts';

/** Players are often still pressing keys as a game ends. For this many milliseconds those start nothing. */
export const SETTLING_TIME = 1200;

/** Turns the end of a game into its result, its records, its stars and its stickers, once. */
export class Scorekeeper<Setup, State, Move> {
  /** True for a moment after the end. */
  readonly isSettling = signal(false);
  private readonly stickers = new StickerBook(this.host);
  private readonly unshownEnding = signal<{ isWon: boolean } | undefined>();
  private stopSettling?: Unbind;

  constructor(
    private readonly host: Host,
    private readonly slot: Slot<Game<Setup, State, Move>>,
    private readonly options: SessionOptions<Setup, State, Move>,
    private readonly daily: DailyChallenge<Setup, State, Move>,
    private readonly challenges: Challenges<Setup, State, Move> | undefined,
  ) {}

  /** Plays the sound and the confetti of an ending as soon as its result is on show. */
  open(isShown: () => boolean): Unbind {
    return follow(
      () => isShown() && this.unshownEnding.value,
      (ending) => {
        if (!ending) return;
        this.unshownEnding.value = undefined;
        this.settle();
        this.host.showEnding(ending);
      },
    );
  }

  finish(outcome: Outcome): void {
    const isWon = outcome === 'won';
    const { firstResult } = this.daily;
    this.daily.noteResult(outcome);
    const kept = this.keepRecords(outcome);
    const reason = whyNoRecord(this.slot.attempt);
    this.slot.note({ result: { isWon, ...kept, whyNoRecord: reason, firstResult } });
    this.settle();
    this.unshownEnding.value = { isWon };
  }

  giveUp(): void {
    this.keepRecords(undefined);
  }

  /** Another game has come, so the last one's ending is no longer to be shown. */
  reset(): void {
    this.unshownEnding.value = undefined;
  }

  /** A duel can also be decided later than its game: by the friend's answer, or once their game has been checked. */
  awardDuel(): void {
    if (this.hasBeatenFriend) this.stickers.award({ 'friend-beaten': true });
  }

  private get hasBeatenFriend(): boolean {
    return this.challenges?.duel?.verdict === 'won' && !hadAdvantage(this.slot.attempt);
  }

  private keepRecords(outcome?: Outcome): Pick<Result, 'isRecord' | 'best' | 'stickers'> {
    const { options } = this;
    const { state: game, attempt } = this.slot;
    const best = options.contest?.best?.(game);
    const reason = whyNoRecord(attempt);
    const isLevelBest = outcome === 'won' && options.campaign?.noteWin(game, attempt) === true;
    const isRecord = !reason && (options.record?.(game, outcome) === true || isLevelBest);
    options.onEnd?.(game, outcome, attempt);
    this.challenges?.noteTried();
    const isFair = !reason || (reason === 'daily' && !attempt.help);
    const earned = { ...options.stickers?.(game, isFair), 'friend-beaten': this.hasBeatenFriend };
    return { isRecord, best, stickers: this.stickers.award(earned) };
  }

  private settle(): void {
    this.isSettling.value = true;
    this.stopSettling?.();
    this.stopSettling = this.host.after(SETTLING_TIME, () => (this.isSettling.value = false));
  }
}
