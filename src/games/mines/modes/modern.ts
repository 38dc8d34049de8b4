import { batch, computed, signal } from '@preact/signals';
import { say } from '../../../core/language/phrase';
import { clockText } from '../../../core/text/text';
import { together, type Unbind } from '../../../core/unbind';
import { logOf } from '../../../engine/move-log';
import { withoutLastMove } from '../../../engine/play';
import type { OpenedFile, SharedFile } from '../../../session/files';
import { follow } from '../../../session/follow';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { Session } from '../../../session/session';
import { olderGameAttempt } from '../../../storage/migrations/mines';
import type { Cell } from '../rules/board/board';
import { OPEN, type Move } from '../rules/board/field';
import { lateFlagsIn, parseMoves, requirePlayable } from '../rules/classic/commands';
import { specFor, type BoardSpec } from '../rules/dealing/spec';
import { dailySetup, isDailySetup } from '../rules/modern/daily';
import { modernType, settingsFormat } from '../rules/modern/formats';
import { LEVELS } from '../rules/modern/levels';
import {
  sortClicks,
  undealtSetup,
  type ModernSetup,
  type ModernState,
} from '../rules/modern/rules';
import { recordsKey } from '../rules/records/records';
import { stickersFor } from '../rules/stickers';
import { Adviser } from './adviser';
import { BoardChooser, specIn } from './board-chooser';
import { Controls } from './controls';
import { MoveFeedback } from './feedback';
import type { MinesJobs } from './jobs';
import { watchedOrOwnLog } from './logs';
import { ModernFiles } from './modern-files';
import { ModernRecords } from './modern-records';
import { Review } from './review';
import { SaveSlots } from './save-slots';
import { SchoolOffer } from './school-offer';
import { runCommand } from './typed-commands';

const FIRST_SETTINGS = { ...LEVELS.beginner, noGuess: true, typing: false };

/** The timed game. */
export class ModernMode implements Mode {
  readonly settings = this.host.stored(settingsFormat, () => FIRST_SETTINGS);
  readonly records = new ModernRecords(this.host);
  readonly adviser = new Adviser(this.host);
  readonly dealWork = this.host.newWork<MinesJobs>();
  readonly showsOdds = signal(false);
  /** It is undefined unless the player is using the keys. */
  readonly cursor = signal<Cell | undefined>();
  readonly session: Session<ModernSetup, ModernState, Move> = new Session(this.host, {
    type: modernType,
    older: olderGameAttempt,
    fresh: () => undealtSetup(specIn(this.settings.value)),
    hasBegun: ({ moves, undone = [] }) => moves.length + undone.length > 0,
    clock: 'fromFirstMove',
    waitsForPlayer: ({ time }) => time > 0,
    undo: { isHelp: true },
    record: (game, outcome) => this.records.note(game, outcome),
    onEnd: (game, outcome, attempt) => this.records.keepReplay(game, outcome, attempt),
    stickers: (game, isFair) =>
      stickersFor(
        this.records.bySize.value,
        isFair && game.state.phase === 'won' ? game : undefined,
      ),
    contest: {
      measure: 'time',
      best: ({ setup }) => this.records.of(setup.spec).fastest.at(0)?.time,
    },
    daily: {
      deal: dailySetup,
      isDealOf: ({ setup }, day) => isDailySetup(setup, day),
      // A loss shows the mines, so it has to count as the day's result.
      figure: ({ time }, outcome) => (outcome === 'won' ? clockText(time, 1) : '💥'),
    },
    onReplaced: () => this.resetForNewBoard(),
  });
  readonly files = new ModernFiles(this.host, this.session);
  readonly boards = new BoardChooser(this.session, this.settings);
  readonly controls = new Controls(this.host, this.session);
  readonly offer = new SchoolOffer(this.host);
  readonly slots = new SaveSlots(this.host, 'mines-slots:modern', {
    write: () => (this.session.isOver ? undefined : this.files.saveText()),
    load: (text, name, origin) => this.files.loadSave(text, name, origin),
  });
  readonly review = new Review(this.host, this.session, {
    playedBoard: ({ setup: { board }, moves }) =>
      board && { board, moves: moves.map(({ move }) => move) },
    namesCells: () => this.namesCells,
  });

  /** The field on the screen: that of the game in play, of a replay or of a review. */
  readonly shown = computed(() => {
    const { setup, moves } = watchedOrOwnLog(this.session);
    const count = this.review.guess.value?.movesBefore ?? this.session.shown.moves.length;
    return {
      field: this.review.shownField,
      lastCell: count > 0 ? moves[count - 1].move.cell : (setup.start ?? 0),
    };
  });

  private readonly feedback = new MoveFeedback(this.host);
  private readonly hasPlayedBefore =
    this.records.hasGames || this.session.isUnderWay || this.session.isOver;

  constructor(private readonly host: Host) {}

  get showsBbbv(): boolean {
    return this.settings.value.showsBbbv ?? this.hasPlayedBefore;
  }

  /** Whether coordinates and the command field are shown. */
  get showsNotation(): boolean {
    return this.settings.value.showsNotation ?? this.hasPlayedBefore;
  }

  get isInPlay(): boolean {
    return this.session.game.moves.length > 0 && !this.session.isOver;
  }

  get takesMoves(): boolean {
    const { isPaused, replay, isOver } = this.session;
    return !isPaused && !replay.value && !isOver && this.dealWork.progress.value === undefined;
  }

  open(): Unbind {
    // The game is stored again as its clock runs, so only a new field may make the advice start over.
    const field = computed(() => this.session.state);
    if (!field.value.isDealt && !this.hasPlayedBefore) this.offer.showOnce();
    this.dealWork.warmUp();
    return together(
      follow(
        () => [field.value, this.showsOdds.value],
        () => this.updateAdvice(),
      ),
      () => this.dealWork.cancel(),
    );
  }

  receive(file: OpenedFile): Promise<void> {
    return this.files.open(file);
  }

  shared(): SharedFile {
    return this.files.shared();
  }

  canShare(): boolean {
    return watchedOrOwnLog(this.session).setup.board !== undefined;
  }

  recordId(): string {
    return recordsKey(this.session.game.setup.spec);
  }

  startAgain(changes?: Partial<BoardSpec>): Promise<void> {
    return this.boards.startAgain(changes);
  }

  /** A move by pointer or key, which the player's options may give another meaning. */
  point(move: Move): void {
    const { game, attempt } = this.session;
    const { start } = game.setup;
    const counts = attempt.origin.kind === 'daily' || attempt.rival !== undefined;
    // Other games teach that the first click is safe. Here only the ring is, and a slip would spoil the result that counts.
    if (
      counts &&
      start !== undefined &&
      game.moves.length === 0 &&
      (move.cell !== start || move.kind !== 'open')
    )
      return this.host.warn(say('mines.startAtRing'));
    this.play([this.controls.meaningOf(this.session.state, move)]);
  }

  type(line: string): void {
    runCommand(this.host, this, line);
  }

  playLine(line: string): void {
    const field = this.session.state;
    const moves = parseMoves(field.board, line);
    requirePlayable(field, moves);
    this.session.resume();
    this.cursor.value = moves[moves.length - 1].cell;
    const lateFlags = field.isDealt && lateFlagsIn(field, moves);
    this.play(moves);
    if (lateFlags) this.host.tell(lateFlags);
  }

  /** The first move deals the board. Opening a number that is already open chords it. */
  play(moves: Move[]): void {
    const before = this.session.state;
    if (!this.takesMoves) return;
    // A newcomer's first move fixes these, so that they do not change once there is a record.
    const { showsNotation, showsBbbv } = this;
    const stored = this.settings.value;
    if (stored.showsNotation === undefined || stored.showsBbbv === undefined)
      this.settings.patch({ showsNotation, showsBbbv });
    this.offer.isShown.value = false;
    if (!before.isDealt) return void this.dealAndPlay(moves);
    const clicks = moves.map(({ kind, cell }): Move => ({
      kind: kind === 'open' && before.marks[cell] === OPEN ? 'chord' : kind,
      cell,
    }));
    batch(() => this.logClicks(clicks));
    this.feedback.report(before, this.session.state, moves[moves.length - 1].cell);
  }

  async hint(): Promise<void> {
    const { host, session } = this;
    if (!this.takesMoves) return;
    if (!this.isInPlay)
      return host.tell(say(session.state.isDealt ? 'mines.startAtRing' : 'mines.startAnywhere'));
    host.clearNotice();
    session.noteHelp();
    await this.adviser.askHint(session.state, this.namesCells);
  }

  toggleOdds(): void {
    if (!this.isInPlay || !this.takesMoves) return;
    this.session.noteHelp();
    this.showsOdds.value = !this.showsOdds.value;
    this.host.playSound('tap');
  }

  /** A player who uses the keys may be using a screen reader, and so needs hints that name their cells. */
  private get namesCells(): boolean {
    return this.showsNotation || this.cursor.value !== undefined;
  }

  private logClicks(clicks: Move[]): void {
    const { session } = this;
    const { setup, state, undone = [] } = session.game;
    const { moves, idleClicks } = sortClicks(state, clicks);
    // Looking back over a finished game must not change its efficiency.
    if (moves.length === 0 && session.attempt.result) return;
    // A new move drops the undone moves from the log, but they still count as clicks.
    const unlogged = idleClicks + (moves.length > 0 ? undone.length : 0);
    if (unlogged > 0) session.amend({ ...setup, unloggedClicks: setup.unloggedClicks + unlogged });
    if (moves.length > 0) session.moveAll(moves);
  }

  private async dealAndPlay(moves: Move[]): Promise<void> {
    const { host, session } = this;
    const first = moves.find(({ kind }) => kind === 'open')?.cell;
    if (first === undefined) return host.tell(say('mines.startAnywhere'));
    const { spec } = session.game.setup;
    const dealEasier = {
      label: say(spec.logic ? 'mines.dealUngraded' : 'mines.dealRandom'),
      run: () => {
        session.swap(
          logOf(undealtSetup({ ...spec, ...specFor(spec.logic ? 'no-guess' : 'random') })),
        );
        this.play(moves);
      },
    };
    const deal = async () => {
      const board = await this.dealWork.run('deal', { spec, first, seed: host.freshSeed() });
      if (!board) return;
      session.swap(logOf({ ...undealtSetup(spec), board }));
      this.play(moves.filter(({ kind, cell }) => kind === 'open' || cell !== first));
    };
    await host.tryAsync(deal, spec.noGuess ? dealEasier : undefined);
  }

  private updateAdvice(): void {
    const { adviser, session } = this;
    const { setup, moves, state } = session.game;
    adviser.clear();
    adviser.showOdds(this.showsOdds.value && this.isInPlay ? state : undefined);
    if (state.phase !== 'lost') return;
    if (moves.length === 1 && setup.start !== undefined)
      adviser.safeInstead.value = { cell: setup.start, proven: true };
    else {
      const before = withoutLastMove(session.rules, session.game).state;
      adviser.explainLoss(before, moves[moves.length - 1].move.cell);
    }
  }

  private resetForNewBoard(): void {
    this.dealWork.cancel();
    this.showsOdds.value = false;
    if ((this.cursor.value ?? 0) >= this.session.state.marks.length) this.cursor.value = 0;
  }
}
