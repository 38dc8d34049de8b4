import { computed, signal } from '@preact/signals';
import { say, type Phrase } from '../../../core/language/phrase';
import { Refusal } from '../../../core/refusal';
import type { Unbind } from '../../../core/unbind';
import { ILLEGAL_MOVE } from '../../../engine/rules';
import type { Opener } from '../../../session/files';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import type { BeginOptions } from '../../../session/options';
import { BestResults } from '../../../session/records/best-results';
import { Campaign } from '../../../session/records/campaign';
import { Session } from '../../../session/session';
import { comboPitch } from '../../../session/sounds';
import { cellListOf, cellName, type Cell } from '../rules/board/board';
import type { Move } from '../rules/board/field';
import { fieldShowing } from '../rules/board/position';
import { NO_CLUE } from '../rules/board/view';
import { LARGEST_FILE } from '../rules/files/board-text';
import { percentOf, stepsOf } from '../rules/hints/hint-steps';
import { drillsFormat, lessonsFormat } from '../rules/records/formats';
import { schoolType } from '../rules/school/formats';
import { counterexampleTo, hintIn } from '../rules/school/help';
import {
  idOf,
  STAGES,
  STAGES_PER_LESSON,
  type LessonId,
  type Stage,
} from '../rules/school/lessons';
import {
  stageSetup,
  type Exercise,
  type ExerciseGame,
  type ExerciseSetup,
} from '../rules/school/rules';
import { isUncertain } from '../rules/solver/odds';
import { schoolStickersFor } from '../rules/stickers';
import { Controls } from './controls';
import { handOver } from './handover';
import type { MinesJobs } from './jobs';
import { describeCell } from './spoken';
import { Walkthrough } from './walkthrough';

/** The milliseconds that a replay takes over one move. */
const REPLAY_PACE = 600;

/** The notice that offers the previous exercise back covers the lesson's text, so it repeats that text. */
const entering = (lesson: LessonId): BeginOptions => ({
  isQuick: true,
  remark: say(`mines.idea.${lesson}`),
});

/** A move that was taken back, with the mines of a layout in which it is wrong. */
export interface Slip extends Move {
  mines: Cell[];
  text: Phrase;
}

/** The lessons and their drills. */
export class SchoolMode implements Mode {
  readonly campaign = new Campaign(this.host, {
    levels: STAGES,
    format: lessonsFormat,
    idOf: ({ setup: { lesson, stage } }: ExerciseGame) =>
      stage === undefined ? undefined : idOf({ lesson, stage }),
    figures: ({ state }) => ({ slips: state.slips }),
    goals({ state }, isHelped) {
      // Each slip costs a star, and so does using hints.
      const starsLost = state.slips + Number(isHelped);
      return [starsLost <= 1, starsLost === 0];
    },
  });
  readonly drillBests = new BestResults(this.host, drillsFormat);
  readonly walkthrough = new Walkthrough(this.host);
  readonly drillWork = this.host.newWork<MinesJobs>();
  readonly slip = signal<Slip | undefined>();
  /** It is undefined unless the player is using the keys. */
  readonly cursor = signal<Cell | undefined>();
  readonly session: Session<ExerciseSetup, Exercise, Move> = new Session(this.host, {
    type: schoolType,
    fresh: (level) => stageSetup(STAGES.at(level - 1) ?? this.campaign.firstOpen ?? STAGES[0]),
    firstOpenLevel: () => this.campaign.firstOpenNumber,
    campaign: this.campaign,
    onReplaced: () => this.resetForNewExercise(),
    onEnd: ({ setup }, outcome) => {
      if (outcome && this.streak > 0) this.drillBests.note(setup.lesson, { streak: this.streak });
    },
    stickers: () => schoolStickersFor(this.campaign.bests.all, this.drillBests.all),
    replayPace: () => REPLAY_PACE,
    contest: { measure: 'steps' },
  });
  readonly controls = new Controls(this.host, this.session);
  /** Only a challenge opens here. Any other file is for the timed game. */
  readonly files: Opener = {
    maxBytes: LARGEST_FILE,
    open: (file) => handOver(this.host, 'modern', file),
  };

  /** The exercise on the screen: the player's own, or a moment of a replay. */
  readonly shown = computed(() => {
    const { state, moves } = this.session.shown;
    const { position, answers, opened, flags, left } = state;
    // If no cell is certain, even the best cell may be a mine, so it gets no tick.
    const isGuess = answers.certain.length === 0;
    const ticked = isGuess ? [] : opened;
    const guessed = isGuess ? opened.at(0) : undefined;
    const clues = position.clues.map((clue, cell) => (ticked.includes(cell) ? 0 : clue));
    const field = fieldShowing({ ...position, clues, flags });
    return { field, ticked, guessed, left, lastCell: moves.at(-1)?.move.cell ?? 0 };
  });

  constructor(private readonly host: Host) {}

  /** The new drills in a row without a slip or a hint. The present one counts once it is solved. */
  get streak(): number {
    const { game, attempt, isOver } = this.session;
    const isClean = game.state.slips === 0 && !attempt.help && attempt.origin.kind === 'fresh';
    return isClean ? game.setup.streak + Number(isOver) : 0;
  }

  /** The id of the level in play. It is undefined during a drill. */
  get levelId(): string | undefined {
    const { lesson, stage } = this.session.game.setup;
    return stage === undefined ? undefined : idOf({ lesson, stage });
  }

  /** The first position of the next lesson. After the last lesson it is the first position that is not solved yet. */
  get nextLesson(): Stage | undefined {
    const id = idOf({ lesson: this.session.state.lesson, stage: STAGES_PER_LESSON - 1 });
    return STAGES.at(this.campaign.numberOf({ id })) ?? this.campaign.firstOpen;
  }

  open(): Unbind {
    this.drillWork.warmUp();
    return () => this.drillWork.cancel();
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
    const before = session.state;
    const isOnNumber = kind !== 'flag' && before.position.clues[cell] !== NO_CLUE;
    const move: Move = { kind: isOnNumber ? 'chord' : kind, cell };
    this.slip.value = undefined;
    // The rules are asked first, because their reason for a refusal is advice here, and not an error.
    const after = session.rules.apply(before, move);
    if (after instanceof Refusal)
      return after === ILLEGAL_MOVE ? host.playSound('unpop') : host.tell(after.phrase);
    this.walkthrough.clear();
    if (!session.move(move)) return;
    if (after.slips > before.slips) return this.explainSlip(move);
    host.announce(this.describe(cell));
    if (!session.isOver)
      host.playSound(kind === 'flag' ? 'pop' : 'tap', { pitch: comboPitch(before.moveCount) });
  }

  hint(): void {
    const { session, walkthrough } = this;
    if (!session.isRunning) return;
    this.host.clearNotice();
    this.slip.value = undefined;
    if (walkthrough.step) return walkthrough.next();
    const namesCells = this.cursor.value !== undefined;
    session.noteHelp();
    walkthrough.show(
      stepsOf(session.state.position, hintIn(session.state), namesCells),
      namesCells,
    );
    this.host.playSound('chime');
  }

  begin(stage: Stage): Promise<boolean> {
    const level = this.campaign.numberOf({ id: idOf(stage) });
    return this.session.beginFresh(entering(stage.lesson), level);
  }

  /** A drill that the player has seen is no longer new, and so adds to no streak. */
  retry(): Promise<boolean> {
    const { origin } = this.session.attempt;
    return this.session.retry({}, origin.kind === 'fresh' ? { kind: 'given' } : origin);
  }

  async drill(lesson: LessonId): Promise<void> {
    const { session, host } = this;
    const streak = session.isOver && session.state.lesson === lesson ? this.streak : 0;
    await host.tryAsync(async () => {
      const position = await this.drillWork.run('drill', { lesson, seed: host.freshSeed() });
      if (position)
        await session.begin({ lesson, position, streak }, { kind: 'fresh' }, entering(lesson));
    });
  }

  /** Begins the lesson's next position. After its last position come its drills. */
  goOn(): void {
    const { lesson, stage = STAGES_PER_LESSON } = this.session.game.setup;
    if (stage + 1 < STAGES_PER_LESSON) void this.begin({ lesson, stage: stage + 1 });
    else void this.drill(lesson);
  }

  private explainSlip(move: Move): void {
    const { position, answers } = this.session.state;
    const chance = answers.odds.chances[move.cell];
    const text =
      move.kind === 'flag'
        ? say(isUncertain(chance) ? 'mines.school.mayBeSafe' : 'mines.school.isSafe')
        : answers.certain.length === 0
          ? say('mines.school.riskier', { percent: percentOf(chance) })
          : say(isUncertain(chance) ? 'mines.school.mayBeMine' : 'mines.school.isMine');
    const mines = counterexampleTo(position, move);
    this.slip.value = { ...move, mines, text };
    this.host.announce(say('mines.school.spokenLayout', { cells: cellListOf(position, mines) }));
    this.host.playSound('refuse');
  }

  private resetForNewExercise(): void {
    this.drillWork.cancel();
    this.walkthrough.clear();
    this.slip.value = undefined;
    if (this.cursor.value !== undefined) this.cursor.value = 0;
  }
}
