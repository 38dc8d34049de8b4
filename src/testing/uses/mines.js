import { Refusal } from '../../core/refusal';
import { analyse } from '../../games/mines/rules/hints/analysis';
import { clashText } from '../../games/mines/rules/solver/clash';

export const uses = {
  'mines-position'(position) {
    const { clash } = analyse(position);
    if (clash) throw new Refusal(clashText(position, clash));
  },
};
