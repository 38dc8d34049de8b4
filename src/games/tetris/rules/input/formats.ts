import * as v from 'valibot';
import { integerIn } from '../../../../core/limits';
import { defineFormat } from '../../../../storage/format';
import { handlingUpgrades, keysUpgrades } from '../../../../storage/migrations/tetris';
import { HANDLING_LIMITS } from '../play/inputs';
import { ACTIONS } from '../play/playfield';

/** Each action's keys, by physical position. */
export const bindingsFormat = defineFormat({
  name: 'tetris-keys',
  schema: v.record(v.picklist(ACTIONS), v.array(v.string())),
  upgrades: keysUpgrades,
});

export const handlingFormat = defineFormat({
  name: 'tetris-handling',
  schema: v.object({
    repeatDelay: integerIn(HANDLING_LIMITS.repeatDelay),
    repeatRate: integerIn(HANDLING_LIMITS.repeatRate),
    softRate: integerIn(HANDLING_LIMITS.softRate),
    /** Whether there are on-screen buttons, and which hand has the ones that turn the piece. */
    buttons: v.picklist(['none', 'right', 'left']),
    guardsDrop: v.boolean(),
  }),
  upgrades: handlingUpgrades,
});
