import type { Unbind } from '../../core/unbind';
import { listen } from '../../platform/listen';

const HEADINGS: Partial<Record<string, [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Returns the nearest stop that lies in a direction. */
function stopTowards(stops: HTMLElement[], from: Element, [x, y]: number[]) {
  const start = from.getBoundingClientRect();
  const costs = stops.map((stop) => {
    const { left, top, width } = stop.getBoundingClientRect();
    const across = left + width / 2 - start.left - start.width / 2;
    const ahead = across * x + (top - start.top) * y;
    const aside = Math.abs(across * y + (top - start.top) * x);
    return ahead > start.height * 0.7 && (x === 0 || aside < start.height)
      ? ahead + aside / 2
      : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? stops[costs.indexOf(least)] : undefined;
}

/** The arrow keys move the focus from stop to stop, beginning at the current one. Home and End go to the path's ends. */
export function steerByKeys(map: HTMLElement): Unbind {
  return listen(map.closest('dialog') ?? map, 'keydown', (event) => {
    const { key, altKey, ctrlKey, metaKey } = event;
    const heading = HEADINGS[key];
    if (altKey || ctrlKey || metaKey || !(heading ?? ['Home', 'End'].includes(key))) return;
    event.preventDefault();
    const buttons = [...map.querySelectorAll('button')];
    if (!heading) return buttons.at(key === 'Home' ? 0 : -1)?.focus();
    const focused = buttons.find((button) => button === document.activeElement);
    const stops = buttons.filter((button) => button.matches('.stop'));
    if (!focused)
      return (stops.find((stop) => stop.matches('[aria-current=true]')) ?? stops[0]).focus();
    // The last stop floats over the others, so it is reached in the order of the path and not by its place.
    const next = stops.includes(focused)
      ? (stopTowards(stops, focused, heading) ??
        (key === 'ArrowDown' ? buttons.at(stops.length) : undefined))
      : buttons.at(buttons.indexOf(focused) + heading[0] + heading[1]);
    next?.focus();
  });
}
