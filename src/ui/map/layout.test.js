import { expect, it } from 'vitest';
import { layOutMap, spotsIn } from './layout';

/** A signboard with its stars is the largest stop. These lengths are in rem. */
const STOP = { width: 4.4, height: 4.2 };
const CAMPAIGNS = [[5, 5, 5, 7], [9, 6, 9], [4, 4, 4], [5, 3], [1]];

it.each([20, 22.5, 24.4, 31, 37.5, 47.7])(
  'keeps every stop whole and clear on a map %d rem wide',
  (width) => {
    for (const counts of CAMPAIGNS) {
      const layout = layOutMap(width, counts, { hasLastStop: true });
      expect(layout.regions.map(({ stops }) => stops.length)).toEqual(counts);
      const all = layout.regions.flatMap(({ stops }) => stops);
      expect(layout.legs.map((leg) => leg[3]).slice(0, -1)).toEqual(all);
      layout.regions.forEach((region, index) => {
        const spots = spotsIn(layout, region, index);
        expect(spots.length).toBeGreaterThan(0);
        for (const stop of region.stops) {
          expect(Math.abs(stop.x - width / 2)).toBeLessThan((width - STOP.width) / 2);
          expect(stop.y + STOP.height / 2).toBeLessThan(region.bottom);
          const touching = all.filter(
            ({ x, y }) => Math.abs(x - stop.x) < STOP.width && Math.abs(y - stop.y) < STOP.height,
          );
          expect(touching).toEqual([stop]);
          expect(spots.filter(({ x, y }) => Math.hypot(x - stop.x, y - stop.y) < 3)).toEqual([]);
        }
      });
    }
  },
);
