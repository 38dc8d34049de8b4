import { computed, signal } from '@preact/signals';
import { say, type Phrase } from '../../../core/language/phrase';
import type { Contest } from '../../../session/legacy/contest';
import type { Attempt } from '../../../session/formats';
import type { Ending } from '../../../session/legacy/game-rules';
import type { Host } from '../../../session/host';
import type { OpenedFile, Opener } from '../../../session/files';
import type { Mode } from '../../../session/mode';
import { Session } from '../../../session/legacy/session';
import { rising } from '../../../session/sounds';
import { cellName, type Cell } from '../rules/board/board';
import { LARGEST_FILE } from '../rules/files/board-text';
import type { Move } from '../rules/board/field';
import { drillsFormat, lessonsFormat } from '../rules/formats';
import { percentOf, stepsOf } from '../rules/hints/hint-steps';
import { NO_CLUE } from '../rules/solver/knowledge';
import { isInDoubt } from '../rules/solver/odds';
import { fieldShowing } from '../rules/board/position';
import {
  afterMove,
  answersTo,
  exerciseAt,
  hintIn,
  layoutAgainst,
  standingOf,
  starsFor,
  type Exercise,
} from '../rules/school/exercise';
import { exerciseFormat } from '../rules/school/formats';
import {
  idOf,
  levelOf,
  STAGES,
  STAGES_A_LESSON,
  type LessonId,
  type Stage,
} from '../rules/school/lessons';
import { namesOf } from '../rules/hints/step';
import { schoolStickersFor } from '../rules/stickers';
import { controlsOn } from './controls';
import type { MinesJobs } from './jobs';
import { describeCell } from './spoken';
import { Walkthrough } from './walkthrough';

/** Milliseconds a move, in a replay. */
const REPLAY_PACE = 600;

/** The offer to go back takes the place of the lesson's text, and so repeats it. */
const into = (lesson: LessonId) => ({ isQuick: true, remark: say(`mines.idea.${lesson}`) });

const fromStart = (exercise: Exercise): Exercise => ({ ...exercise, moves: [], streak: 0 });
const progressOf = (exercise: Exercise) =>
  1 - standingOf(exercise).left / standingOf(fromStart(exercise)).left;
const after = (exercise: Exercise, moves: number) => ({
  ...exercise,
  moves: exercise.moves.slice(0, moves),
});

/** A move that is taken back counts too. */
const CONTEST: Contest<Exercise> = {
  measure: 'steps',
  figure: ({ moves }) => moves.length,
  rerun: (game) => ({
    game,
    marks: game.moves.map((_, index) => [index + 1, progressOf(after(game, index + 1))]),
  }),
  fromStart,
  progress: progressOf,
  elapsed: ({ moves }) => moves.length,
};

/** A move that was taken back, with the mines of a layout in which it fails. */
export interface Slip extends Move {
  mines: Cell[];
  text: Phrase;
}

export class SchoolMode implements Mode {
  readonly lessons = this.host.stored(lessonsFormat, () => ({}));
  readonly streaks = this.host.stored(drillsFormat, () => ({}));
  readonly walkthrough = new Walkthrough(this.host);
  readonly cutter = this.host.newWork<MinesJobs>();
  readonly slip = signal<Slip | undefined>();
  readonly cursor = signal<Cell | undefined>();
  readonly session: Session<Exercise> = new Session(this.host, {
    format: exerciseFormat,
    fresh: (level) => exerciseAt(STAGES.at(level - 1) ?? this.firstOpen ?? STAGES[0]),
    firstOpenLevel: () => levelOf(this.firstOpen ?? STAGES[0]),
    hasBegun: ({ moves }) => moves.length > 0,

    ending: (exercise) => (standingOf(exercise).left === 0 ? 'won' : undefined),
    onReplaced: () => this.arrive(),
    onEnd: (exercise, ending, attempt) => this.keepScore(exercise, ending, attempt),
    feats: () => schoolStickersFor(this.lessons.value, this.streaks.value),
    replayOf: (exercise) => ({ subject: exercise, duration: REPLAY_PACE * exercise.moves.length }),
    contest: CONTEST,
  });
  readonly controls = controlsOn(this.host, this.session);
  /** Only a challenge opens here. Any other file is for the timed game. */
  readonly files: Opener = {
    maxBytes: LARGEST_FILE,
    open: (file: OpenedFile) => this.host.handOver('modern', file),
  };
  private readonly movesWatched = computed(() =>
    Math.floor((this.session.replay.value?.time ?? 0) / REPLAY_PACE),
  );

  /** The exercise on the screen: the player's own, or a moment of a replay. */
  readonly shown = computed(() => {
    const watched = this.session.replay.value?.subject;
    const exercise = watched ? after(watched, this.movesWatched.value) : this.session.state;
    const standing = standingOf(exercise);
    // Where nothing is certain, even the best cell may be a mine, so it gets no tick.
    const isGuess = answersTo(exercise.position).certain.length === 0;
    const ticked = isGuess ? [] : standing.opened;
    const guessed = isGuess ? standing.opened.at(0) : undefined;
    const clues = exercise.position.clues.map((clue, cell) => (ticked.includes(cell) ? 0 : clue));
    const field = fieldShowing({ ...exercise.position, clues, flags: standing.flags });
    return { ...standing, field, ticked, guessed, lastCell: exercise.moves.at(-1)?.cell ?? 0 };
  });

  constructor(private readonly host: Host) {}

  /** Nothing once the whole school is done. */
  get firstOpen(): Stage | undefined {
    return STAGES.find((stage) => !this.lessons.value[idOf(stage)]);
  }

  /** The drills in a row without a slip or a hint, this one included once it is done. */
  get streak(): number {
    const { state, attempt, isOver } = this.session;
    return standingOf(state).slips > 0 || attempt.help || attempt.origin.kind !== 'fresh'
      ? 0
      : state.streak + Number(isOver);
  }

  open() {
    this.cutter.warmUp();
    return () => this.cutter.cancel();
  }

  receive(lesson: LessonId): Promise<boolean> {
    return this.begin({ lesson, stage: 0 });
  }

  describe(cell: Cell): Phrase {
    const { field, ticked, guessed } = this.shown.value;
    const name = cellName(field.board, cell);
    if (cell === guessed) return say('mines.spokenGuess', { cell: name });
    return ticked.includes(cell)
      ? say('mines.spokenSafe', { cell: name })
      : describeCell(field, cell);
  }

  point({ kind, cell }: Move): void {
    const { session, host } = this;
    if (!session.isRunning) return;
    const exercise = session.state;
    const { position, lesson } = exercise;
    const move: Move = {
      kind: kind !== 'flag' && position.clues[cell] !== NO_CLUE ? 'chord' : kind,
      cell,
    };
    const before = standingOf(exercise);
    const standing = afterMove(position, before, move);
    this.slip.value = undefined;
    if (standing === before) return host.playSound('unpop');
    if (lesson === 'chord' && move.kind === 'open' && standing.left < before.left)
      return host.tell(say('mines.school.useChord'));
    this.walkthrough.clear();
    session.play({ ...exercise, moves: [...exercise.moves, move] });
    if (standing.slips > before.slips) return this.takeBack(move);
    host.announce(this.describe(cell));
    if (!session.isOver)
      host.playSound(kind === 'flag' ? 'pop' : 'tap', { pitch: rising(exercise.moves.length) });
  }

  hint(): void {
    const { session, walkthrough } = this;
    if (!session.isRunning) return;
    this.host.clearNotice();
    this.slip.value = undefined;
    if (walkthrough.step) return walkthrough.next();
    const hasNames = this.cursor.value !== undefined;
    session.noteHelp();
    walkthrough.show(stepsOf(session.state.position, hintIn(session.state), hasNames), hasNames);
    this.host.playSound('chime');
  }

  begin(stage: Stage): Promise<boolean> {
    return this.session.beginFresh(into(stage.lesson), levelOf(stage));
  }

  /** A drill that has been seen adds to no streak. */
  retry(): Promise<boolean> {
    const { state, attempt } = this.session;
    const origin = attempt.origin.kind === 'fresh' ? ({ kind: 'given' } as const) : attempt.origin;
    return this.session.begin(fromStart(state), origin, { isQuick: true, isRetry: true });
  }

  async drill(lesson: LessonId): Promise<void> {
    const { session, host } = this;
    const goesOn = session.isOver && session.state.lesson === lesson;
    const streak = goesOn ? this.streak : 0;
    await host.tryLater(async () => {
      const position = await this.cutter.run('drill', { lesson, seed: host.freshSeed() });
      if (position)
        await session.begin(
          { lesson, position, moves: [], streak },
          { kind: 'fresh' },
          into(lesson),
        );
    });
  }

  /** The first position after this lesson's, or else one that was left out. */
  get nextLesson(): Stage | undefined {
    return (
      STAGES.at(levelOf({ lesson: this.session.state.lesson, stage: STAGES_A_LESSON - 1 })) ??
      this.firstOpen
    );
  }

  /** The next position of the lesson. After its last come its drills. */
  goOn(): void {
    const { lesson, stage = STAGES_A_LESSON } = this.session.state;
    if (stage + 1 < STAGES_A_LESSON) void this.begin({ lesson, stage: stage + 1 });
    else void this.drill(lesson);
  }

  private takeBack(move: Move): void {
    const { position } = this.session.state;
    const { odds, certain } = answersTo(position);
    const chance = odds.chances[move.cell];
    const text =
      move.kind === 'flag'
        ? say(isInDoubt(chance) ? 'mines.school.mayBeSafe' : 'mines.school.isSafe')
        : certain.length === 0
          ? say('mines.school.riskier', { percent: percentOf(chance) })
          : say(isInDoubt(chance) ? 'mines.school.mayBeMine' : 'mines.school.isMine');
    const mines = layoutAgainst(position, move);
    this.slip.value = { ...move, mines, text };
    this.host.announce(say('mines.school.spokenLayout', { cells: namesOf(position, mines) }));
    this.host.playSound('refuse');
  }

  private arrive(): void {
    this.cutter.cancel();
    this.walkthrough.clear();
    this.slip.value = undefined;
    if (this.cursor.value !== undefined) this.cursor.value = 0;
  }

  private keepScore(exercise: Exercise, ending: Ending | undefined, { help }: Attempt): void {
    if (!ending) return;
    const { lesson, stage } = exercise;
    const { slips } = standingOf(exercise);
    if (stage !== undefined) {
      const best = { slips, stars: starsFor(slips, help !== undefined) };
      this.lessons.value = lessonsFormat.merge(this.lessons.value, {
        [idOf({ lesson, stage })]: best,
      });
    } else if (this.streak > (this.streaks.value[lesson] ?? 0))
      this.streaks.patch({ [lesson]: this.streak });
  }
}
