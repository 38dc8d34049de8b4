import { deviceFormat } from '../storage/formats';
import { freshSeed } from './device';
import { stored } from './entries';

const device = stored(deviceFormat, () =>
  [freshSeed(), freshSeed()].map((part) => part.toString(36)).join('-'),
);

/** Counts are kept by device, so that merging backups can add them without counting a game twice. */
export function deviceId(): string {
  device.save();
  return device.peek();
}
