import { beforeEach, expect, it } from 'vitest';
import { range } from '../../../core/geometry';
import { packShared } from '../../../core/sharing/share';
import { Device, fileOf } from '../../../testing/device';
import { drivers, shoot } from '../../../testing/drivers/billiards';
import { refusalOf } from '../../../testing/refusal';
import solutions from '../rules/golf/course-solutions.json';
import { cardOf, holeIndexOf, leadersOf, playerOf } from '../rules/golf/golf';
import { golfFormat } from '../rules/golf/formats';
import { varied } from '../rules/physics/round';
import { golfMode } from './golf';

const NUDGE = { turtle: 0, vx: 0, vy: 0.5 };
const [ACE] = solutions['garden-1'];

let device, mode;
const reload = async () => (mode = await device.open('billiards', golfMode));
const state = () => mode.session.state;

function playBySolutions() {
  while (!mode.session.isOver) {
    mode.goOn();
    solutions[`garden-${holeIndexOf(state()) + 1}`].forEach((shot) => shoot(mode, shot));
  }
}

beforeEach(async () => {
  device = new Device();
  await reload();
});

it('goes round the players who are not in, ends a hole at the limit, and lets the next player open the next', async () => {
  await mode.begin(state().course, 3);
  const order = [];
  for (const shot of [NUDGE, ACE, ...Array(9).fill(NUDGE)]) {
    order.push(playerOf(state()));
    shoot(mode, shot);
    await reload();
  }
  expect(order).toEqual([0, 1, 2, 0, 2, 0, 2, 0, 2, 0, 2]);
  expect(range(3).map((player) => cardOf(state(), player).toPar)).toEqual([4, -1, 4]);
  expect([leadersOf(state()), mode.play.canShoot(0)]).toEqual([[1], false]);
  mode.goOn();
  expect([playerOf(state()), mode.play.simulation.turtles[0].coat]).toEqual([1, 'blue']);
});

it('does not put a shot on the card before it has come to rest', () => {
  mode.play.shoot(ACE);
  expect([mode.seen.value, state()].map((golf) => cardOf(golf, 0).total)).toEqual([0, 1]);
});

it('keeps the best solo round of a course', async () => {
  drivers['billiards/golf'].finish(mode);
  const first = mode.bestOn(state().course);
  await mode.session.beginFresh();
  playBySolutions();
  expect([mode.bestOn(state().course), mode.session.result.isRecord]).toEqual([first - 5, true]);
  await mode.session.beginFresh();
  drivers['billiards/golf'].finish(mode);
  expect([mode.bestOn(state().course), mode.session.result.isRecord]).toEqual([first - 5, false]);
});

it('makes one course of a seed however it is typed, and its longest round fits a link', async () => {
  await mode.beginFreshCourse(' Old  Oak ');
  expect([state().course.seed, state().course.holes.length]).toEqual(['old oak', 9]);
  const friend = await new Device({}, 2).open('billiards', golfMode);
  await friend.files.open(fileOf(mode.shared(), 'link'));
  expect(friend.session.state.course).toEqual(state().course);
  for (let turn = 0; !mode.session.isOver; turn++) {
    mode.goOn();
    shoot(mode, varied(NUDGE, 97.3 * turn));
  }
  expect(await packShared(Buffer.from(mode.session.challenges.send()('Anna')))).toBeDefined();
});

it.each([
  ['too hard', [[[20, 0]]]],
  [
    'after the turtle is in',
    [
      [
        [ACE.vx, ACE.vy],
        [1, 0],
      ],
    ],
  ],
  ['on a hole that was not reached', [[[1, 0]], [[1, 0]]]],
])('refuses a round with a shot %s', (_, shots) => {
  const round = JSON.parse(golfFormat.encode(state()));
  round.data.shots = shots;
  expect(refusalOf(() => golfFormat.decode(JSON.stringify(round)))).toMatch(/damaged/);
});
