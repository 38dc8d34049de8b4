import { computed, effect, signal, untracked } from '@preact/signals';
import { say } from '../../../core/phrase';
import { Refusal } from '../../../core/refusal';
import { freshSeed } from '../../../platform/device';
import { onHidden, together, type Unbind } from '../../../platform/listen';
import { playSound } from '../../../platform/sound';
import { Stopwatch } from '../../../platform/stopwatch';
import { StoredSignal } from '../../../platform/storage';
import { Viewport } from '../../../stage/viewport';
import { announce } from '../../../ui/announce';
import { closeDialog, mayReplace, shownDialog } from '../../../ui/dialog';
import type { Direction } from '../../../ui/history';
import { attempt, clearNotice, tell, warn } from '../../../ui/notice';
import { Replay } from '../../../ui/replay';
import type { Cell } from '../rules/board';
import { parseMoves, requirePlayable } from '../rules/commands';
import type { Setup } from '../rules/deal';
import { OPEN, type Field, type Move } from '../rules/field';
import { gameFormat, setupFormat } from '../rules/formats';
import {
  fieldAfter,
  gameOn,
  LEVELS,
  movesBy,
  newGame,
  redone,
  undone,
  withMove,
  type Game,
} from '../rules/game';
import { Adviser, newWork } from './adviser';
import { Ledger } from './ledger';
import { Slots, type Typable } from './slots';
import { playChange } from './sounds';
import { describeChange } from './spoken';

export class Session implements Typable {
  readonly setup = new StoredSignal(setupFormat, () => ({
    ...LEVELS.beginner,
    noGuess: true,
    custom: false,
    typing: false,
  }));
  readonly game = new StoredSignal(gameFormat, () => newGame(this.chosenSetup()));
  readonly field = computed(() => fieldAfter(this.game.value));
  readonly paused = signal(false);
  readonly showsOdds = signal(false);
  readonly flagsOnTap = signal(false);
  readonly cursor = signal<Cell | undefined>();
  readonly replay = signal<Replay<Game> | undefined>();
  readonly isRecord = signal(false);
  readonly slots: Slots = new Slots('mines-slots:modern', this);
  readonly stopwatch = new Stopwatch(this.game);
  readonly viewport = new Viewport();
  readonly adviser = new Adviser();
  readonly ledger = new Ledger();
  readonly dealer = newWork();
  readonly isUnderWay = computed(
    () => this.game.value.done > 0 && this.field.value.phase === 'playing',
  );

  /** The field on the screen: the game's own, or a moment of a replay. */
  readonly shown = computed(() => {
    const replay = this.replay.value;
    const game = replay?.subject ?? this.game.value;
    const done = replay ? movesBy(game, replay.time.value) : game.done;
    return {
      field: replay ? fieldAfter(game, done) : this.field.value,
      lastCell: done > 0 ? game.moves[done - 1].cell : (game.start ?? 0),
    };
  });

  constructor() {
    this.setPaused(this.game.value.time > 0);
    this.game.onForeignChange(() => (this.showsOdds.value = false));
  }

  open(): Unbind {
    this.dealer.warmUp();
    return together(
      this.stopwatch.runWhile(() => this.isUnderWay.value && !this.isCovered && !this.replay.value),
      effect(() => {
        const field = this.field.value;
        const wanted = this.showsOdds.value && this.isUnderWay.value;
        untracked(() => this.advise(wanted ? field : undefined));
      }),
      onHidden(() => this.setPaused(true)),
      () => this.dealer.cancel(),
      () => (this.replay.value = undefined),
    );
  }

  /** The clock stands still while the board is covered. */
  get isCovered(): boolean {
    return this.paused.value || (shownDialog.value !== undefined && this.isUnderWay.value);
  }

  get takesMoves(): boolean {
    const isDealing = this.dealer.progress.value !== undefined;
    return (
      !this.paused.value && !this.replay.value && !isDealing && this.field.value.phase === 'playing'
    );
  }

  /** Opening a number that is open already chords it. */
  play(...moves: Move[]): void {
    if (!this.takesMoves) return;
    if (!this.game.value.board) return void this.dealFor(moves);
    const before = this.field.value;
    const meant = moves.map(({ kind, cell }): Move => ({
      kind: kind === 'open' && before.marks[cell] === OPEN ? 'chord' : kind,
      cell,
    }));
    const timed = { ...this.game.value, time: this.stopwatch.time };
    if (!attempt(() => this.update(meant.reduce(withMove, timed)))) return;
    const after = this.field.value;
    announce(describeChange(before, after, moves[moves.length - 1].cell));
    if (after === before) return;
    clearNotice();
    playChange(before, after);
    if (after.phase === 'playing') return;
    this.stopwatch.set(this.game.value.time);
    this.isRecord.value = this.ledger.finish(this.game.value, after.phase === 'won');
  }

  playLine(line: string): void {
    const moves = parseMoves(this.field.value.board, line);
    requirePlayable(this.field.value, moves);
    this.setPaused(false);
    this.cursor.value = moves[moves.length - 1].cell;
    this.play(...moves);
  }

  async hint(): Promise<void> {
    if (!this.takesMoves) return;
    if (this.game.value.done === 0)
      return tell(this.game.value.board ? say('mines.startAtRing') : say('mines.startAnywhere'));
    clearNotice();
    this.update({ helped: true });
    if (await this.adviser.askHint(this.field.value)) playSound('chime');
  }

  toggleOdds(): void {
    if (!this.isUnderWay.value || !this.takesMoves) return;
    this.update({ helped: true });
    this.showsOdds.value = !this.showsOdds.value;
    playSound('tap');
  }

  canTravel(direction: Direction): boolean {
    const { done, moves } = this.game.value;
    return direction === 'undo' ? done > 0 : done < moves.length;
  }

  travel(direction: Direction): void {
    const game = (direction === 'undo' ? undone : redone)(this.game.value);
    if (game.done === this.game.value.done || this.paused.value || this.replay.value) return;
    clearNotice();
    this.isRecord.value = false;
    this.update({ done: game.done, helped: game.helped });
    playSound(direction === 'undo' ? 'unpop' : 'pop');
  }

  setPaused(paused: boolean): void {
    this.paused.value = paused && this.isUnderWay.value;
  }

  watch(game: Game): void {
    closeDialog();
    clearNotice();
    this.replay.value = new Replay(game, game.time);
  }

  /** `level` becomes the setting only once the player has let the present game go. */
  async startAgain(level?: (typeof LEVELS)['expert']): Promise<void> {
    const game = newGame({ ...this.chosenSetup(), ...level });
    await this.begin(game);
    if (level && this.game.value.setup === game.setup)
      this.setup.patch({ ...level, custom: false });
  }

  async sameBoardAgain(): Promise<void> {
    const { board, start, moves, setup } = this.game.value;
    if (board)
      await this.begin(
        gameOn(board, start ?? moves.find(({ kind }) => kind === 'open')?.cell ?? 0, setup.noGuess),
      );
  }

  saveText(): string | undefined {
    // A save shows the mines to whoever downloads it.
    if (this.isUnderWay.value) this.update({ helped: true });
    return this.field.value.phase === 'playing' ? gameFormat.encode(this.game.value) : undefined;
  }

  /** A saved game can be tried again and again, so it sets no record. */
  loadText(save: string, name: string): void {
    const game = gameFormat.decode(save);
    if (fieldAfter(game).phase === 'playing') void this.begin({ ...game, helped: true }, name);
    else this.watch(game);
  }

  /** Asks before it gives up a game. `name` is what is being loaded, if anything is. */
  async begin(game: Game, name?: string): Promise<void> {
    const old = this.game.value;
    // A first click is little to lose to a new deal, which players ask for until they like the opening.
    const isAtStake = this.isUnderWay.value && (old.done > 1 || game.board !== undefined);
    const question = name ? [say('mines.confirmLoad', { name }), say('mines.load')] : [];
    if (!(await mayReplace(isAtStake, ...question))) return;
    if (isAtStake) this.ledger.abandon(old);
    this.dealer.cancel();
    this.paused.value = this.showsOdds.value = this.isRecord.value = false;
    this.replay.value = undefined;
    if ((this.cursor.value ?? 0) >= game.setup.width * game.setup.height) this.cursor.value = 0;
    this.stopwatch.set(game.time);
    this.game.value = game;
    playSound('launch');
    if (name) tell(say('mines.loaded', { name }));
  }

  private chosenSetup(): Setup {
    const { width, height, mines, noGuess } = this.setup.value;
    return { width, height, mines: Math.max(1, Math.min(mines, width * height - 1)), noGuess };
  }

  private update(changes: Partial<Game>): void {
    this.game.patch({ time: this.stopwatch.time, ...changes });
  }

  private advise(oddsFor: Field | undefined): void {
    const game = this.game.value;
    this.adviser.forget();
    this.adviser.showOdds(oddsFor);
    if (this.field.value.phase === 'lost')
      this.adviser.explainLoss(fieldAfter(game, game.done - 1), game.moves[game.done - 1].cell);
  }

  private async dealFor(moves: Move[]): Promise<void> {
    const first = moves.find(({ kind }) => kind === 'open')?.cell;
    if (first === undefined) return tell(say('mines.startAnywhere'));
    const { setup } = this.game.value;
    try {
      const board = await this.dealer.run('deal', { setup, first, seed: freshSeed() });
      if (!board) return;
      this.update({ board });
      this.play(...moves.filter(({ kind, cell }) => kind === 'open' || cell !== first));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const dealRandom = () => {
        this.game.value = newGame({ ...setup, noGuess: false });
        this.play(...moves);
      };
      warn(
        error.phrase,
        setup.noGuess ? { label: say('mines.dealRandom'), run: dealRandom } : undefined,
      );
    }
  }
}
