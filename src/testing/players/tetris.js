import { HANDLING_LIMITS } from '../../games/tetris/rules/play/inputs';
import { setUpsFormat } from '../../games/tetris/rules/practice/formats';
import { setUpsOf } from '../../games/tetris/rules/practice/set-ups';
import { CLASSIC_LIMITS } from '../../games/tetris/rules/solo/classic';
import { endOfReplay, recordingFormat, recordsFormat } from '../../games/tetris/rules/solo/formats';
import { MODES } from '../../games/tetris/rules/solo/modes';
import { beats, recordsOf, rowsOf } from '../../games/tetris/rules/solo/records';
import { newMatchGame } from '../../games/tetris/rules/testing/sparring';
import { PLAYERS, playOut } from '../../games/tetris/rules/testing/test-player';
import { VERSUS } from '../../games/tetris/rules/versus/configs';
import { matchFormat } from '../../games/tetris/rules/versus/formats';
import { form, numberIn, oneOf, onOrOff } from './play';

const fieldsOf = (limits) =>
  Object.fromEntries(Object.entries(limits).map(([name, range]) => [name, numberIn(range)]));

const classicSetup = form({
  ...fieldsOf(CLASSIC_LIMITS),
  textSkin: onOrOff,
  sharedRecordSize: oneOf('7x10', '12x20'),
});

const CARELESS = { thinkingTime: 50, keyTime: 10, noise: 1000, misdropRate: 0 };

const lostGame = (random) => playOut(MODES.tetromino, CARELESS, random.below(1e9));

/** The score that the text of a replay leads to. */
export const scoreOfReplay = (text) => endOfReplay(text).score;

/** The text of the replay of a tetromino sprint that reaches its goal. */
export const finishedSprint = () =>
  recordingFormat.encode(playOut(MODES['tetromino-sprint'], PLAYERS.good, 1));

function keepReplay(replays, random) {
  const game = lostGame(random);
  const last = recordingFormat.encode(game);
  const isBest = !replays.best || beats(game.state, recordsOf(endOfReplay(replays.best)));
  return { ...replays, last, best: isBest ? last : replays.best };
}

const keepRecords = (records, random) =>
  recordsFormat.merge(records, Object.fromEntries(rowsOf(recordsOf(lostGame(random).state))));

const startMatch = (random) =>
  newMatchGame(
    random.pick(Object.values(VERSUS)),
    random.pick(['friend', 'owl']),
    random.below(1e9),
  );

export const players = {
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
  'tetris-records': { start: () => ({}), actions: [keepRecords] },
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
