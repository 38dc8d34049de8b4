import type { Point } from '../core/geometry';
import { reducedMotion } from './device';

const FLIGHT_TIME = 950;
/** More than this many at once could not be read. */
const MOST_IN_FLIGHT = 8;

const place = ({ x, y }: Point) => `calc(${x}px - 50%) calc(${y}px - 50%)`;

/**
 * Pops a text up at a point of the window, and flies it to a figure of the score. The text is an element and not a
 * sprite, because the score is outside the canvas and the browser can move an element without running any script.
 */
export function flyPoints(from: Point, text: string, stat: string): void {
  const figure = document.querySelector(`.score [data-stat="${stat}"]`);
  const inFlight = document.getElementsByClassName('flying-points').length;
  if (!figure || reducedMotion.peek() || inFlight >= MOST_IN_FLIGHT) return;
  const { left, top, width, height } = figure.getBoundingClientRect();
  const points = Object.assign(document.createElement('b'), {
    className: 'flying-points',
    textContent: text,
    ariaHidden: 'true',
  });
  document.body.append(points);
  const risen = place({ x: from.x, y: from.y - 20 });
  const flight = points.animate(
    [
      { translate: place(from), scale: 0.4, easing: 'ease-out' },
      { translate: risen, scale: 1.15, offset: 0.2 },
      { translate: risen, scale: 1, offset: 0.55, easing: 'ease-in' },
      { translate: place({ x: left + width / 2, y: top + height / 2 }), scale: 0.6 },
    ],
    FLIGHT_TIME,
  );
  flight.onfinish = () => {
    points.remove();
    figure.animate({ scale: [1.25, 1] }, { duration: 220, easing: 'ease-out' });
  };
}
