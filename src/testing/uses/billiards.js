import { step as stepClassic } from '../../games/billiards/rules/classic/classic';
import { step as stepFree } from '../../games/billiards/rules/free';
import { withTurn } from '../../games/billiards/rules/match/link-match';

export const uses = {
  'billiards-classic': stepClassic,
  'billiards-free': (table) => stepFree(table, true),
  'billiards-turn': (link) => withTurn(undefined, link),
};
