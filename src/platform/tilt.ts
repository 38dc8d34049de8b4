import type { Point } from '../core/geometry';
import type { Unbind } from '../core/unbind';
import { listen } from './listen';

export const offersTilt = 'DeviceOrientationEvent' in window;

/** Safari gives the tilt only after asking, from a tap. */
export async function allowTilt(): Promise<boolean> {
  const asking = DeviceOrientationEvent as unknown as { requestPermission?: () => Promise<string> };
  return (await asking.requestPermission?.().catch(() => 'denied')) !== 'denied';
}

/** Counted from portrait, as the sensor is. An iPad's `screen.orientation` counts from landscape. */
const screenAngle = () =>
  (window as { orientation?: number }).orientation ?? screen.orientation.angle;

/** Which way is down on the screen, up to length 1. Nothing where the device has no sensor. */
export function onTilt(handler: (down: Point | undefined) => void): Unbind {
  return listen(window, 'deviceorientation', ({ beta, gamma }) => {
    if (beta === null || gamma === null) return handler(undefined);
    const [pitch, roll, turn] = [beta, gamma, screenAngle()].map(
      (degrees) => (degrees * Math.PI) / 180,
    );
    const x = Math.cos(pitch) * Math.sin(roll);
    const y = Math.sin(pitch);
    handler({
      x: x * Math.cos(turn) + y * Math.sin(turn),
      y: y * Math.cos(turn) - x * Math.sin(turn),
    });
  });
}
