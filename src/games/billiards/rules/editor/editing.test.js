import { expect, it } from 'vitest';
import { inLanguage } from '../../../../testing/texts';
import { boxBetween, indexAt, itemAt, moved, resized } from '../editor/editing';
import { faultOf } from '../editor/faults';

const item = (kind, x, y) => itemAt(kind, { x, y }, 1);

it('the editor snaps, keeps things on the table, picks the smallest, and names a fault', () => {
  const sand = boxBetween('sand', { x: 104, y: 57 }, { x: -13, y: -900 }, 10);
  expect(sand).toEqual({ kind: 'sand', x: -10, y: -240, width: 110, height: 300 });
  expect(moved(sand, { x: 999, y: 14 }, 10)).toMatchObject({ x: 210, y: -230 });
  expect(resized(sand, 2, { x: 31, y: 0 }, 10)).toMatchObject({ x: -10, width: 40, height: 240 });
  expect(indexAt([item('pond', 0, 0), sand], { x: 5, y: 5 }, 0)).toBe(0);
  expect(
    inLanguage(faultOf([item('pond', 99, 99), item('turtle', 0, 0), item('wall', 0, 10)])),
  ).toMatch(/0, 0/);
});
