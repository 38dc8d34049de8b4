import { step as stepClassic } from '../../games/billiards/rules/classic/classic';
import { step as stepFree } from '../../games/billiards/rules/free/free-table';
import { playLinkMatch, withTurn } from '../../games/billiards/rules/match/link-match';
import { matchRules } from '../../games/billiards/rules/match/rules';
import { puzzleRules } from '../../games/billiards/rules/puzzles/rules';
import { statesUpTo } from '../../games/billiards/rules/round/past';

/** A replay shoots from each stored position, and so does a player after an undo. */
const shootFromEachState =
  (rules) =>
  ({ moves, state }) =>
    statesUpTo(state).forEach(
      (each, index) => index < moves.length && rules.apply(each, moves[index].move),
    );

export const uses = {
  'billiards-classic': stepClassic,
  'billiards-free': (table) => stepFree(table, true),
  'billiards-puzzle': shootFromEachState(puzzleRules),
  'billiards-match': shootFromEachState(matchRules),
  'billiards-turn': (link) => withTurn(undefined, link, playLinkMatch(link).state),
};
