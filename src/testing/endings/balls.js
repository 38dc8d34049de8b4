import { LEVELS as FENCE_LEVELS } from '../../games/balls/rules/levels/levels';
import { drivers } from '../drivers/all';
import { clearEndlessLevel, loseLevel, winLevel } from '../fence-wins';
import { won, lost, level } from './helpers';

const thirdLevel = level(3);
const fenceWin = (kind, stars) => won((mode) => winLevel(mode, kind), { stars, begin: thirdLevel });

export const endings = {
  'balls/levels': {
    '3 stars': fenceWin('three stars', 3),
    '2 stars, below the target': fenceWin('two stars, below the target', 2),
    '2 stars, a life lost': fenceWin('two stars, a life lost', 2),
    '1 star': fenceWin('one star', 1),
    lost: lost(loseLevel, { stars: 0, begin: thirdLevel }),
    'the last level': won((mode) => winLevel(mode), { begin: level(FENCE_LEVELS.length) }),
  },
  'balls/fence': {
    'a level cleared': won(clearEndlessLevel),
    lost: lost(drivers['balls/fence'].finish),
  },
};
