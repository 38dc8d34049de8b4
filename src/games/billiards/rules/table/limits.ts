import { say } from '../../../../core/language/phrase';
import { requireAtMost } from '../../../../core/limits';
import { isBox, type Item, type Layout } from './layout';
import { MOST_PONDS_AND_BUMPERS, MOST_RECTANGLES, MOST_SMALL_ITEMS, MOST_TURTLES } from './table';

export const RADIUS = { min: 10, max: 120 };

const isOneOf =
  (...kinds: Item['kind'][]) =>
  ({ kind }: Item) =>
    kinds.includes(kind);

export const isTurtle = isOneOf('turtle', 'sleeper');

const LIMITS = [
  { what: say('billiards.rectangles'), most: MOST_RECTANGLES, counts: isBox },
  { what: say('billiards.limit.turtles'), most: MOST_TURTLES, counts: isTurtle },
  {
    what: say('billiards.pondsAndBumpers'),
    most: MOST_PONDS_AND_BUMPERS,
    counts: isOneOf('pond', 'bumper'),
  },
  {
    what: say('billiards.trinkets'),
    most: MOST_SMALL_ITEMS,
    counts: isOneOf('switch', 'burrow', 'shell'),
  },
];

export function requireWithinLimits(layout: Layout): void {
  for (const { what, most, counts } of LIMITS)
    requireAtMost(layout.filter(counts).length, most, what);
}

/** Returns the limit that one more item of this kind would exceed, or undefined if there is room for it. */
export const limitReached = (layout: Layout, item: Item) =>
  LIMITS.find(({ most, counts }) => counts(item) && layout.filter(counts).length >= most)?.most;
