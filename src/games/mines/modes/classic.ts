import { computed, signal } from '@preact/signals';
import { looksLikeSave } from '../../../storage/format';
import { excerpt } from '../../../core/refusal';
import type { Contest } from '../../../session/legacy/contest';
import type { Host } from '../../../session/host';
import type { OpenedFile } from '../../../session/files';
import { Session } from '../../../session/legacy/session';
import { isText, readBoardFile } from '../rules/files/board-file';
import { LARGEST_FILE } from '../rules/files/board-text';
import {
  CLASSIC_SIDE,
  classicOn,
  newClassic,
  playStep,
  type ClassicGame,
} from '../rules/classic/classic';
import { lateFlagsIn, parseMoves } from '../rules/classic/commands';
import { OPEN, type Move } from '../rules/board/field';
import { classicFormat, classicSetupFormat, LONGEST_NAME } from '../rules/formats';
import { clearedOf, fieldAfterSteps, rerunClassic } from '../rules/rerun';
import { controlsOn } from './controls';
import { endingOf, load, reportMove } from './feedback';
import { Review } from './review';
import { slotsOn } from './slots';

const FIRST_SETUP = { width: 8, height: 8, density: 15 };

/** Milliseconds, in a replay. */
const STEP_TIME = 600;

const CONTEST: Contest<ClassicGame> = {
  measure: 'steps',
  figure: ({ steps }) => steps,
  rerun: rerunClassic,
  fromStart: ({ field }) => classicOn(field.board),
  progress: ({ field }) => clearedOf(field),
  elapsed: ({ steps }) => steps,
};

/** The whole steps in the first so many moves. */
function stepsBefore(game: ClassicGame | undefined, moves: number): number {
  let left = moves;
  return game?.played?.findIndex((step) => (left -= step.length) < 0) ?? 0;
}

export function classicMode(host: Host) {
  const setup = host.stored(classicSetupFormat, () => FIRST_SETUP);
  const lastCell = signal(0);
  const session = new Session<ClassicGame>(host, {
    format: classicFormat,
    fresh(_level, previous) {
      // The stored size may be one that is refused, which must not keep the mode from opening.
      const chosen = previous ? setup.value : FIRST_SETUP;
      return newClassic(chosen, chosen.density, host.freshRandom());
    },
    hasBegun: ({ steps }) => steps > 0,
    ending: ({ field }) => endingOf(field),
    onReplaced: () => (lastCell.value = 0),
    replayOf: (game) => game.played && { subject: game, duration: STEP_TIME * game.played.length },
    contest: CONTEST,
  });

  const review: Review<ClassicGame> = new Review(host, session, {
    movesOf: ({ field, played }) => played && { board: field.board, moves: played.flat() },
    shownField: () => shown.value.field,
    hasNames: () => true,
  });

  const stepsWatched = computed(() => Math.floor((session.replay.value?.time ?? 0) / STEP_TIME));

  /** The game on the screen: the player's own, or a moment of a replay. */
  const shown = computed(() => {
    const guess = review.guess.value;
    const field = review.field.value;
    if (guess && field)
      return {
        field,
        steps: stepsBefore(session.replay.value?.subject, guess.done),
        lastCell: guess.cell,
      };
    const game = session.replay.value?.subject;
    const steps = stepsWatched.value;
    if (!game) return { ...session.state, lastCell: lastCell.value };
    const last = game.played?.[steps - 1]?.at(-1);
    return { field: fieldAfterSteps(game, steps), steps, lastCell: last?.cell ?? 0 };
  });

  function step(moves: Move[]): void {
    const before = session.state;
    const after = playStep(before, moves);
    lastCell.value = moves[moves.length - 1].cell;
    session.play(after);
    reportMove(host, before.field, after.field, lastCell.value);
    const late = lateFlagsIn(before.field, moves);
    if (late) host.tell(late);
  }

  /** A click or a tap. On an open cell it is a slip of the hand, not an error. */
  function point(move: Move): void {
    if (!session.isOver && session.state.field.marks[move.cell] !== OPEN)
      host.tryAction(() => step([move]));
  }

  function open(file: OpenedFile): Promise<void> {
    const game =
      isText(file) && looksLikeSave(file.text())
        ? classicFormat.decode(file.text())
        : classicOn(readBoardFile(file, CLASSIC_SIDE.max).board);
    return load(host, session, game, excerpt(file.name, LONGEST_NAME), file.origin);
  }

  const startAgain = () => void host.tryLater(() => session.beginFresh());
  const slots = slotsOn(host, 'mines-slots', {
    playLine: (line) => step(parseMoves(session.state.field.board, line)),
    saveText: () => (session.isOver ? undefined : classicFormat.encode(session.state)),
    loadText: (save, name, origin) => load(host, session, classicFormat.decode(save), name, origin),
    startAgain,
  });

  return {
    session,
    setup,
    slots,
    shown,
    review,
    point,
    startAgain,
    controls: controlsOn(host),
    files: { maxBytes: LARGEST_FILE, open },
    shared: () => ({ name: 'mines-classic.json', content: classicFormat.encode(session.state) }),
  };
}

export type ClassicMode = ReturnType<typeof classicMode>;
