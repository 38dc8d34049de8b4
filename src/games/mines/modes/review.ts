import { batch, computed, signal } from '@preact/signals';
import { say } from '../../../core/language/phrase';
import type { Host } from '../../../session/host';
import type { Playback } from '../../../session/replay/playback';
import type { Session } from '../../../session/legacy/session';
import { cellName, type Board } from '../rules/board/board';
import type { Field, Move } from '../rules/board/field';
import { percentOf, stepsOf } from '../rules/hints/hint-steps';
import { fieldShowing, positionOf } from '../rules/board/position';
import type { NeedlessGuess } from '../rules/hints/review';
import { NO_DRAWING } from '../rules/hints/step';
import type { MinesJobs } from './jobs';
import { Walkthrough } from './walkthrough';

/** What a review needs of a mode. */
interface Reviewable<Game> {
  movesOf: (game: Game) => { board: Board; moves: Move[] } | undefined;
  shownField: () => Field;
  hasNames: () => boolean;
}

/** Looking into a game: at its needless guesses one by one, or at the position on show in the analyser. */
export class Review<Game> {
  readonly work;
  readonly walkthrough;
  readonly guesses = signal<NeedlessGuess[]>([]);
  readonly index = signal(0);
  /** A review is a replay that stands still, and so it ends as any replay does. */
  private readonly replay = signal<Playback<Game> | undefined>();
  readonly guess = computed(() =>
    this.replay.value && this.replay.value === this.session.replay.value
      ? this.guesses.value.at(this.index.value)
      : undefined,
  );
  readonly field = computed(() => this.guess.value && fieldShowing(this.guess.value.position));

  constructor(
    private readonly host: Host,
    private readonly session: Session<Game>,
    private readonly mode: Reviewable<Game>,
  ) {
    this.work = host.newWork<MinesJobs>();
    this.walkthrough = new Walkthrough(host);
  }

  /** The finished game on show. */
  private get game(): Game | undefined {
    const { replay, state, isOver } = this.session;
    return replay.value?.subject ?? (isOver ? state : undefined);
  }

  get canOpen(): boolean {
    return this.game !== undefined && this.mode.movesOf(this.game) !== undefined;
  }

  async open(): Promise<void> {
    const { game, host, session } = this;
    const played = game && this.mode.movesOf(game);
    if (!played) return;
    host.clearScreen();
    await host.tryLater(async () => {
      const guesses = await this.work.run('review', played);
      if (!guesses || game !== this.game) return;
      if (guesses.length === 0) return host.tell(say('mines.review.none'));
      this.guesses.value = guesses;
      this.turnTo(0);
      batch(() => {
        session.watch(game, Infinity);
        session.replay.value?.seek(0, true);
        this.replay.value = session.replay.value;
      });
    });
  }

  turnTo(index: number): void {
    if (index < 0 || index >= this.guesses.value.length) return;
    const { position, cell, chance, proof, done } = this.guesses.value[index];
    const hasNames = this.mode.hasNames();
    const text = say(chance === 1 ? 'mines.review.blunder' : 'mines.review.guess', {
      move: done + 1,
      cell: hasNames ? cellName(position, cell) : say('mines.hint.askedCell'),
      percent: percentOf(chance),
    });
    const opening = { ...NO_DRAWING, text, guess: cell, finding: proof };
    this.index.value = index;
    this.walkthrough.show([opening, ...stepsOf(position, proof, hasNames)], hasNames);
    this.host.playSound('tap');
  }

  close(): void {
    this.session.stopWatching();
    this.host.focusField();
  }

  takeLesson(): void {
    if (this.guess.value) this.host.handOver('school', this.guess.value.lesson);
  }

  /** To analyse a game in play is to see its odds. */
  analyse(): void {
    const position = positionOf(this.mode.shownField());
    if (!this.game) this.session.noteHelp();
    this.host.handOver('analyse', position);
  }
}
