import { batch, computed, signal } from '@preact/signals';
import type { EarnedStickers } from '../../core/stickers';
import { say, type Phrase } from '../../core/language/phrase';
import { excerpt, Refusal } from '../../core/refusal';
import { together, type Unbind } from '../../core/unbind';
import { Challenges } from './challenges';
import { Countdown } from '../time/countdown';
import { DailyResults } from '../dailies/daily-results';
import { isDay } from '../dailies/days';
import { follow } from '../follow';
import type { Attempt, Help, Origin, Result } from '../formats';
import type { Ending, GameRules } from './game-rules';
import { History } from '../history';
import type { Host, Question } from '../host';
import { dailyOrigin, hadAdvantage, olderAttempt, trueOrigin, whyNoRecord } from './results';
import { StickerBook } from '../records/sticker-book';
import { Stopwatch } from '../time/stopwatch';
import { Workspace } from './workspace';

/** Keys and taps are hammered as a game is lost. For this many milliseconds they start nothing. */
export const SETTLING_TIME = 1200;

const GIVE_UP: Question = { text: say('common.abandon'), agree: say('common.newGame') };

const SPOILER: Question = {
  text: say('common.spoiler'),
  agree: say('challenge.watch'),
  decline: say('common.playFirst'),
};

interface Manner {
  question?: Question;
  /** Where little is lost and it is done all the time: no question, and an undo in its place. */
  isQuick?: boolean;
  /** What is said beside that undo. */
  remark?: Phrase;
  /** The player has taken that undo. */
  onBroughtBack?: () => void;
  /** The same game from its start. What was hinted is still known, until it has been won. */
  isRetry?: boolean;
  /** What is known of the new game already. */
  attempt?: Partial<Attempt>;
}

const originAt = <Game>(rules: GameRules<Game, unknown>, level: number): Origin =>
  rules.firstOpenLevel ? { kind: 'level', level } : { kind: 'fresh' };

/** The life of a game, for every mode that can be won or lost. */
export class Session<Game, Watched = Game> extends Workspace<Game, Watched> {
  readonly stopwatch = new Stopwatch(this.host);
  readonly countdown = new Countdown(this.host);
  /** True for a moment after the end. */
  readonly isSettling = signal(false);
  readonly history: History<Game>;
  readonly challenges?: Challenges<Game>;
  private readonly stickers = new StickerBook(this.host);
  private readonly dailies = new DailyResults(this.host);
  private readonly isHidden = signal(false);
  private readonly unshownEnding = signal<Parameters<Host['showEnding']>[0] | undefined>();
  private readonly ending = computed(() => this.rules.ending(this.state));

  private stopSettling?: Unbind;

  constructor(
    host: Host,
    private readonly rules: GameRules<Game, Watched>,
  ) {
    const firstLevel = () => rules.firstOpenLevel?.() ?? 1;
    super(
      host,
      {
        hasWork: (game, { result }) => rules.hasBegun(game) && !rules.ending(game) && !result,
        ...rules,
        first: () => rules.fresh(firstLevel()),
        older: olderAttempt(rules, host.today.peek()),
        autosaves: rules.autosaves ?? rules.clock !== undefined,
      },
      () => ({ origin: originAt(rules, firstLevel()) }),
    );
    this.history = new History(host, {
      ...rules.undo,
      read: () => this.state,
      write: (game) => this.restore(game),
    });
    this.challenges = rules.contest && new Challenges(host, this, rules, rules.contest);
    this.resetClock();
    this.setPaused(this.canPause && this.waitsForPlayer);
  }

  get game(): Game {
    return this.state;
  }

  get daily() {
    return { firstResult: this.firstDailyResult };
  }

  tick(): void {
    this.refresh();
  }

  get isOver(): boolean {
    return this.ending.value !== undefined;
  }

  get isUnderWay(): boolean {
    return this.hasWork || (this.rules.hasBegun(this.state) && !this.attempt.result);
  }

  /** Whether moves are taken and time passes. */
  get isRunning(): boolean {
    return !this.isOver && !this.isPaused && !this.replay.value && !this.host.isCovered.value;
  }

  /** The result, while the game stands at its end. */
  get result(): Result | undefined {
    return this.isOver && !this.rules.isPlayingOut?.() ? this.attempt.result : undefined;
  }

  /** Whether a won stage is followed by another in the same run. A daily or a settled challenge is not. */
  get goesOn(): boolean {
    const { origin, result } = this.attempt;
    return result?.isWon === true && origin.kind !== 'daily' && !this.challenges?.duel;
  }

  /** Where this game is another try at a day's challenge: the first result, which stands. */
  get firstDailyResult(): string | undefined {
    const { origin, result } = this.attempt;
    if (origin.kind !== 'daily') return undefined;
    return result ? result.firstResult : this.dailies.resultOn(origin.day);
  }

  /** The level in play, or the one that the player will go back to. */
  get ownLevel(): number {
    const { origin, ownLevel } = this.attempt;
    return origin.kind === 'level'
      ? origin.level
      : (ownLevel ?? this.rules.firstOpenLevel?.() ?? 1);
  }

  override open(): Unbind {
    const { host, rules } = this;
    const isTimed = () =>
      this.isRunning &&
      !this.isHidden.value &&
      !this.attempt.result &&
      rules.clock?.runs(this.state) === true;
    this.isHidden.value = false;
    // A crash may have come between the last move and its result.
    this.finishIfOver();
    return together(
      follow(isTimed, (runs) => this.stopwatch.run(runs)),
      follow(
        () => host.isCovered.value || this.replay.value !== undefined,
        (isInterrupted) => isInterrupted && rules.isRealTime && this.pause(),
      ),
      follow(
        () => this.result && this.unshownEnding.value,
        (ending) => ending && this.showEnding(ending),
      ),
      host.onVisibility((isHidden) => {
        this.refresh();
        this.isHidden.value = isHidden;
        if (isHidden && this.waitsForPlayer) this.pause();
      }),
      () => rules.isRealTime && this.pause(),
      () => this.stopwatch.run(false),
      super.open(),
    );
  }

  /** Asks before it gives up a game. Says whether the new one began. */
  async begin(
    game: Game,
    source: Origin,
    { question = GIVE_UP, isQuick, remark, isRetry, onBroughtBack, attempt }: Manner = {},
  ): Promise<boolean> {
    const isAtStake = this.hasWork;
    if (isAtStake && !isQuick && !(await this.host.ask(question))) return false;
    this.pause();
    const before = this.saved.peek();
    const { origin: previous, result } = before.attempt;
    const origin = trueOrigin(this.rules, game, { source, previous, today: this.host.today.value });
    const { rival, help: carried = rival && isAtStake ? 'help' : undefined }: Partial<Attempt> =
      isRetry && !result?.isWon ? before.attempt : {};
    if (isAtStake && !result) this.keepRecords(undefined);
    const ownLevel =
      this.rules.firstOpenLevel && origin.kind !== 'level' ? this.levelAfterThis() : undefined;
    const help = origin.kind === 'daily' ? this.dailies.helpOn(origin.day) : carried;
    const isRepeat = this.challenges?.hasPlayed(game, origin) ? true : undefined;
    this.put({ state: game, attempt: { origin, ownLevel, help, rival, isRepeat, ...attempt } });
    if (this.isOver) this.stickers.award(this.duelFeats);
    this.resume();
    if (isAtStake && isQuick)
      this.host.tell(remark ?? say('common.startedOver'), {
        label: say('common.bringBack'),
        run: together(() => this.put(before), onBroughtBack),
      });
    return true;
  }

  beginFresh(manner?: Manner, level = this.ownLevel): Promise<boolean> {
    return this.begin(this.rules.fresh(level, this.state), originAt(this.rules, level), manner);
  }

  /** The natural step after a result: the next level or stage, or a new game. */
  next(): void {
    const { origin, tool, rival, isRepeat } = this.attempt;
    if (!this.rules.continued || !this.goesOn)
      return void this.beginFresh({}, this.levelAfterThis());
    this.put({
      state: this.rules.continued(this.state),
      attempt: { origin, tool, rival, isRepeat },
    });
  }

  /** Ends a pause, or takes the next step after a result. */
  goOn(): void {
    if (this.isOver) this.next();
    else this.resume();
  }

  /** `goOn`, for a key or a tap that also plays, and so may be a late move. */
  proceed(): void {
    if (!this.isOver || !this.isSettling.value) this.goOn();
  }

  /** Leaves the day's challenge as it is if the player is in the middle of it. */
  async openDaily(day = this.host.today.value): Promise<void> {
    const { origin } = this.attempt;
    const today = this.host.today.value;
    if (!isDay(day) || day > today)
      throw new Refusal(say('calendar.noSuchDay', { day: excerpt(day) }));
    const isInPlay = origin.kind === 'daily' && origin.day === day && !this.isOver;
    const { daily } = this.rules;
    if (!daily || isInPlay) return;
    const game = 'deal' in daily ? daily.deal(day) : await daily.make(day);
    if (game) await this.begin(game, { kind: 'daily', day, ...(day < today && { isLate: true }) });
  }

  canWatch(game: Game): boolean {
    return this.rules.replayOf?.(game) !== undefined;
  }

  watchGame(game: Game): void {
    const replay = this.rules.replayOf?.(game);
    if (replay) this.watch(replay.subject, replay.duration);
  }

  /** Someone else's game. Seeing today's challenge before playing it is help, so the player chooses. */
  async watchOther(game: Game): Promise<void> {
    const day = this.host.today.value;
    if (dailyOrigin(this.rules, game, [day]) && !this.dailies.isDone(day)) {
      const wantsToWatch = await this.host.ask(SPOILER);
      if (!wantsToWatch) return wantsToWatch === false ? this.openDaily() : undefined;
      const { origin } = this.attempt;
      if (origin.kind === 'daily' && origin.day === day) this.noteHelp();
      else this.dailies.noteHelp(day, 'hint');
    }
    this.watchGame(game);
  }

  /** A move. After a result has been undone, it begins another attempt, and that result stands. */
  override play(game: Game = this.state): void {
    batch(() => {
      if (this.attempt.result) {
        this.note({ result: undefined });
        if (this.rules.undo?.isHelp) this.noteHelp('undo');
      }
      this.isHidden.value = false;
      this.history.forget();
      super.play(game);
      this.finishIfOver();
    });
  }

  /** Brings the game up to the clock, and shows what has changed in place. */
  override refresh(): void {
    this.followClock();
    super.refresh();
    this.finishIfOver();
  }

  override save(): void {
    // A still board's clock shows nothing new, and so draws no frame.
    if (this.rules.isRealTime && !this.isPaused && !this.isOver) this.refresh();
    else this.followClock();
    super.save();
  }

  noteHelp(kind: Help = 'hint'): void {
    const { origin, help = kind } = this.attempt;
    this.note({ help });
    if (origin.kind === 'daily') this.dailies.noteHelp(origin.day, help);
  }

  override pause(): void {
    this.countdown.stop();
    this.refresh();
    this.rules.onPause?.();
    if (!this.isPaused && this.canPause) super.pause();
  }

  override resume(): void {
    this.isHidden.value = false;
    if (!this.rules.isRealTime) return super.resume();
    if (this.isOver || !this.isPaused || this.countdown.value > 0 || this.isCovered) return;
    this.stopWatching();
    this.host.clearNotice();
    this.host.focusField();
    this.countdown.start(() => {
      this.rules.onResume?.();
      this.setPaused(false);
    });
  }

  override togglePause(): void {
    if (this.countdown.value > 0 || (!this.isPaused && !this.isOver)) this.pause();
    else if (this.rules.isRealTime) this.proceed();
    else this.resume();
  }

  /** A move in another window never sets this one going. */
  protected override followOtherTab(): void {
    const wasPaused = this.isPaused;
    this.afterReplacing();
    this.setPaused(this.canPause && (wasPaused || this.waitsForPlayer));
  }

  protected override afterReplacing(): void {
    this.countdown.stop();
    this.setPaused(this.rules.isRealTime === true && !this.isOver);
    this.unshownEnding.value = undefined;
    this.history.forget();
    this.resetClock();
    super.afterReplacing();
  }

  private get canPause(): boolean {
    return !this.isOver && (this.rules.clock?.runs(this.state) ?? true);
  }

  private get waitsForPlayer(): boolean {
    return this.rules.isRealTime ?? this.rules.waitsForPlayer?.(this.state) === true;
  }

  private get duelFeats(): EarnedStickers {
    return {
      'friend-beaten': this.challenges?.duel?.verdict === 'won' && !hadAdvantage(this.attempt),
    };
  }

  private levelAfterThis(): number {
    const { origin, result } = this.attempt;
    return this.ownLevel + Number(origin.kind === 'level' && result?.isWon === true);
  }

  /** Undo and redo. Once there is a result they only look back, and change nothing about it. */
  private restore(game: Game): void {
    batch(() => {
      if (this.rules.undo?.isHelp && !this.attempt.result) this.noteHelp('undo');
      this.stopWatching();
      this.update(game);
      this.rules.undo?.onDone?.();
      this.finishIfOver();
    });
  }

  private resetClock(): void {
    this.stopwatch.set(this.rules.clock?.read(this.state) ?? 0);
  }

  private followClock(): void {
    const { clock } = this.rules;
    const { time } = this.stopwatch;
    if (!clock || this.isPaused || this.attempt.result) return;
    clock.set(this.state, time);
    if (clock.read(this.state) !== time) this.resetClock();
  }

  private keepRecords(ending: Ending | undefined): Pick<Result, 'isRecord' | 'best' | 'stickers'> {
    const { rules, state, attempt } = this;
    const best = rules.contest?.best?.(state);
    const reason = whyNoRecord(attempt);
    const isRecord = !reason && rules.record?.(state, ending) === true;
    rules.onEnd?.(state, ending, attempt);
    this.challenges?.noteTried();
    const isFair = !reason || (reason === 'daily' && !attempt.help);
    const stickers = this.stickers.award({ ...rules.feats?.(state, isFair), ...this.duelFeats });
    return { isRecord, best, stickers };
  }

  private finishIfOver(): void {
    const ending = this.ending.value;
    const { origin, help, result } = this.attempt;
    if (!ending || result) return;
    const isWon = ending === 'won';
    const firstResult = this.firstDailyResult;
    const figure = this.rules.daily?.figure(this.state, ending);
    if (origin.kind === 'daily' && figure !== undefined)
      this.dailies.noteResult(origin, figure, help !== undefined);
    this.resetClock();
    this.note({
      result: {
        isWon,
        ...this.keepRecords(ending),
        whyNoRecord: whyNoRecord(this.attempt),
        firstResult,
      },
    });
    this.settle();
    this.unshownEnding.value = { isWon };
  }

  private settle(): void {
    this.isSettling.value = true;
    this.stopSettling?.();
    this.stopSettling = this.host.after(SETTLING_TIME, () => (this.isSettling.value = false));
  }

  private showEnding(ending: Parameters<Host['showEnding']>[0]): void {
    this.unshownEnding.value = undefined;
    this.settle();
    this.host.showEnding(ending);
  }
}
