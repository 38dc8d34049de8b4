// The demonstrations of Turtle Billiards' requirements. They call what the view calls for the mouse.
import { distance, mix, type Point } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import { atan2 } from '../../../engine/exact-math';
import { BEAT, type Presenter } from '../../../session/exercise/presenter';
import type { Script } from '../../../session/exercise/sheet';
import type { ClassicMode } from '../modes/classic';
import type { Turtle } from '../rules/classic/classic';

export const TABLE_FILE = '-260 190 140 60\n180 120 50 240\n-200 -130 220 40\n';

const FRAME = 30;
const DRAG_FRAMES = 30;

/** At the usual speed, a turtle crosses the table in a second, which is too fast to follow. */
const slowDown = (mode: ClassicMode, factor = 100) =>
  (mode.setup.value = { factor, stepsPerSecond: 150 });

async function rightClick(mode: ClassicMode, presenter: Presenter, at: Point): Promise<Turtle> {
  presenter.show(say('exercise.input.rightClick', { x: at.x, y: at.y }));
  mode.add(at);
  await presenter.wait();
  const { turtles } = mode.session.state;
  return turtles[turtles.length - 1];
}

/** Presses on a turtle and drags through the points, which are measured from the turtle. Returns where it ends. */
async function drag(mode: ClassicMode, presenter: Presenter, turtle: Turtle, ...points: Point[]) {
  presenter.show(say('exercise.input.drag'));
  let pointer = { x: turtle.x, y: turtle.y };
  for (const { x, y } of points) {
    const from = pointer;
    for (let frame = 1; frame <= DRAG_FRAMES; frame++) {
      const fraction = frame / DRAG_FRAMES;
      pointer = { x: mix(from.x, turtle.x + x, fraction), y: mix(from.y, turtle.y + y, fraction) };
      mode.pull(turtle, pointer);
      await presenter.wait(FRAME);
    }
  }
  return pointer;
}

async function shoot(mode: ClassicMode, presenter: Presenter, turtle: Turtle, pull: Point) {
  const pointer = await drag(mode, presenter, turtle, pull);
  await presenter.wait(BEAT / 2);
  mode.release(turtle, pointer);
  presenter.show(
    say('exercise.input.release', {
      factor: mode.setup.value.factor,
      pull: Math.round(distance(turtle, pointer)),
      journey: turtle.remaining,
    }),
  );
}

/** The degrees between a turtle's heading and the way from it to (0,0), from −180 to 180. */
function deviationOf({ x, y, heading }: Turtle): number {
  const degrees = ((heading - atan2(-y, -x)) * 180) / Math.PI;
  return Math.round(degrees - 360 * Math.round(degrees / 360));
}

export const scripts = {
  file: async (mode, presenter) => {
    const lines = TABLE_FILE.trim().split('\n');
    for (let count = 1; count <= lines.length; count++) {
      const file = presenter.showFile('OBD.TXT', lines.slice(0, count).join('\n'), lines.length);
      await mode.files.open(file);
      await presenter.wait(1.5 * BEAT);
    }
  },

  make: async (mode, presenter) => {
    await presenter.wait();
    await rightClick(mode, presenter, { x: -200, y: -60 });
    await rightClick(mode, presenter, { x: 0, y: 0 });
    await rightClick(mode, presenter, { x: 230, y: 120 });
  },

  aim: async (mode, presenter) => {
    const turtle = await rightClick(mode, presenter, { x: -40, y: 20 });
    const around = [
      { x: -90, y: 0 },
      { x: 0, y: -90 },
      { x: 90, y: 0 },
      { x: 0, y: 90 },
      { x: -90, y: 30 },
    ];
    await drag(mode, presenter, turtle, ...around);
  },

  travel: async (mode, presenter) => {
    for (const [factor, y] of [
      [4, 10],
      [8, -40],
    ]) {
      slowDown(mode, factor);
      const turtle = await rightClick(mode, presenter, { x: -200, y });
      await shoot(mode, presenter, turtle, { x: -50, y: 0 });
      await presenter.until(() => turtle.remaining === 0);
      await presenter.wait();
    }
  },

  bounce: async (mode, presenter) => {
    slowDown(mode, 30);
    await mode.setRectangles([{ x: 180, y: -120, width: 50, height: 240 }], { kind: 'given' });
    const turtle = await rightClick(mode, presenter, { x: 20, y: 60 });
    await shoot(mode, presenter, turtle, { x: -60, y: 0 });
    while (turtle.remaining > 0) {
      const { heading } = turtle;
      await presenter.until(() => turtle.heading !== heading || turtle.remaining === 0);
      if (turtle.heading !== heading)
        presenter.show(say('exercise.input.turn', { degrees: deviationOf(turtle) }));
    }
  },

  several: async (mode, presenter) => {
    slowDown(mode, 40);
    for (const y of [10, -180, 200]) {
      const turtle = await rightClick(mode, presenter, { x: -40, y });
      await shoot(mode, presenter, turtle, { x: -50, y: 0 });
      await presenter.wait(BEAT / 2);
    }
    await presenter.wait();
  },

  escape: async (mode, presenter) => {
    slowDown(mode);
    const turtle = await rightClick(mode, presenter, { x: -200, y: 0 });
    await shoot(mode, presenter, turtle, { x: -50, y: 0 });
    await presenter.wait();
    presenter.pressEscape();
  },
} satisfies Record<string, Script<ClassicMode>>;
