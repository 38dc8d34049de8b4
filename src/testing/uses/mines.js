import { Refusal } from '../../core/refusal';
import { analyse } from '../../games/mines/rules/hints/analysis';
import { hintIn } from '../../games/mines/rules/school/help';
import { clashText } from '../../games/mines/rules/solver/clash';

export const uses = {
  'mines-position'(position) {
    const { clash } = analyse(position);
    if (clash) throw new Refusal(clashText(position, clash));
  },
  'mines-school': ({ state }) => state.left > 0 && hintIn(state),
};
