import { expect, it } from 'vitest';
import { entry, formatNamed } from '../../../../testing/formats';
import { BOX, items, many } from '../../../../testing/past-limits';

it('opens a table at every limit, and a stored one that an earlier release let past them', () => {
  const full = [
    ...items(200, 'turtle'),
    ...items(200, 'pond'),
    ...many(2000, { kind: 'wall', ...BOX }),
  ];
  const opened = formatNamed('billiards-table').decode(
    entry('billiards-table', { name: '', layout: full }),
  );
  expect(opened.layout).toEqual(full);
  const shelf = {
    tables: [{ name: 'Lakes', layout: items(2400, 'pond') }],
    current: 0,
    snaps: true,
  };
  expect(formatNamed('billiards-tables').decode(entry('billiards-tables', shelf))).toEqual(shelf);
});
