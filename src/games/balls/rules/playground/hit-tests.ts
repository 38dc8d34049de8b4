import { overlapOf, range, type Box } from '../../../../core/geometry';
import type { World } from '../../../../physics/world';

export function boxAround(world: World, ball: number): Box {
  const { x, y } = world.centre(ball);
  const radius = world.radius(ball);
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

/** No more overlapping pairs than this are followed. Only balls that are heaped on one spot have more. */
export const MOST_OVERLAPS = 25_000;

const NOWHERE: Box = { x: 0, y: 0, width: 0, height: 0 };

const keyOf = (a: number, b: number) => Math.min(a, b) * 10_000 + Math.max(a, b);

/** What is stored: the counts, and each pair whose boxes overlap, with whether its circles have met. */
export interface HitCounts {
  boxHits: number;
  circleHits: number;
  meetings: [pair: number, real: boolean][];
}

/** Finds where the balls' boxes overlap, by the key of each pair. */
function overlapsIn(world: World): Map<number, Box> {
  const boxes = range(world.count)
    .map((ball) => ({ ball, ...boxAround(world, ball) }))
    .sort((a, b) => a.x - b.x);
  const overlaps = new Map<number, Box>();
  boxes.forEach((box, index) => {
    for (let next = index + 1; next < boxes.length && boxes[next].x < box.x + box.width; next++) {
      if (overlaps.size === MOST_OVERLAPS) return;
      const overlap = overlapOf(box, boxes[next]);
      if (overlap) overlaps.set(keyOf(box.ball, boxes[next].ball), overlap);
    }
  });
  return overlaps;
}

/** Applies the box test to a world of circles, and finds the hits that only the box test reports. */
export class HitTests {
  boxHits = 0;
  circleHits = 0;
  /** The pairs whose boxes overlap now, each with its largest overlap and whether the circles have met. */
  meetings = new Map<number, { overlap: Box; largest: Box; real: boolean }>();

  /** The places of the box hits that turned out false in the last step. */
  falseHits: Box[] = [];

  static restored(world: World, { boxHits, circleHits, meetings }: HitCounts): HitTests {
    const tests = Object.assign(new HitTests(), { boxHits, circleHits });
    const overlaps = overlapsIn(world);
    for (const [key, real] of meetings) {
      // If the player has moved the pair apart since the last step, it has no overlap, and the next step drops it.
      const overlap = overlaps.get(key) ?? NOWHERE;
      tests.meetings.set(key, { overlap, largest: overlap, real });
    }
    return tests;
  }

  toJSON(): HitCounts {
    return {
      boxHits: this.boxHits,
      circleHits: this.circleHits,
      meetings: [...this.meetings].map(([key, { real }]) => [key, real]),
    };
  }

  /** Call this after each step. It returns the new `falseHits`. */
  watch(world: World): Box[] {
    const before = this.meetings;
    const touched = new Set(
      range(world.hits.count)
        .map((index) => world.hits.at(index))
        .flatMap(({ disc, other }) => (other === undefined ? [] : [keyOf(disc, other)])),
    );
    this.meetings = new Map();
    for (const [key, overlap] of overlapsIn(world)) {
      const { largest = overlap, real = false } = before.get(key) ?? {};
      this.meetings.set(key, {
        overlap,
        largest:
          overlap.width * overlap.height > largest.width * largest.height ? overlap : largest,
        real: real || touched.has(key),
      });
    }
    // When circles meet head-on, their boxes overlap only for an instant between two steps. That counts as a box hit
    // too.
    const fresh = new Set(
      [...this.meetings.keys(), ...touched].filter(
        (key) => !before.has(key) || (touched.has(key) && before.get(key)?.real),
      ),
    );
    this.boxHits += fresh.size;
    this.circleHits += touched.size;
    this.falseHits = [...before]
      .filter(([key, { real }]) => !real && !touched.has(key) && !this.meetings.has(key))
      .map(([, { largest }]) => largest)
      .filter((place) => place !== NOWHERE);
    return this.falseHits;
  }
}
