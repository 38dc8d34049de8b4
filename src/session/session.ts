import { batch, computed } from '@preact/signals';
import { Emitter } from '../core/emitter';
import { say } from '../core/language/phrase';
import { together, type Unbind } from '../core/unbind';
import { logOf, type Game, type SavedGame } from '../engine/move-log';
import { canReplay, enterNextStage, newGame, restarted, resumed } from '../engine/play';
import { ILLEGAL_MOVE, type EventOf } from '../engine/rules';
import { playableFormat } from '../storage/game-type';
import { olderAttempt } from '../storage/migrations/attempt';
import { BaseSession } from './base-session';
import { Challenges } from './challenges/challenges';
import { DailyChallenge } from './dailies/daily-challenge';
import { follow } from './follow';
import type { Help, Origin, Result } from './formats';
import type { Host, Question } from './host';
import { Levels } from './levels';
import { nextAttempt } from './next-attempt';
import type { BeginOptions, SessionOptions } from './options';
import { Recorder } from './recorder';
import { Scorekeeper } from './records/scorekeeper';
import { paced, Replay, type ReplayOptions } from './replay/replay';
import { GameClock } from './time/game-clock';
import { Pause } from './time/pause';

const GIVE_UP: Question = { text: say('common.abandon'), agree: say('common.newGame') };

export type AnySession = Session<unknown, unknown, unknown>;

/** The life of a game that is won or lost. It joins the parts that keep its log, time, pause, result and rival. */
export class Session<Setup, State, Move> extends BaseSession<
  Game<Setup, State, Move>,
  Replay<Setup, State, Move>
> {
  readonly rules = this.options.type.rules;
  readonly format = this.options.type.format;
  readonly daily = new DailyChallenge(this.host, this.slot, this.options.daily);
  readonly challenges: Challenges<Setup, State, Move> | undefined =
    this.options.contest && new Challenges(this.host, this, this.options, this.options.contest);
  private readonly recorder = new Recorder(this.host, this.slot, this.options, {
    onChange: () => this.finishIfOver(),
    onUndo: () => {
      this.stopWatching();
      if (this.options.undo?.isHelp && !this.attempt.result) this.noteHelp('undo');
    },
  });
  private readonly clock = new GameClock(this.host, {
    kind: this.options.clock,
    log: () => this.game,
    advance: (until) => this.recorder.advance(until),
  });
  private readonly pauser = new Pause(this.host, this.clock, {
    isRealTime: this.options.clock === 'realTime',
    isOver: () => this.isOver,
    isWatching: () => this.replay.value !== undefined,
    waitsForPlayer: () => this.options.waitsForPlayer?.(this.game) === true,
    tick: () => this.tick(),
    save: () => this.save(),
    stopWatching: () => this.stopWatching(),
    onPause: this.options.onPause,
    onResume: this.options.onResume,
  });
  private readonly scorekeeper = new Scorekeeper(
    this.host,
    this.slot,
    this.options,
    this.daily,
    this.challenges,
  );
  private readonly levels = new Levels(this.options.firstOpenLevel);
  private readonly outcome = computed(() => this.rules.outcome(this.state));
  private readonly replayed = computed(() => {
    const replay = this.replay.value;
    return replay?.isSeekable ? replay.subject.at(replay.time) : undefined;
  });

  /** What the moves of the game in play cause, and what those of a replay cause. */
  readonly events = this.recorder.events;
  readonly replayEvents = new Emitter<EventOf<State>>();
  readonly history: Omit<Recorder<Setup, State, Move>, 'move' | 'advance'> = this.recorder;
  readonly stopwatch = this.clock.stopwatch;
  readonly countdown = this.pauser.countdown;
  readonly isSettling = this.scorekeeper.isSettling;

  constructor(
    host: Host,
    private readonly options: SessionOptions<Setup, State, Move>,
  ) {
    const { type, clock } = options;
    const autosaves = options.autosaves ?? (clock ?? type.rules.realTime) !== undefined;
    const older = olderAttempt(options, host.today.peek());
    super(host, { ...options, autosaves, older }, playableFormat(type), () => {
      const levels = new Levels(options.firstOpenLevel);
      const game = newGame(type.rules, options.fresh(levels.first));
      return { state: game, attempt: { origin: levels.originAt(levels.first) } };
    });
    this.clock.reset();
    this.pauser.restore(false);
  }

  /** The game in play: its set-up, its moves, its time and its state. */
  get game(): Game<Setup, State, Move> {
    return this.slot.state;
  }

  get state(): State {
    return this.game.state;
  }

  /** The game on the screen: the one in play, or the present moment of a replay. */
  get shown(): Game<Setup, State, Move> {
    return this.replayed.value ?? this.game;
  }

  get isOver(): boolean {
    return this.outcome.value !== undefined;
  }

  get isPaused(): boolean {
    return this.pauser.isOn;
  }

  /** Whether the player can make moves and time passes. */
  get isRunning(): boolean {
    return !this.isOver && !this.isPaused && !this.replay.value && !this.isCovered;
  }

  /** Whether play goes on only after a countdown, as it does in Tetris. */
  get hasCountdown(): boolean {
    return this.options.clock === 'realTime';
  }

  get hasWork(): boolean {
    const { hasWork } = this.options;
    return hasWork?.(this.game) ?? (this.hasBegun && !this.isOver && !this.attempt.result);
  }

  get isUnderWay(): boolean {
    return this.hasWork || (this.hasBegun && !this.attempt.result);
  }

  /** The result, once the game is over and there is nothing left to wait for. */
  get result(): Result | undefined {
    if (!this.isOver || this.options.isPlayingOut?.()) return undefined;
    const isWaiting = this.replay.value?.subject.isCatchUp || this.challenges?.rival.isChecking;
    return isWaiting ? undefined : this.attempt.result;
  }

  /** Whether a won stage is followed by another in the same run. A daily or a settled challenge ends there. */
  get goesOn(): boolean {
    const { origin, result } = this.attempt;
    return result?.isWon === true && origin.kind !== 'daily' && !this.challenges?.duel;
  }

  /** The level in play, or the one that the player will go back to. */
  get ownLevel(): number {
    return this.levels.current(this.attempt);
  }

  override open(): Unbind {
    // The page may have crashed between the last move and its result.
    this.finishIfOver();
    return together(
      this.pauser.open(),
      this.clock.runWhile(() => this.isRunning && !this.attempt.result),
      this.challenges?.open(),
      follow(
        () => this.result && this.challenges?.duel?.verdict,
        () => this.scorekeeper.awardDuel(),
      ),
      this.scorekeeper.open(() => this.result !== undefined),
      super.open(),
    );
  }

  /** Makes a move, and returns whether the rules allowed it. If they give a reason for refusing it, that is shown. */
  move(move: Move, { replacesLast = false } = {}): boolean {
    return this.moveAll([move], { replacesLast });
  }

  /** Makes several moves of a turn-based game, and stores it once. If one is refused, none is made. */
  moveAll(moves: Move[], { replacesLast = false } = {}): boolean {
    const refusal = this.tryMoves(moves, replacesLast);
    if (refusal && refusal !== ILLEGAL_MOVE) this.host.warn(refusal.phrase);
    return !refusal;
  }

  /** Makes a move, or throws its `Refusal`. */
  moveOrThrow(move: Move): void {
    const refusal = this.tryMoves([move], false);
    if (refusal) throw refusal;
  }

  /** Runs real-time rules up to a time, for a game that follows its scene's frames and has no clock. */
  advance(until: number): void {
    if (!this.isOver) this.recorder.advance(until);
  }

  /** Brings the game up to the clock and shows it. A real-time scene calls this for each frame. */
  tick(): void {
    batch(() => {
      this.catchUp();
      this.slot.notify();
    });
  }

  /** Changes a part of the set-up that makes no difference to the moves so far, such as a name. */
  amend(setup: Setup): void {
    this.catchUp();
    this.slot.store({ ...this.game, setup });
  }

  /** Begins a new game. It asks before it gives up the one in play, and returns whether the new one began. */
  begin(setup: Setup, origin: Origin, options?: BeginOptions): Promise<boolean> {
    return this.load(logOf<Setup, Move>(setup), origin, options);
  }

  beginFresh(options?: BeginOptions, level = this.ownLevel): Promise<boolean> {
    return this.begin(this.options.fresh(level, this.game), this.levels.originAt(level), options);
  }

  /** Begins the same deal again. */
  retry(options?: BeginOptions, origin = this.attempt.origin): Promise<boolean> {
    const game = restarted(this.rules, this.game);
    return this.load(game, origin, { isQuick: true, isRetry: true, ...options });
  }

  /** As `begin`, for a game that may have moves already. It is refused if they break the rules. */
  async load(
    saved: SavedGame<Setup, State, Move>,
    source: Origin,
    options: BeginOptions = {},
  ): Promise<boolean> {
    const { question = GIVE_UP, isQuick, remark, onBroughtBack, catchUpFrom } = options;
    const game = resumed(this.rules, saved);
    const isAtStake = this.hasWork;
    if (isAtStake && !isQuick && !(await this.host.ask(question))) return false;
    this.pause();
    const before = this.slot.peek();
    if (isAtStake && !before.attempt.result) this.scorekeeper.giveUp();
    const isKnown = source.kind === 'fresh' && this.options.isKnown?.(game.setup) === true;
    const arrival = { ...options, game, source, isKnown, givesUpWork: isAtStake };
    const attempt = nextAttempt(this, this.levels, arrival);
    batch(() => {
      this.put({ state: game, attempt });
      if (catchUpFrom !== undefined && catchUpFrom < game.moves.length)
        this.watchGame(game, { firstMove: catchUpFrom, isCatchUp: true });
      this.finishIfOver();
    });
    // A daily's first result counts, so its countdown waits until the player has read the card and is ready.
    if (source.kind !== 'daily' || !this.hasCountdown) this.resume();
    if (isAtStake && isQuick)
      this.host.tell(remark ?? say('common.startedOver'), {
        label: say('common.bringBack'),
        run: together(() => this.put(before), onBroughtBack),
      });
    return true;
  }

  /** Replaces the game within the same attempt, without a question, and leaves dialogs and notices as they are. */
  swap(saved: SavedGame<Setup, State, Move>): void {
    batch(() => {
      this.slot.store(resumed(this.rules, saved));
      this.afterReplacing();
      this.finishIfOver();
    });
  }

  /** Takes the natural step after a result: the next stage, the next level or a new game. */
  next(): void {
    const { origin, tool, rival, isRepeat } = this.attempt;
    const game = { ...this.game };
    if (this.goesOn && enterNextStage(this.rules, game))
      this.put({ state: game, attempt: { origin, tool, rival, isRepeat } });
    else void this.beginFresh({}, this.levels.after(this.attempt));
  }

  /** Ends a pause, or takes the next step after a result. */
  goOn(): void {
    if (this.isOver) this.next();
    else this.resume();
  }

  /** `goOn` for a key or a tap that also makes moves. Just after the end it may be a late move, and does nothing. */
  proceed(): void {
    if (!this.isOver || !this.isSettling.value) this.goOn();
  }

  /** Begins a day's challenge, unless the player is in the middle of it. */
  async openDaily(day = this.host.today.value): Promise<void> {
    if (this.daily.isOn(day) && !this.isOver) return;
    const deal = await this.daily.deal(day);
    if (deal) await this.begin(deal.setup, deal.origin);
  }

  canWatch(game: SavedGame<Setup, State, Move>): boolean {
    return canReplay(this.rules, game);
  }

  watchGame(
    game: SavedGame<Setup, State, Move>,
    options: ReplayOptions<State> & { speed?: number; isSeekable?: boolean } = {},
  ): void {
    const { replayPace } = this.options;
    if (!this.canWatch(game)) return;
    const log = typeof replayPace === 'function' ? paced(game, replayPace) : { ...game };
    const events = this.replayEvents;
    const replay = new Replay(this.host, this.rules, log, { ...options, events });
    const { speed, isSeekable = replayPace !== 'byScene' } = options;
    this.startPlayback(replay, isSeekable ? log.time : Infinity, speed);
  }

  /** Watches someone else's game. If it is today's challenge, the player may choose to play that first. */
  async watchOther(game: SavedGame<Setup, State, Move>): Promise<void> {
    const choice = await this.daily.askBeforeWatching(game);
    if (choice === 'watch') this.watchGame(game);
    else if (choice === 'play') await this.openDaily();
  }

  noteHelp(kind: Help = 'hint'): void {
    this.daily.noteHelp(kind);
  }

  pause(): void {
    this.pauser.begin();
  }

  resume(): void {
    this.pauser.end();
  }

  togglePause(): void {
    if (this.countdown.value > 0 || (!this.isPaused && !this.isOver)) this.pause();
    else if (this.hasCountdown) this.proceed();
    else this.resume();
  }

  override save(): void {
    this.catchUp();
    super.save();
  }

  protected override followOtherTab(): void {
    const wasPaused = this.isPaused;
    this.afterReplacing();
    this.pauser.restore(wasPaused);
  }

  protected override afterReplacing(): void {
    this.pauser.reset();
    this.scorekeeper.reset();
    this.clock.reset();
    super.afterReplacing();
  }

  private get hasBegun(): boolean {
    const { game } = this;
    return this.options.hasBegun?.(game) ?? (game.moves.length > 0 || game.isPartial === true);
  }

  private tryMoves(moves: Move[], replacesLast: boolean) {
    if (this.isPaused) return ILLEGAL_MOVE;
    this.clock.isHidden.value = false;
    this.catchUp();
    return this.recorder.move(moves, replacesLast);
  }

  private catchUp(): void {
    if (!this.isPaused && !this.attempt.result) this.clock.catchUp();
  }

  private finishIfOver(): void {
    const outcome = this.outcome.value;
    if (!outcome || this.attempt.result) return;
    this.clock.reset();
    this.scorekeeper.finish(outcome);
  }
}
