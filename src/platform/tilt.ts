import type { Point } from '../core/geometry';
import type { Unbind } from '../core/unbind';
import { listen } from './listen';

export const offersTilt = 'DeviceOrientationEvent' in window;

/** Safari reports the tilt only after asking the player, and it can ask only from a tap. */
export async function allowTilt(): Promise<boolean> {
  const asking = DeviceOrientationEvent as unknown as { requestPermission?: () => Promise<string> };
  return (await asking.requestPermission?.().catch(() => 'denied')) !== 'denied';
}

/**
 * The screen's angle from portrait, which is what the sensor uses. An iPad's `screen.orientation` counts from
 * landscape.
 */
const screenAngle = () =>
  (window as { orientation?: number }).orientation ?? screen.orientation.angle;

/**
 * Reports which way is down on the screen, as a vector of length 1 at most. It reports undefined if there is no
 * sensor.
 */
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
