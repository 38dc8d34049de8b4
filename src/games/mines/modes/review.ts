import { batch, computed, signal } from '@preact/signals';
import { say } from '../../../core/language/phrase';
import type { SavedGame } from '../../../engine/move-log';
import type { Host } from '../../../session/host';
import type { Session } from '../../../session/session';
import { cellName } from '../rules/board/board';
import { fieldAfter, type Field } from '../rules/board/field';
import { positionOf } from '../rules/board/position';
import { percentOf, stepsOf } from '../rules/hints/hint-steps';
import type { NeedlessGuess, PlayedBoard } from '../rules/hints/review';
import { NO_DRAWING } from '../rules/hints/step';
import { handOver } from './handover';
import type { MinesJobs } from './jobs';
import { Walkthrough } from './walkthrough';

interface ReviewOptions<Log> {
  /** Returns undefined for a game whose moves are not known. */
  playedBoard(log: Log): PlayedBoard | undefined;
  namesCells(): boolean;
}

/** The public part of a review, which is the same in every mode. `Omit` leaves out the private members. */
export type AnyReview = Omit<Review<unknown, Field, unknown>, never>;

/** Steps through the needless guesses of a finished game, and takes the position on the screen to the analyser. */
export class Review<Setup, State extends Field, Move> {
  readonly work = this.host.newWork<MinesJobs>();
  readonly walkthrough = new Walkthrough(this.host);
  readonly guesses = signal<NeedlessGuess[]>([]);
  readonly index = signal(0);
  /** A review is shown as a replay that stands still, so whatever ends a replay ends the review too. */
  private readonly opened = signal<{ replay: unknown; played: PlayedBoard } | undefined>();

  /** It is undefined unless a review is on the screen. */
  readonly guess = computed(() =>
    this.opened.value && this.opened.value.replay === this.session.replay.value
      ? this.guesses.value.at(this.index.value)
      : undefined,
  );
  private readonly fieldBeforeGuess = computed(() => {
    const guess = this.guess.value;
    const played = this.opened.value?.played;
    return guess && played && fieldAfter(played.board, played.moves.slice(0, guess.movesBefore));
  });

  constructor(
    private readonly host: Host,
    private readonly session: Session<Setup, State, Move>,
    private readonly options: ReviewOptions<SavedGame<Setup, State, Move>>,
  ) {}

  /** The field before the guess that is being reviewed, or else the one that the session shows. */
  get shownField(): Field {
    return this.fieldBeforeGuess.value ?? this.session.shown.state;
  }

  get canOpen(): boolean {
    const game = this.finishedGame;
    return game !== undefined && this.options.playedBoard(game) !== undefined;
  }

  async open(): Promise<void> {
    const { finishedGame: game, host, session } = this;
    const played = game && this.options.playedBoard(game);
    if (!played) return;
    host.clearScreen();
    await host.tryAsync(async () => {
      const guesses = await this.work.run('review', played);
      if (!guesses || game !== this.finishedGame) return;
      if (guesses.length === 0) return host.tell(say('mines.review.none'));
      batch(() => {
        session.watchGame(game, { isSeekable: false });
        session.replay.value?.seek(0, true);
        this.guesses.value = guesses;
        this.opened.value = { replay: session.replay.value, played };
        this.turnTo(0);
      });
    });
  }

  turnTo(index: number): void {
    if (index < 0 || index >= this.guesses.value.length) return;
    const { cell, chance, proof, movesBefore } = this.guesses.value[index];
    batch(() => {
      this.index.value = index;
      const position = positionOf(this.shownField);
      const namesCells = this.options.namesCells();
      const text = say(chance === 1 ? 'mines.review.blunder' : 'mines.review.guess', {
        move: movesBefore + 1,
        cell: namesCells ? cellName(position, cell) : say('mines.hint.askedCell'),
        percent: percentOf(chance),
      });
      const opening = { ...NO_DRAWING, text, guess: cell, finding: proof };
      this.walkthrough.show([opening, ...stepsOf(position, proof, namesCells)], namesCells);
    });
    this.host.playSound('tap');
  }

  close(): void {
    this.session.stopWatching();
    this.host.focusField();
  }

  takeLesson(): void {
    if (this.guess.value) handOver(this.host, 'school', this.guess.value.lesson);
  }

  /** The analyser shows the odds, so using it on a game in play counts as a hint. */
  analyse(): void {
    const position = positionOf(this.shownField);
    if (!this.finishedGame) this.session.noteHelp();
    handOver(this.host, 'analyse', position);
  }

  /** The game that is being watched, or else the player's own once it is over. */
  private get finishedGame(): SavedGame<Setup, State, Move> | undefined {
    const { replay, game, isOver } = this.session;
    return replay.value?.subject.log ?? (isOver ? game : undefined);
  }
}
