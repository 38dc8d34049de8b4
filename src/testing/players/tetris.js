import { Random } from '../../core/random';
import { PLAYERS, playOut } from '../../games/tetris/rules/bot';
import { newDeal } from '../../games/tetris/rules/pieces/deal';
import { HANDLING_LIMITS, recordingFormat } from '../../games/tetris/rules/formats';
import { advance, input, newGame, tap } from '../../games/tetris/rules/play/game';
import { CLASSIC_LIMITS, classicRules, MODES } from '../../games/tetris/rules/modes';
import { painted, rulesFor } from '../../games/tetris/rules/practice/position';
import {
  freePractice,
  positionOf,
  practiceOf,
  turnedTo,
  withNext,
} from '../../games/tetris/rules/practice/practice';
import { setUpsFormat } from '../../games/tetris/rules/practice/formats';
import { setUpsOf } from '../../games/tetris/rules/practice/set-ups';
import { beats, NO_RECORDS, withGame } from '../../games/tetris/rules/records/records';
import { seek } from '../../games/tetris/rules/replay';
import { matchFormat } from '../../games/tetris/rules/versus/formats';
import {
  advanceMatch,
  isInPlay,
  isOver,
  newMatch,
  seekMatch,
  winsOf,
} from '../../games/tetris/rules/versus/match';
import { VERSUS } from '../../games/tetris/rules/versus/rules';
import { form, numberIn, oneOf, onOrOff, within } from './play';

const fieldsOf = (limits) =>
  Object.fromEntries(Object.entries(limits).map(([name, range]) => [name, numberIn(range)]));

const classicSetup = form({
  ...fieldsOf(CLASSIC_LIMITS),
  textSkin: onOrOff,
  sharedRecordSize: oneOf('7x10', '12x20'),
});

const start = (random) =>
  newGame(
    random.pick([...Object.values(MODES), classicRules(classicSetup.start(random))]),
    newDeal(Random.seeded(random.below(1e9))),
  );

const KEYS = ['left', 'right', 'soft', 'turn', 'turnBack', 'flip', 'drop', 'hold', 'fast', 'down'];

function playedOut(random) {
  const game = newGame(MODES.tetromino, newDeal(Random.seeded(random.below(1e9))));
  while (game.phase === 'playing') {
    advance(game, game.time + 50);
    tap(game, random.pick(['left', 'right', 'turn', 'drop']));
  }
  return game;
}

export const endOf = (recording) => seek(recording, recording.time);

/** The score that the text of a replay leads to. */
export const scoreOfReplay = (text) => endOf(recordingFormat.decode(text)).score;

/** The text of the replay of a tetromino sprint that reaches its goal. */
export const finishedSprint = () =>
  recordingFormat.encode(playOut(MODES['tetromino-sprint'], PLAYERS.good, 1));

function keepReplay(replays, random) {
  const game = playedOut(random);
  const best = replays.best && endOf(recordingFormat.decode(replays.best));
  const last = recordingFormat.encode(game);
  const isBest = !best || beats(game, withGame(NO_RECORDS, best));
  return { ...replays, last, best: isBest ? last : replays.best };
}

const startMatch = (random) =>
  newMatch(random.pick(Object.values(VERSUS)), random.pick(['friend', 'owl']), random.below(1e9));

function pressInMatch(match, random) {
  if (!isInPlay(match)) return;
  const game = random.pick(match.round.games);
  for (const action of [random.pick(KEYS), 'drop', 'drop']) tap(game, action);
}

function startPractice(random) {
  const pieces = random.pick(['dominoes', 'tetrominoes']);
  return random.chance(0.5)
    ? freePractice(pieces, random.below(1e9))
    : practiceOf(pieces, random.pick(setUpsOf(pieces)));
}

function paintPractice(practice, random) {
  const rules = rulesFor(practice.pieces);
  const x = random.below(rules.width);
  const y = random.below(rules.height);
  return withNext(practice, painted(positionOf(practice), rules, x, y, random.below(9)));
}

export const players = {
  'tetris-match': {
    start: startMatch,
    actions: [
      (match, random) => advanceMatch(match, match.time + random.below(2000)),
      pressInMatch,
      pressInMatch,
      (match, random) => (isOver(match) ? startMatch(random) : match),
    ],
    view(recording) {
      const match = recording.round ? recording : seekMatch(recording, recording.time);
      return [match.time, winsOf(match), match.round.games];
    },
  },
  'tetris-last-match': form({ text: (random) => matchFormat.encode(startMatch(random)) }),
  'tetris-ladder': {
    start: () => ({}),
    actions: [
      (ladder, random) => {
        const name = random.pick(['snail', 'owl']);
        const outcome = random.pick(['won', 'lost']);
        const tally = ladder[name] ?? { won: 0, lost: 0 };
        return { ...ladder, [name]: { ...tally, [outcome]: tally[outcome] + 1 } };
      },
    ],
  },
  'tetris-seating': form({ isFaceToFace: onOrOff }),
  'tetris-practice': {
    start: startPractice,
    actions: [paintPractice, paintPractice, (practice) => turnedTo(practice, practice.at - 1)],
  },
  'tetris-coaching': form({ hasGravity: onOrOff, finesse: oneOf('off', 'show', 'again') }),
  'tetris-set-ups': {
    start: () => ({}),
    actions: [
      (solved, random) =>
        setUpsFormat.merge(solved, {
          [random.pick(setUpsOf('dominoes'))]: {
            faults: random.below(4),
            stars: 1 + random.below(3),
          },
        }),
    ],
  },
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
    guardsDrop: onOrOff,
  }),
  'tetris-classic-setup': classicSetup,
};
