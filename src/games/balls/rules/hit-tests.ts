import { overlapOf, range, type Box } from '../../../core/geometry';
import type { World } from '../../../physics/world';

export function boxAround(world: World, ball: number): Box {
  const [{ x, y }, radius] = [world.centre(ball), world.radius(ball)];
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

const keyOf = (a: number, b: number) => Math.min(a, b) * 10_000 + Math.max(a, b);

/** Watches a world of circles with the box test, and tells apart the hits that only boxes report. */
export class HitTests {
  boxHits = 0;
  circleHits = 0;
  /** The pairs whose boxes overlap now, each with its largest overlap and whether the circles have met. */
  meetings = new Map<number, { overlap: Box; largest: Box; real: boolean }>();

  /** Call after each step. Gives the places of the box hits that have just turned out false. */
  watch(world: World): Box[] {
    const boxes = range(world.count)
      .map((ball) => ({ ball, ...boxAround(world, ball) }))
      .sort((a, b) => a.x - b.x);
    const before = this.meetings;
    const touched = new Set(
      range(world.hits.count)
        .map((index) => world.hits.at(index))
        .flatMap(({ disc, other }) => (other === undefined ? [] : [keyOf(disc, other)])),
    );
    this.meetings = new Map();
    boxes.forEach((box, index) => {
      for (let next = index + 1; next < boxes.length && boxes[next].x < box.x + box.width; next++) {
        const overlap = overlapOf(box, boxes[next]);
        if (!overlap) continue;
        const key = keyOf(box.ball, boxes[next].ball);
        const { largest = overlap, real = false } = before.get(key) ?? {};
        this.meetings.set(key, {
          overlap,
          largest:
            overlap.width * overlap.height > largest.width * largest.height ? overlap : largest,
          real: real || touched.has(key),
        });
      }
    });
    // Circles that meet head-on overlap their boxes only for an instant, between two steps.
    const fresh = new Set(
      [...this.meetings.keys(), ...touched].filter(
        (key) => !before.has(key) || (touched.has(key) && before.get(key)?.real),
      ),
    );
    this.boxHits += fresh.size;
    this.circleHits += touched.size;
    return [...before]
      .filter(([key, { real }]) => !real && !touched.has(key) && !this.meetings.has(key))
      .map(([, { largest }]) => largest);
  }
}
