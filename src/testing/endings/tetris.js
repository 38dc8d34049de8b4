import { Random } from '../../core/random';
import { LONGEST_STALL } from '../../games/tetris/modes/hands';
import { waitsOf } from '../../games/tetris/rules/bot';
import { MODES as TETRIS_MODES } from '../../games/tetris/rules/modes';
import { solve } from '../../games/tetris/rules/practice/advice';
import { setUpNamed } from '../../games/tetris/rules/practice/set-ups';
import { drivers } from '../drivers/all';
import { won, lost, withEachStars } from './helpers';

const FLAWLESS = { thinking: 900, keying: 10, roughness: 0, slips: 0 };

/** Plays one well for as long as the game lasts. A computer's well gets no time to think, and fills. */
function stackWell(mode, device, wellOf) {
  const { session } = mode;
  const pass = (milliseconds) => {
    // A longer gap between two frames would count as a stall, and stop the game's clock.
    for (let left = Math.ceil(milliseconds); left > 0; left -= LONGEST_STALL) {
      device.pass(Math.min(left, LONGEST_STALL));
      session.refresh();
    }
  };
  session.resume();
  while (!session.isOver) {
    pass(200);
    if (!session.isRunning) continue;
    const well = wellOf(session.state);
    for (const wait of waitsOf(well, FLAWLESS, Random.seeded(1))) {
      pass(wait);
      if (session.isOver || well !== wellOf(session.state)) break;
    }
  }
}

const winAlone = (mode, device) => stackWell(mode, device, (game) => game);

async function raceOwnGhost(mode, device) {
  await mode.race(undefined);
  winAlone(mode, device);
  await mode.race(mode.replays().last);
}

const stackerEndings = (id) => ({
  lost: lost(drivers[`tetris/${id}`].finish),
  // A marathon has no goal, and so is always lost in the end.
  ...(TETRIS_MODES[id]?.goal && {
    won: won(winAlone),
  }),
});

const friend = (mode) => mode.choose('friend');

function fillWells(sides, mode, device) {
  mode.session.resume();
  while (!mode.session.isOver) {
    device.pass(200);
    mode.session.refresh();
    sides.forEach((side) => mode.seats()[side].tap('drop'));
  }
}

const VERSUS_ENDINGS = {
  won: won((mode, device) => stackWell(mode, device, ({ round }) => round.games[0])),
  lost: lost((mode, device) => fillWells([0], mode, device)),
  'won by player 1': won((mode, device) => fillWells([1], mode, device), { begin: friend }),
  'won by player 2': won((mode, device) => fillWells([0], mode, device), { begin: friend }),
};

const HELD_KEYS = { farLeft: 'left', farRight: 'right', soft: 'soft' };

function pressRouteKey(mode, device, key) {
  if (!(key in HELD_KEYS)) return mode.hands.tap(key);
  mode.hands.press(HELD_KEYS[key]);
  for (let frame = 0; frame < 20; frame++) {
    device.pass(100);
    mode.tick();
  }
  mode.hands.release(HELD_KEYS[key]);
}

/** Two keys too many cost a star, and advice costs two. */
async function solveSetUp(mode, starsLost, device) {
  while (!mode.session.isOver) {
    if (starsLost === 2) await mode.hint();
    const { goal } = setUpNamed(mode.session.state.setUp);
    const [{ keys, holds }] = solve(mode.position, mode.rules.value, goal);
    if (holds) mode.hands.tap('hold');
    const waste = starsLost === 1 ? ['left', 'right'] : [];
    for (const key of [...waste, ...keys]) pressRouteKey(mode, device, key);
    mode.hands.tap('drop');
  }
}

export const endings = {
  ...Object.fromEntries(
    [...Object.keys(TETRIS_MODES), 'classic'].map((id) => [`tetris/${id}`, stackerEndings(id)]),
  ),
  'tetris/domino-sprint': {
    ...stackerEndings('domino-sprint'),
    'a race against a ghost': won(winAlone, { begin: raceOwnGhost }),
  },
  'tetris/versus': VERSUS_ENDINGS,
  'tetris/tetromino-versus': VERSUS_ENDINGS,
  'tetris/practice': withEachStars(solveSetUp, { begin: (mode) => mode.choose('patch') }),
  'tetris/tetromino-practice': withEachStars(solveSetUp, { begin: (mode) => mode.choose('low') }),
};
