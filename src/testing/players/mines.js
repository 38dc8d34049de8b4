import { range } from '../../core/geometry';
import { sameName } from '../../core/merge';
import { CLASSIC_SIDE, DENSITY, newClassic, playStep } from '../../games/mines/rules/classic';
import { deal, SIDE } from '../../games/mines/rules/deal';
import { classicFormat, gameFormat } from '../../games/mines/rules/formats';
import { gameOn, newGame, redone, undone, withMove } from '../../games/mines/rules/game';
import { NO_RECORDS, trimmedHistory, withResult } from '../../games/mines/rules/records';
import { anyName, form, numberIn, onOrOff, within } from './play';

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
  const [width, height] = [within(random, SIDE), within(random, SIDE)];
  const mines = within(random, { min: 1, max: width * height - 1 });
  return newGame({ width, height, mines, noGuess: false });
}

function click(game, random) {
  const move = anyMove(game.setup, random, game.board ? ['open', 'flag', 'chord'] : ['open']);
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

export const players = {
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
      ({ board, moves }) => board && gameOn(board, moves.at(0)?.cell ?? 0, false),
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
    showsNotation: onOrOff,
    typing: onOrOff,
  }),
  'mines-classic-setup': form({
    width: numberIn(CLASSIC_SIDE),
    height: numberIn(CLASSIC_SIDE),
    density: numberIn(DENSITY),
  }),
};
