import { journeyType } from '../../games/maze/rules/journey/formats';
import { stageOf, STAGES } from '../../games/maze/rules/journey/lands';
import { placeNow } from '../../games/maze/rules/journey/rules';
import { bestWay } from '../../games/maze/rules/journey/search';
import { glide } from '../../games/maze/rules/journey/trip';
import { RIGHT } from '../../games/maze/rules/maze';

export const bots = {
  'maze journey': {
    type: journeyType,
    deal: (random) => ({ id: random.pick(STAGES).id }),
    move(trip, random) {
      const level = stageOf(trip.id);
      const best = random.chance(0.7) ? bestWay(level, placeNow(trip))?.[0] : undefined;
      return glide(level, placeNow(trip), best ?? random.below(4));
    },
    // No level is this wide, and nothing turns a walker back from its right edge.
    illegalMove: () => Array(200).fill(RIGHT),
  },
};
