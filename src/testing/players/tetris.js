import { Random } from '../../core/random';
import { newDeal } from '../../games/tetris/rules/deal';
import { HANDLING_LIMITS, recordingFormat } from '../../games/tetris/rules/formats';
import { advance, input, newGame, tap } from '../../games/tetris/rules/game';
import { CLASSIC_LIMITS, classicRules, MODES } from '../../games/tetris/rules/modes';
import { beats, NO_RECORDS, withGame } from '../../games/tetris/rules/records';
import { seek } from '../../games/tetris/rules/replay';
import { form, numberIn, oneOf, onOrOff, within } from './play';

const fieldsOf = (limits) =>
  Object.fromEntries(Object.entries(limits).map(([name, range]) => [name, numberIn(range)]));

const classicSetup = form({ ...fieldsOf(CLASSIC_LIMITS), textSkin: onOrOff });

const start = (random) =>
  newGame(
    random.pick([...Object.values(MODES), classicRules(classicSetup.start(random))]),
    newDeal(Random.seeded(random.below(1e9))),
  );

const KEYS = ['left', 'right', 'soft', 'turn', 'turnBack', 'drop', 'hold', 'fast', 'down'];

function playedOut(random) {
  const game = newGame(MODES.tetromino, newDeal(Random.seeded(random.below(1e9))));
  while (game.phase === 'playing') {
    advance(game, game.time + 50);
    tap(game, random.pick(['left', 'right', 'turn', 'drop']));
  }
  return game;
}

export const endOf = (recording) => seek(recording, recording.time);

function keepReplay(replays, random) {
  const game = playedOut(random);
  const best = replays.best && endOf(recordingFormat.decode(replays.best));
  const last = recordingFormat.encode(game);
  const isBest = !best || beats(game, withGame(NO_RECORDS, best));
  return { ...replays, last, best: isBest ? last : replays.best };
}

export const players = {
  'tetris-game': {
    start,
    actions: [
      (game, random) => advance(game, game.time + random.below(4000)),
      (game, random) => tap(game, random.pick(KEYS)),
      (game, random) => tap(game, random.pick(KEYS)),
      (game, random) => input(game, random.pick(['left', 'right', 'soft']), random.below(2)),
      (game, random) => {
        const [setting, range] = random.pick(Object.entries(HANDLING_LIMITS));
        input(game, setting, within(random, range));
      },
      (game, random) => (game.phase === 'playing' ? game : start(random)),
    ],
    // What opens is a recording, and the game is where that leads.
    view: (game) => (game.well ? game : endOf(game)),
  },
  'tetris-records': {
    start: () => NO_RECORDS,
    actions: [(records, random) => withGame(records, playedOut(random))],
  },
  'tetris-replays': {
    start: () => ({}),
    actions: [
      keepReplay,
      (replays) => ({ ...replays, rival: replays.rival ? undefined : replays.best }),
    ],
  },
  'tetris-keys': form({
    hold: oneOf(['KeyC', 'ShiftLeft'], ['Space']),
    drop: oneOf([], ['Enter']),
  }),
  'tetris-handling': form({
    ...fieldsOf(HANDLING_LIMITS),
    buttons: oneOf('none', 'right', 'left'),
  }),
  'tetris-classic-setup': classicSetup,
};
