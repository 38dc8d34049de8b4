import type { Host } from '../../../session/host';
import { FIRST_SETUP, SHARED_RECORD_KEY, withSharedRecord } from '../rules/records/classic-records';
import { newDeal } from '../rules/pieces/deal';
import { classicSetupFormat, recordsFormat } from '../rules/formats';
import { newGame } from '../rules/play/game';
import { CLASSIC_SETUP, classicRules, type ClassicSetup } from '../rules/modes';
import { NO_RECORDS } from '../rules/records/records';
import { Bindings } from './bindings';
import { stacking } from './stacking';

export function classicMode(host: Host) {
  const setup = host.stored(classicSetupFormat, () => FIRST_SETUP);
  const sharedRecord = host.stored(recordsFormat, () => NO_RECORDS, SHARED_RECORD_KEY);
  const fresh = () => newGame(classicRules(setup.value), newDeal(host.freshRandom()));
  const bindings = new Bindings(host, 'classic', {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    turn: ['Enter', 'ArrowUp'],
    fast: ['Space'],
  });
  const mode = stacking(host, {
    id: 'classic',
    kind: classicRules(CLASSIC_SETUP),
    bindings,
    fresh,
    withEarlier: (own, size) => withSharedRecord(own, size, sharedRecord.value, setup.value),
  });

  /** New settings apply at once to a game that has not begun. */
  function changeSetup(changes: Partial<ClassicSetup>): void {
    setup.patch(changes);
    if (!mode.isLive() && mode.session.state.time === 0 && !mode.session.attempt.rival)
      mode.session.swap(fresh());
  }

  return { ...mode, setup, changeSetup };
}

export type ClassicMode = ReturnType<typeof classicMode>;
