import { logOf } from '../../engine/move-log';
import { SIDE } from '../../games/mines/rules/board/board';
import { closedPosition, withSymbol } from '../../games/mines/rules/board/position';
import { CLASSIC_SIDE, classicBoard, DENSITY } from '../../games/mines/rules/classic/setup';
import { GRADES } from '../../games/mines/rules/dealing/spec';
import {
  classicFormat,
  drillsFormat,
  gameFormat,
  HOLD_TIME,
  lessonsFormat,
} from '../../games/mines/rules/formats';
import { LEVELS } from '../../games/mines/rules/modern/levels';
import { undealtSetup } from '../../games/mines/rules/modern/rules';
import { NO_RECORDS, trimmedHistory, withResult } from '../../games/mines/rules/records/records';
import { LESSON_IDS, STAGES } from '../../games/mines/rules/school/lessons';
import { sameName } from '../../storage/merge';
import { anyName, form, numberIn, oneOf, onOrOff, within } from './play';

const anyFinished = (random) => ({
  size: '9×9/10',
  won: random.chance(0.6),
  date: 1.8e12 + random.below(1e9),
  time: random.below(90_000),
  bbbv: random.below(50),
  clicks: random.below(90),
  isHelped: random.chance(0.3),
  // Some are long, so that the history runs out of room.
  save: gameFormat
    .encode(logOf(undealtSetup({ ...LEVELS.beginner, noGuess: random.chance(0.5) })))
    .padEnd(random.chance(0.15) ? 200_000 : 0),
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
  return [
    { name, save: classicFormat.encode(logOf(classicBoard({ width: 8, height: 8 }, 15, random))) },
    ...others,
  ];
}

function startPosition(random) {
  const size = { width: within(random, SIDE), height: within(random, SIDE) };
  return closedPosition(size, within(random, { min: 0, max: size.width * size.height }));
}

export const players = {
  'mines-position': {
    start: startPosition,
    actions: [
      (position, random) =>
        withSymbol(position, random.below(position.clues.length), random.pick('HF0138')),
    ],
  },
  'mines-lessons': {
    start: () => ({}),
    actions: [
      (lessons, random) =>
        lessonsFormat.merge(lessons, {
          [STAGES[random.below(5)].id]: { slips: random.below(4), stars: 1 + random.below(3) },
        }),
    ],
  },
  'mines-drills': {
    start: () => ({}),
    actions: [
      (bests, random) =>
        drillsFormat.merge(bests, { [random.pick(LESSON_IDS)]: { streak: random.below(20) } }),
    ],
  },
  'mines-school-offered': { start: () => false, actions: [() => true] },
  'mines-controls': form({
    hasQuestionMarks: onOrOff,
    numberFlags: onOrOff,
    tapFlags: onOrOff,
    holdTime: numberIn(HOLD_TIME),
  }),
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
    showsBbbv: onOrOff,
    typing: onOrOff,
  }),
  'mines-classic-setup': form({
    width: numberIn(CLASSIC_SIDE),
    height: numberIn(CLASSIC_SIDE),
    density: numberIn(DENSITY),
  }),
};
