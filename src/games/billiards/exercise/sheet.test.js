import { expect } from 'vitest';
import { changesOf, FRAME, testDemonstrations } from '../../../testing/demonstrations';
import { ClassicMode } from '../modes/classic';
import { step } from '../rules/classic/classic';
import { writeObd } from '../rules/classic/obd';
import { sheet } from './sheet';

function advance({ session, setup }) {
  for (let due = (setup.value.stepsPerSecond * FRAME) / 1000; due > 0; due--) step(session.state);
}

const look = ({ session: { state }, pulls }) => ({
  file: writeObd(state.obstacles.rectangles).trim().split(/\r?\n/),
  turtles: state.turtles.map((turtle) => ({ ...turtle, pointer: pulls.value.get(turtle) })),
});

const places = ({ turtles }) => turtles.map(({ x, y }) => [Math.round(x), Math.round(y)]);
const degreesBetween = (a, b) => (Math.atan2(Math.sin(a - b), Math.cos(a - b)) * 180) / Math.PI;

testDemonstrations(
  {
    game: 'billiards',
    Mode: ClassicMode,
    sheet,
    work: (mode) => mode.addAnywhere(),
    advance,
    look,
  },
  {
    file(film, { listing }) {
      expect(changesOf(film, ({ file }) => file.length)).toEqual([1, 2, 3]);
      for (const frame of film) expect(frame.file).toEqual(frame.listing.text.split('\n'));
      expect(listing.text).toBe(sheet.example.listings[0].text.trim());
    },
    make(film) {
      expect(changesOf(film, (frame) => [frame.input, places(frame).at(-1)])).toEqual([
        [undefined, undefined],
        ['Right click at (-200, -60)', [-200, -60]],
        ['Right click at (0, 0)', [0, 0]],
        ['Right click at (230, 120)', [230, 120]],
      ]);
    },
    aim(film) {
      const held = film.map(({ turtles }) => turtles[0]).filter(({ pointer }) => pointer);
      for (const { x, y, heading, pointer } of held)
        expect(degreesBetween(heading, Math.atan2(y - pointer.y, x - pointer.x))).toBeCloseTo(0);
      const quarters = held.map(({ heading }) => Math.floor(heading / (Math.PI / 2)));
      expect([...new Set(quarters)]).toEqual(expect.arrayContaining([-2, -1, 0, 1]));
    },
    travel(film, last) {
      expect(
        changesOf(film, ({ input }) => input).filter((input) => input.startsWith('N')),
      ).toEqual(['N = 4: 4 × 50 = 200 steps', 'N = 8: 8 × 50 = 400 steps']);
      expect(places(last)).toEqual([
        [0, 10],
        [200, -40],
      ]);
      expect(last.turtles.map(({ pointer }) => pointer)).toEqual([undefined, undefined]);
    },
    bounce(film, last) {
      const moving = film.filter(({ turtles }) => turtles[0]?.remaining > 0);
      const turns = moving.filter(
        ({ turtles }, at) => at > 0 && turtles[0].heading !== moving[at - 1].turtles[0].heading,
      );
      const [first, second] = turns.map(places).flat();
      // The first hit is at the rectangle, and the second at an edge.
      expect(first[0]).toBeCloseTo(180 - 14, -1);
      expect(second[0] < -295 || Math.abs(second[1]) > 215).toBe(true);
      const deviations = turns.map(({ turtles: [{ x, y, heading }] }) =>
        degreesBetween(heading, Math.atan2(-y, -x)),
      );
      const shown = changesOf(film, ({ input }) => input).flatMap(
        (input) => /(-?\d+)°/.exec(input)?.[1] ?? [],
      );
      expect(shown.length).toBeGreaterThan(2);
      shown.forEach((degrees, at) => expect(Math.abs(degrees - deviations[at])).toBeLessThan(1.5));
      expect(Math.max(...deviations.map(Math.abs))).toBeLessThanOrEqual(30);
      expect(last.turtles[0].remaining).toBe(0);
    },
    several(film) {
      const states = changesOf(film, ({ turtles }) =>
        turtles.map(({ remaining }) => remaining > 0),
      );
      expect(states).toEqual([
        [false],
        [true],
        [true, false],
        [true, true],
        [true, true, false],
        [true, true, true],
      ]);
    },
    escape(_, { input, hasQuit, turtles }) {
      expect([input, hasQuit, turtles[0].remaining > 0]).toEqual(['Esc', true, true]);
    },
  },
);
