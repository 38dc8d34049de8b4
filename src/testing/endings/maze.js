import { Random } from '../../core/random';
import { stageOf, STAGES } from '../../games/maze/rules/journey/stages';
import { currentPlace } from '../../games/maze/rules/journey/rules';
import { drivers } from '../drivers/all';
import { won, lost, level, usually, withEachStars } from './helpers';

/** Walks to and fro at the start until the stars are lost, and then takes the best way. */
function dawdle(mode, starsLost) {
  const { par } = mode.stage.value;
  const wasted = [0, 1, par][starsLost];
  const [there] = mode.solutionFromHere.value;
  const start = currentPlace(mode.session.state).cell;
  const next = mode.shortest.value.find((cell) => cell !== start);
  while (mode.shown.value.steps < wasted) [next, start].forEach((cell) => mode.dragTo(cell));
  mode.go(there);
  drivers['maze/journey'].finish(mode);
}

function wanderUntilCaught(mode) {
  const random = Random.seeded(1);
  while (mode.session.result?.isWon !== false) {
    if (mode.session.isOver) mode.session.history.undo();
    mode.go(random.below(4));
  }
}

const guarded = STAGES.find(({ id }) => stageOf(id).things.includes('G'));

export const endings = {
  'maze/journey': {
    ...withEachStars(dawdle),
    caught: lost(wanderUntilCaught, { begin: level(guarded.number) }),
    'the last level': won(drivers['maze/journey'].finish, { begin: level(STAGES.length) }),
  },
  'maze/walk': { won: won(usually('maze/walk')) },
};
