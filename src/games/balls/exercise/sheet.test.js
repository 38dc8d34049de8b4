import { describe, expect } from 'vitest';
import { changesOf, FRAME, testDemonstrations } from '../../../testing/demonstrations';
import { distance, inset, overlapOf } from '../../../core/geometry';
import { mostCommon } from '../../../core/text/text';
import { arcade } from '../../../testing/arcade-physics';
import { ClassicMode } from '../modes/classic';
import { reshape, STEPS_PER_SECOND } from '../rules/classic/classic';
import { sheet } from './sheet';

const look = ({ court, setup }) => ({
  balls: court.balls,
  width: court.width,
  height: court.height,
  ...setup.value,
});

/** The frames in which a ball has just changed its direction. */
const turnsOf = (film, ball) =>
  film.filter(({ balls }, at) => {
    const before = film[at - 1];
    return (
      before &&
      !before.paused &&
      ['dx', 'dy'].some((axis) => balls[ball][axis] * before.balls[ball][axis] < 0)
    );
  });

const areTouching = ({ balls }) => overlapOf(inset(balls[0], -4), balls[1]) !== undefined;

const checks = {
  move(film) {
    for (const speed of [100, 400]) {
      const frames = film.filter(({ input }) => input === `SPEED = ${speed}`);
      // A ball covers less in a frame in which it bounces.
      const usualSpeed = (_, ball) =>
        mostCommon(
          frames
            .slice(1)
            .map(({ balls }, at) =>
              Math.round((1000 * distance(balls[ball], frames[at].balls[ball])) / FRAME),
            ),
        );
      expect(frames[0].balls.map(usualSpeed)).toEqual([speed, speed, speed]);
    }
  },
  border(film) {
    for (const ball of [0, 1, 2]) {
      const { balls, width, height } = turnsOf(film, ball)[0];
      const { x, y, width: side } = balls[ball];
      expect(Math.min(x, y, width - x - side, height - y - side)).toBeLessThan(6);
    }
  },
  pictures(_, { balls, showBoxes }) {
    expect([new Set(balls.map(({ picture }) => picture)).size, showBoxes]).toEqual([6, true]);
  },
  hit(film) {
    const meeting = turnsOf(film, 0)[0];
    expect([areTouching(meeting), turnsOf(film, 1)[0].time]).toEqual([true, meeting.time]);
  },
  boxes(film) {
    const still = film.filter(({ input }) => input === 'A ∩ B ≠ ∅');
    expect(
      changesOf(still, (frame) => [areTouching(frame), frame.paused, frame.showBoxes]),
    ).toEqual([[true, true, true]]);
  },
  objects(film, { balls, listing }) {
    expect(changesOf(film, (frame) => frame.balls.length)).toEqual([3, 4, 5]);
    const rows = listing.text.split('\n').slice(1);
    expect(rows.map((row) => row.split(/ +/).slice(1, 3))).toEqual(
      balls.map(({ x, y }) => [x.toFixed(0), y.toFixed(0)]),
    );
  },
};

function work(mode) {
  mode.add();
  mode.setup.patch({ speed: 300 });
}

// The court takes the shape of the window, so each demonstration must work on an upright screen and on a wide one.
describe.each([0.6, 2])('in a window of the aspect %d', (aspect) => {
  const physics = arcade();
  function advance({ court, setup }) {
    reshape(court, aspect);
    const steps = setup.value.paused ? 0 : (STEPS_PER_SECOND * FRAME) / 1000;
    for (let step = 0; step < steps; step++) physics.step(court, setup.value.speed);
  }
  testDemonstrations({ game: 'balls', Mode: ClassicMode, sheet, work, look, advance }, checks);
});
