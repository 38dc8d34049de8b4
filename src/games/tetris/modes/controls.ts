import type { Host } from '../../../session/host';
import { handlingFormat } from '../rules/input/formats';
import { DROP_GUARD, USUAL_HANDLING } from '../rules/play/inputs';
import type { Handling } from '../rules/play/playfield';
import { Bindings } from './bindings';

const USUAL_KEYS = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  soft: ['ArrowDown'],
  drop: ['Space'],
  turn: ['ArrowUp', 'KeyX'],
  turnBack: ['KeyZ'],
  flip: ['KeyA'],
  hold: ['KeyC'],
};

/** The keys and the handling that all modes share, except for the school exercise. */
export class Controls {
  readonly settings = this.host.stored(handlingFormat, () => ({
    ...USUAL_HANDLING,
    buttons: 'none' as const,
    guardsDrop: true,
  }));
  readonly bindings = new Bindings(this.host, 'modern', USUAL_KEYS);

  constructor(private readonly host: Host) {}

  get handling(): Handling {
    const settings = this.settings.value;
    return { ...settings, dropGuard: settings.guardsDrop ? DROP_GUARD : 0 };
  }
}
