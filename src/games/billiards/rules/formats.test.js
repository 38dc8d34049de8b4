import { expect, it } from 'vitest';
import { entry, formatNamed } from '../../../testing/formats';
import { fixture } from '../../../testing/older-saves';
import { many } from '../../../testing/past-limits';
import { refusalOf } from '../../../testing/refusal';

const courseOf = (holes) => ({ course: { seed: 'a', scenery: 'wood', holes } });

// The items are not even valid, which shows that a list's length is checked before its items.
it.each([
  ['billiards-puzzle', { turns: many(2001, 0) }, 'Shots: this has 2001'],
  ['billiards-puzzle', { layout: many(2601, 0) }, 'Things: this has 2601'],
  ['billiards-puzzle', { positions: many(201, 0) }, 'Turtles: this has 201'],
  ['billiards-puzzle', { positions: [{ shells: many(2401, '') }] }, 'Shells: this has 2401'],
  [
    'billiards-puzzle',
    { facts: { scenery: 'wood', solution: many(101, 0) } },
    'Shots: this has 101',
  ],
  ['billiards-match', { turns: many(2001, 0) }, 'Shots: this has 2001'],
  ['billiards-turn', { strokes: many(2001, 0) }, 'Shots: this has 2001'],
  ['billiards-golf', { shots: many(10, 0) }, 'Holes: this has 10'],
  ['billiards-golf', { shots: [many(49, 0)] }, 'Shots: this has 49'],
  ['billiards-golf', courseOf(many(10, 0)), 'Holes: this has 10'],
  ['billiards-golf', courseOf([{ par: 2, layout: many(61, 0) }]), 'Things: this has 61'],
  ['billiards-free', { pens: many(201, 0) }, 'Turtles: this has 201'],
])('a %s with a list past its limit names that limit (%#)', (name, changes, message) => {
  const format = formatNamed(name);
  const { data } = JSON.parse(fixture(`${name}.v${format.version}`));
  const text = entry(name, { ...data, ...changes }, format.version);
  expect(refusalOf(() => format.decode(text))).toContain(message);
});
