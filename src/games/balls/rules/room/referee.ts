import { pacedComputer, type Referee } from '../../../../rooms/protocol/room-game';
import type { Wall } from '../fence/field';
import { timeAfter } from '../fence/time';
import { chooseWall, SKILLS } from '../levels/computer';
import { LEVELS, setupOf, type LevelSetup } from '../levels/levels';
import type { Round } from '../levels/round';

/** A newcomer can clear these levels, and their pens and pickups leave room for a better score. */
const ROOM_LEVELS = LEVELS.slice(2, 12);

export const fenceReferee: Referee<LevelSetup, Round, Wall> = {
  deal: (random) => setupOf(random.pick(ROOM_LEVELS)),
  computer(random) {
    const skill = random.pick([SKILLS.newcomer, SKILLS.regular]);
    let plan: Wall | undefined;
    // It looks and acts in turn, since a wall is chosen for where the balls will be after its reaction time.
    return pacedComputer(2000, ({ state }, move) => {
      if (plan) move(plan);
      plan = plan || state.growing ? undefined : chooseWall(state, skill, random);
      return plan ? timeAfter(skill.delay) : random.between(800, 2200);
    });
  },
};
