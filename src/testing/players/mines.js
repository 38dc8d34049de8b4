import { range } from '../../core/geometry';
import { sameName } from '../../storage/merge';
import {
  CLASSIC_SIDE,
  DENSITY,
  newClassic,
  playStep,
} from '../../games/mines/rules/classic/classic';
import { deal, SIDE } from '../../games/mines/rules/dealing/deal';
import { MOVE_KINDS } from '../../games/mines/rules/board/field';
import {
  classicFormat,
  gameFormat,
  HOLD_TIME,
  lessonsFormat,
} from '../../games/mines/rules/formats';
import { gameOn, newGame, redone, undone, withMove } from '../../games/mines/rules/game';
import { GRADES } from '../../games/mines/rules/dealing/grades';
import { closedPosition, painted } from '../../games/mines/rules/board/position';
import { NO_RECORDS, trimmedHistory, withResult } from '../../games/mines/rules/records/records';
import { drillOf } from '../../games/mines/rules/school/drills';
import { exerciseAt } from '../../games/mines/rules/school/exercise';
import { idOf, LESSON_IDS, STAGES } from '../../games/mines/rules/school/lessons';
import { anyName, form, numberIn, oneOf, onOrOff, within } from './play';

const anyMove = ({ width, height }, random, kinds = ['open', 'flag', 'flag']) => ({
  kind: random.pick(kinds),
  cell: random.below(width * height),
});

const startClassic = (random) =>
  newClassic(
    { width: within(random, CLASSIC_SIDE), height: within(random, { ...CLASSIC_SIDE, min: 2 }) },
    within(random, DENSITY),
    random,
  );

function startGame(random) {
  const width = within(random, SIDE);
  const height = within(random, SIDE);
  const mines = within(random, { min: 1, max: width * height - 1 });
  return newGame({ width, height, mines, noGuess: false });
}

function click(game, random) {
  const move = anyMove(game.setup, random, game.board ? MOVE_KINDS : ['open']);
  const board = game.board ?? deal(game.setup, move.cell, random);
  return withMove({ ...game, board, time: game.time + random.below(5000) }, move);
}

const anyFinished = (random) => ({
  size: '9×9/10',
  won: random.chance(0.6),
  date: 1.8e12 + random.below(1e9),
  time: random.below(90_000),
  bbbv: random.below(50),
  clicks: random.below(90),
  isHelped: random.chance(0.3),
  // Some are long, so that the history runs out of room.
  save: gameFormat.encode(startGame(random)).padEnd(random.chance(0.15) ? 200_000 : 0),
});

function finish(records, random) {
  const size = random.pick(['9×9/10 random', '16×16/40 no-guess']);
  const game = random.chance(0.8) ? { ...anyFinished(random), save: '{}' } : undefined;
  // Each seeded `random` stands for a device.
  random.device ??= String(random.below(1e9));
  return { ...records, [size]: withResult(records[size] ?? NO_RECORDS, game, random.device) };
}

function save(slots, random) {
  const name = anyName(random);
  const others = slots.filter((slot) => !sameName(slot.name, name));
  return [{ name, save: classicFormat.encode(startClassic(random)) }, ...others];
}

function startPosition(random) {
  const size = { width: within(random, SIDE), height: within(random, SIDE) };
  return closedPosition(size, within(random, { min: 0, max: size.width * size.height }));
}

const mark = (exercise, random) => ({
  ...exercise,
  moves: [...exercise.moves, anyMove(exercise.position, random, ['open', 'flag', 'chord'])],
});

export const players = {
  'mines-position': {
    start: startPosition,
    actions: [
      (position, random) =>
        painted(position, random.below(position.clues.length), random.pick('HF0138')),
    ],
  },
  'mines-school': {
    start: (random) => exerciseAt(random.pick(STAGES)),
    actions: [
      mark,
      mark,
      (_, random) => ({
        lesson: 'count',
        position: drillOf('count', random),
        moves: [],
        streak: random.below(20),
      }),
    ],
  },
  'mines-lessons': {
    start: () => ({}),
    actions: [
      (lessons, random) =>
        lessonsFormat.merge(lessons, {
          [idOf(STAGES[random.below(5)])]: { slips: random.below(4), stars: 1 + random.below(3) },
        }),
    ],
  },
  'mines-drills': {
    start: () => ({}),
    actions: [(streaks, random) => ({ ...streaks, [random.pick(LESSON_IDS)]: random.below(20) })],
  },
  'mines-school-offered': { start: () => false, actions: [() => true] },
  'mines-controls': form({
    hasQuestionMarks: onOrOff,
    numberFlags: onOrOff,
    tapFlags: onOrOff,
    holdTime: numberIn(HOLD_TIME),
  }),
  'mines-classic': {
    start: startClassic,
    actions: [
      (_, random) => startClassic(random),
      (game, random) =>
        playStep(
          game,
          range(1 + random.below(3)).map(() => anyMove(game.field.board, random)),
        ),
    ],
  },
  'mines-game': {
    start: startGame,
    actions: [
      click,
      click,
      click,
      undone,
      redone,
      (_, random) => startGame(random),
      ({ board, moves }) => board && gameOn(board, moves.at(0)?.cell ?? 0, true, 'hard'),
    ],
  },
  'mines-slots': { start: () => [], actions: [save, save, (slots) => slots.slice(1)] },
  'mines-records': { start: () => ({}), actions: [finish] },
  'mines-history': {
    start: () => [],
    actions: [(games, random) => trimmedHistory([anyFinished(random), ...games])],
  },
  'mines-setup': form({
    width: numberIn(SIDE),
    height: numberIn(SIDE),
    mines: numberIn({ min: 1, max: 9999 }),
    noGuess: onOrOff,
    logic: oneOf(undefined, ...GRADES),
    showsNotation: onOrOff,
    typing: onOrOff,
  }),
  'mines-classic-setup': form({
    width: numberIn(CLASSIC_SIDE),
    height: numberIn(CLASSIC_SIDE),
    density: numberIn(DENSITY),
  }),
};
