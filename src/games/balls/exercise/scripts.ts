// The demonstrations of Bouncing Balls' requirements. A script places the balls, and the mode's physics moves them.
import { length } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import { BEAT, type Presenter } from '../../../session/exercise/presenter';
import type { Script } from '../../../session/exercise/sheet';
import type { ClassicMode } from '../modes/classic';
import { BALL_COUNT } from '../rules/classic/classic';
import { BUNDLED_PICTURES } from '../rules/pictures/pictures';

/** A ball's centre, measured from the middle of the court, and its direction. */
type Start = [x: number, y: number, dx: number, dy: number];

/** Leaves three balls, and gives the scene a moment to fit the court to its window. */
async function begin(mode: ClassicMode, presenter: Presenter, arrange?: () => void): Promise<void> {
  while (mode.court.balls.length > BALL_COUNT.min) mode.remove();
  mode.session.pause();
  await presenter.behindCurtain(presenter.wait(200));
  arrange?.();
  mode.resetHits();
  await presenter.wait(BEAT);
  mode.session.resume();
}

function place({ court }: ClassicMode, ...starts: Start[]): void {
  starts.forEach(([x, y, dx, dy], index) => {
    const ball = court.balls[index];
    ball.x = (court.width - ball.width) / 2 + x;
    ball.y = (court.height - ball.height) / 2 + y;
    ball.dx = dx / length(dx, dy);
    ball.dy = dy / length(dx, dy);
  });
}

/** The first two balls meet in the middle, while the third moves away from them. */
const MEETING: Start[] = [
  [-150, -50, 3, 1],
  [150, -30, -3, 1],
  [0, -120, 1, -3],
];

function untilMeeting({ court }: ClassicMode, presenter: Presenter): Promise<void> {
  return presenter.until(() => court.balls[0].dx < 0);
}

function listBalls({ court }: ClassicMode, presenter: Presenter): void {
  const lines = court.balls.map(({ x, y, dx, dy }, index) => {
    const fields = [x.toFixed(0), y.toFixed(0), dx.toFixed(1), dy.toFixed(1)];
    return `ball${index + 1}${fields.map((field) => field.padStart(5)).join('')}`;
  });
  const text = ['         x    y   dx   dy', ...lines].join('\n');
  presenter.listing.value = { title: say('exercise.listing.objects'), text, rows: 6 };
}

export const scripts = {
  move: async (mode, presenter) => {
    await begin(mode, presenter);
    for (const speed of [100, 400]) {
      mode.setup.patch({ speed });
      presenter.show(`SPEED = ${speed}`);
      await presenter.wait(2.5 * BEAT);
    }
  },

  border: async (mode, presenter) => {
    await begin(mode, presenter, () =>
      place(mode, [-90, 0, -2, -1], [90, 0, 2, 1], [0, -90, 1, -2]),
    );
    await presenter.until(() => mode.court.hits >= 5);
    await presenter.wait();
  },

  pictures: async (mode, presenter) => {
    mode.setup.patch({ speed: 60, showBoxes: true });
    await begin(mode, presenter);
    for (const picture of BUNDLED_PICTURES.slice(BALL_COUNT.min)) {
      mode.add(undefined, { picture, aspect: 1 });
      await presenter.wait();
    }
  },

  hit: async (mode, presenter) => {
    mode.setup.patch({ speed: 100 });
    await begin(mode, presenter, () => place(mode, ...MEETING));
    await untilMeeting(mode, presenter);
    await presenter.wait(2 * BEAT);
  },

  boxes: async (mode, presenter) => {
    mode.setup.patch({ speed: 60, showBoxes: true });
    await begin(mode, presenter, () => place(mode, ...MEETING));
    await untilMeeting(mode, presenter);
    mode.session.pause();
    presenter.show('A ∩ B ≠ ∅');
    await presenter.wait(2 * BEAT);
    presenter.show('');
    mode.session.resume();
    await presenter.wait();
  },

  objects: async (mode, presenter) => {
    mode.setup.patch({ speed: 100 });
    await begin(mode, presenter, () => listBalls(mode, presenter));
    for (let tick = 1; tick <= 80; tick++) {
      if (tick === 25 || tick === 50) {
        mode.add();
        presenter.show(`ball${mode.court.balls.length} = new Ball()`);
      }
      listBalls(mode, presenter);
      await presenter.wait(100);
    }
    mode.session.pause();
    listBalls(mode, presenter);
  },
} satisfies Record<string, Script<ClassicMode>>;
