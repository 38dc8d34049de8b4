import { playfieldAt, practiceConfig } from '../../games/tetris/rules/practice/position';

export const uses = {
  'tetris-practice': ({ setup, state }) =>
    playfieldAt(state.position, practiceConfig(setup.pieces)),
};
