import type { Host } from '../../../session/host';
import { ownsSharedRecord, SHARED_RECORD_KEY } from '../../../storage/migrations/tetris';
import { logOf } from '../../../engine/move-log';
import { newDeal } from '../rules/pieces/deal';
import {
  CLASSIC_SETUP,
  classicConfig,
  FIRST_CLASSIC_SETTINGS,
  type ClassicSetup,
} from '../rules/solo/classic';
import { classicSetupFormat, recordsFormat } from '../rules/solo/formats';
import type { StoredRecords } from '../rules/solo/records';
import type { SoloSetup } from '../rules/solo/rules';
import { Bindings } from './bindings';
import { SoloMode } from './solo';

const USUAL_KEYS = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  turn: ['Enter', 'ArrowUp'],
  fast: ['Space'],
};

const settingsOn = (host: Host) => host.stored(classicSetupFormat, () => FIRST_CLASSIC_SETTINGS);

const freshSetup = (host: Host): SoloSetup => ({
  config: classicConfig(settingsOn(host).value),
  deal: newDeal(host.freshRandom()),
});

/** The school exercise. */
export class ClassicMode extends SoloMode {
  readonly setup = settingsOn(this.host);
  private readonly sharedRecord = this.host.stored(recordsFormat, () => ({}), SHARED_RECORD_KEY);

  constructor(host: Host) {
    super(host, 'classic', {
      usualConfig: classicConfig(CLASSIC_SETUP),
      bindings: new Bindings(host, 'classic', USUAL_KEYS),
      session: { fresh: () => freshSetup(host) },
    });
  }

  /** New settings apply at once to a game that has not begun, unless it is a friend's challenge. */
  changeSetup(changes: Partial<ClassicSetup>): void {
    const { session } = this;
    this.setup.patch(changes);
    if (!this.isLive() && session.game.time === 0 && !session.attempt.rival)
      session.swap(logOf(this.freshSetup()));
  }

  /** A new deal in a well of the chosen size and delays. */
  freshSetup(): SoloSetup {
    return freshSetup(this.host);
  }

  protected override storedRecords(): StoredRecords {
    const inherits = ownsSharedRecord(this.configInPlay.value, this.setup.value);
    return recordsFormat.merge(super.storedRecords(), inherits ? this.sharedRecord.value : {});
  }
}
