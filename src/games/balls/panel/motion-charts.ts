// The plots of Collisions. They end at the moment on show, so that they never give a prediction's answer away.
import { say, verbatim } from '../../../core/language/phrase';
import { STEPS_PER_SECOND } from '../../../physics/world';
import { colourOfBall } from '../art/lab-colours';
import type { CollisionsMode } from '../modes/collisions';
import { momentumOf } from '../rules/collisions/run';
import { NAMES, type Ball } from '../rules/collisions/set-up';
import { tableOf } from '../rules/labs/readings';
import type { Chart, Series } from './chart';
import type { Line } from './chart-looks';

const BALL_LINES: Line[] = ['longDashed', 'shortDashed', 'dashDot', 'dotted', 'dashed'];
/** In a long run, the axis of time grows by this many steps at a time. */
const AXIS_STEP = 5 * STEPS_PER_SECOND;

type Quantity = 'velocity' | 'momentum';
type Axis = 'x' | 'y';

const motionTable = (moments: Ball[][]) =>
  tableOf(
    'seconds,ball,x_m,y_m,vx_m_per_s,vy_m_per_s,px_kg_m_per_s,py_kg_m_per_s',
    moments.flatMap((balls, step) =>
      balls.map(({ mass, x, y, vx, vy }, ball) => [
        step / STEPS_PER_SECOND,
        NAMES[ball],
        x,
        y,
        vx,
        vy,
        mass * vx,
        mass * vy,
      ]),
    ),
  );

function motionChart(mode: CollisionsMode, quantity: Quantity, axis: Axis): Chart {
  const moments = mode.run.moments.slice(0, mode.step + 1);
  const valueOf = (ball: Ball) => ball[`v${axis}`] * (quantity === 'momentum' ? ball.mass : 1);
  const ofBalls = moments[0].map((_, ball): Series => ({
    label: verbatim(NAMES[ball]),
    look: BALL_LINES[ball],
    colour: (colours) => colourOfBall(ball, colours),
    values: moments.map((balls) => valueOf(balls[ball])),
  }));
  const total = (): Series => ({
    label: say('balls.total'),
    look: 'solid',
    colour: ({ ink }) => ink,
    values: moments.map((balls) => momentumOf(balls)[axis]),
  });
  const end = Math.min(mode.lastStep, AXIS_STEP * (1 + Math.floor(mode.step / AXIS_STEP)));
  const name = say(`balls.motion.${quantity}`);
  const title = mode.setUp.isPlane ? say('balls.component', { name, axis }) : name;
  const symbol = (quantity === 'velocity' ? 'v' : 'p') + (mode.setUp.isPlane ? axis : '');
  return {
    title,
    x: {
      label: say('balls.axis.seconds'),
      values: moments.map((_, step) => step / STEPS_PER_SECOND),
      range: [0, Math.max(1, end) / STEPS_PER_SECOND],
    },
    y: verbatim(`${symbol} (${quantity === 'velocity' ? 'm/s' : 'kg·m/s'})`),
    // The total comes first, so that a ball that has all the momentum is drawn over it.
    series: quantity === 'momentum' ? [total(), ...ofBalls] : ofBalls,
    file: { name: 'motion.csv', table: () => motionTable(moments) },
  };
}

/** Velocity and momentum against time. In the plane, each has a plot for x and one for y. */
export function motionCharts(mode: CollisionsMode): (() => Chart)[] {
  const axes: Axis[] = mode.setUp.isPlane ? ['x', 'y'] : ['x'];
  return (['velocity', 'momentum'] as const).flatMap((quantity) =>
    axes.map((axis) => () => motionChart(mode, quantity, axis)),
  );
}
