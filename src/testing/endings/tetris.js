import { Random } from '../../core/random';
import { LONGEST_STALL } from '../../session/time/game-clock';
import { MODES } from '../../games/tetris/rules/solo/modes';
import { solve } from '../../games/tetris/rules/practice/advice';
import { setUpNamed } from '../../games/tetris/rules/practice/set-ups';
import { playWithWaits } from '../../games/tetris/rules/testing/test-player';
import { drivers } from '../drivers/all';
import { won, lost, withEachStars } from './helpers';

const FLAWLESS = { thinkingTime: 900, keyTime: 10, noise: 0, misdropRate: 0 };

/** Plays the first player's well to the end of the game. A computer opponent gets no plans meanwhile, and so loses. */
function stackWell(mode, device, wellOf) {
  const { session } = mode;
  const pass = (milliseconds) => {
    // A longer gap between two frames would count as a stall, and stop the game's clock.
    for (let left = Math.ceil(milliseconds); left > 0; left -= LONGEST_STALL) {
      device.pass(Math.min(left, LONGEST_STALL));
      session.tick();
    }
  };
  session.resume();
  while (!session.isOver) {
    pass(200);
    if (!session.isRunning) continue;
    const well = wellOf(session.state);
    for (const wait of playWithWaits(well, FLAWLESS, Random.seeded(1), (action) =>
      mode.players()[0].tap(action),
    )) {
      pass(wait);
      if (session.isOver || well !== wellOf(session.state)) break;
    }
  }
}

const winAlone = (mode, device) => stackWell(mode, device, (field) => field);

async function raceOwnGhost(mode, device) {
  await mode.race(undefined);
  winAlone(mode, device);
  await mode.race(mode.replays().last);
}

const soloEndings = (id) => ({
  lost: lost(drivers[`tetris/${id}`].finish),
  // A marathon has no goal, and so is always lost in the end.
  ...(MODES[id]?.goal && {
    won: won(winAlone),
  }),
});

const friend = (mode) => mode.choose('friend');

function fillWells(sides, mode, device) {
  mode.session.resume();
  while (!mode.session.isOver) {
    device.pass(200);
    mode.session.tick();
    sides.forEach((side) => mode.players()[side].tap('drop'));
  }
}

const VERSUS_ENDINGS = {
  won: won((mode, device) => stackWell(mode, device, ({ round }) => round.fields[0])),
  lost: lost((mode, device) => fillWells([0], mode, device)),
  'won by player 1': won((mode, device) => fillWells([1], mode, device), { begin: friend }),
  'won by player 2': won((mode, device) => fillWells([0], mode, device), { begin: friend }),
};

const HELD_KEYS = { farLeft: 'left', farRight: 'right', soft: 'soft' };

function pressRouteKey(mode, device, key) {
  if (!(key in HELD_KEYS)) return mode.player.tap(key);
  mode.player.press(HELD_KEYS[key]);
  for (let frame = 0; frame < 20; frame++) {
    device.pass(100);
    mode.tick();
  }
  mode.player.release(HELD_KEYS[key]);
}

/** Two keys too many cost a star, and advice costs two. */
async function solveSetUp(mode, starsLost, device) {
  while (!mode.session.isOver) {
    if (starsLost === 2) await mode.hint();
    const { goal } = setUpNamed(mode.session.game.setup.setUp);
    const [{ keys, holds }] = solve(mode.position, mode.config.value, goal);
    if (holds) mode.player.tap('hold');
    const waste = starsLost === 1 ? ['left', 'right'] : [];
    for (const key of [...waste, ...keys]) pressRouteKey(mode, device, key);
    mode.player.tap('drop');
  }
}

export const endings = {
  ...Object.fromEntries(
    [...Object.keys(MODES), 'classic'].map((id) => [`tetris/${id}`, soloEndings(id)]),
  ),
  'tetris/domino-sprint': {
    ...soloEndings('domino-sprint'),
    'a race against a ghost': won(winAlone, { begin: raceOwnGhost }),
  },
  'tetris/versus': VERSUS_ENDINGS,
  'tetris/tetromino-versus': VERSUS_ENDINGS,
  'tetris/practice': withEachStars(solveSetUp, { begin: (mode) => mode.choose('patch') }),
  'tetris/tetromino-practice': withEachStars(solveSetUp, { begin: (mode) => mode.choose('low') }),
};
