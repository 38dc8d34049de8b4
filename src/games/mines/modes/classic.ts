import { computed, signal } from '@preact/signals';
import { say } from '../../../core/language/phrase';
import { excerpt } from '../../../core/refusal';
import { logOf } from '../../../engine/move-log';
import type { OpenedFile, Opener, SharedFile } from '../../../session/files';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { Session } from '../../../session/session';
import { looksLikeSave } from '../../../storage/format';
import type { Board } from '../rules/board/board';
import { OPEN, type Move } from '../rules/board/field';
import { lateFlagsIn, parseMoves, requirePlayable } from '../rules/classic/commands';
import { classicFormat, classicSettingsFormat, classicType } from '../rules/classic/formats';
import type { ClassicLog, ClassicState, Step } from '../rules/classic/rules';
import { CLASSIC_SIDE, classicBoard } from '../rules/classic/setup';
import { isText, readBoardFile } from '../rules/files/board-file';
import { LARGEST_FILE } from '../rules/files/board-text';
import { LONGEST_NAME } from '../rules/formats';
import { Controls } from './controls';
import { MoveFeedback } from './feedback';
import { loadNamed, watchedOrOwnLog, watchOrLoad } from './logs';
import { Review } from './review';
import { SaveSlots } from './save-slots';
import { runCommand } from './typed-commands';

const FIRST_SETTINGS = { width: 8, height: 8, density: 15 };

/** The milliseconds that a replay takes over one step. */
const REPLAY_PACE = 600;

/** How many whole steps the first so many commands of a game make. */
function stepsIn({ moves }: ClassicLog, commands: number): number {
  let left = commands;
  return moves.findIndex(({ move }) => (left -= move.length) < 0);
}

/** The school exercise. */
export class ClassicMode implements Mode {
  readonly settings = this.host.stored(classicSettingsFormat, () => FIRST_SETTINGS);
  /** The exercise asks for the size and the density at the start, so a first visit waits for them. */
  readonly isAskingSize = signal(false);
  readonly session: Session<Board, ClassicState, Step> = new Session(this.host, {
    type: classicType,
    fresh: (_level, previous) => {
      if (!previous) this.isAskingSize.value = true;
      // The stored size may be 1×1, which is refused. That must not keep the mode from opening.
      return this.deal(previous ? this.settings.value : FIRST_SETTINGS);
    },
    onReplaced: () => (this.isAskingSize.value = false),
    hasBegun: ({ state }) => state.steps > 0,
    replayPace: () => REPLAY_PACE,
    contest: { measure: 'steps' },
  });
  readonly controls = new Controls(this.host);
  readonly files: Opener = { maxBytes: LARGEST_FILE, open: (file) => this.openFile(file) };
  readonly slots = new SaveSlots(this.host, 'mines-slots', {
    write: () =>
      this.session.isOver || this.isAskingSize.value
        ? undefined
        : classicFormat.encode(this.session.game),
    load: (text, name, origin) =>
      loadNamed(this.host, this.session, classicFormat.decode(text), { name, origin }),
    offer: (text, name) => ({
      label: say('mines.classicDownload'),
      run: () => this.host.download(`${name}.json`, text),
    }),
  });
  readonly review = new Review(this.host, this.session, {
    playedBoard: ({ setup, moves, isPartial }) =>
      isPartial ? undefined : { board: setup, moves: moves.flatMap(({ move }) => move) },
    namesCells: () => true,
  });

  /** What is on the screen: the game in play, a moment of a replay, or a guess of a review. */
  readonly shown = computed(() => {
    const guess = this.review.guess.value;
    const { state, moves } = this.session.shown;
    return {
      field: this.review.shownField,
      steps: guess ? stepsIn(watchedOrOwnLog(this.session), guess.movesBefore) : state.steps,
      lastCell: guess?.cell ?? moves.at(-1)?.move.at(-1)?.cell ?? 0,
    };
  });

  private readonly feedback = new MoveFeedback(this.host);

  constructor(private readonly host: Host) {}

  shared(): SharedFile {
    return {
      name: 'mines-classic.json',
      content: classicFormat.encode(watchedOrOwnLog(this.session)),
    };
  }

  startAgain(): void {
    void this.host.tryAsync(() => this.session.beginFresh());
  }

  playWatchedBoard(): void {
    void this.session.begin(watchedOrOwnLog(this.session).setup, { kind: 'given' });
  }

  /** A click or a tap. One on an open cell is ignored without a message, since it is usually an accident. */
  point(move: Move): void {
    const { isOver, state } = this.session;
    if (!isOver && state.marks[move.cell] !== OPEN) this.host.tryAction(() => this.play([move]));
  }

  type(line: string): void {
    if (this.isAskingSize.value && !line.trim()) this.startAgain();
    else runCommand(this.host, this, line);
  }

  playLine(line: string): void {
    // Whoever types a move at once has accepted the size that the form shows.
    if (this.isAskingSize.value) this.session.swap(logOf(this.deal(this.settings.value)));
    this.play(parseMoves(this.session.state.board, line));
  }

  private deal(chosen: typeof FIRST_SETTINGS): Board {
    return classicBoard(chosen, chosen.density, this.host.freshRandom());
  }

  private play(step: Step): void {
    const before = this.session.state;
    // The session would refuse a line after the end too, but without saying why.
    requirePlayable(before, step);
    this.session.moveOrThrow(step);
    this.isAskingSize.value = false;
    this.feedback.report(before, this.session.state, step[step.length - 1].cell);
    const lateFlags = lateFlagsIn(before, step);
    if (lateFlags) this.host.tell(lateFlags);
  }

  private openFile(file: OpenedFile): Promise<void> {
    const game: ClassicLog =
      isText(file) && looksLikeSave(file.text())
        ? classicFormat.decode(file.text())
        : logOf(readBoardFile(file, CLASSIC_SIDE.max).board);
    const name = excerpt(file.name, LONGEST_NAME);
    return watchOrLoad(this.host, this.session, game, { name, origin: file.origin });
  }
}
