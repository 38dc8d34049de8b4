import { beforeEach, expect, it } from 'vitest';
import { range } from '../../../core/geometry';
import { packShared } from '../../../core/sharing/share';
import { resumed } from '../../../engine/play';
import { Device, fileOf, settle } from '../../../testing/device';
import { drivers, shoot } from '../../../testing/drivers/billiards';
import { fixture } from '../../../testing/older-saves';
import { refusalOf } from '../../../testing/refusal';
import solutions from '../rules/golf/course-solutions.json';
import { golfFormat } from '../rules/golf/formats';
import { cardOf, COURSE_NAMES, holeIndexOf, leadersOf, playerOf } from '../rules/golf/golf';
import { golfRules } from '../rules/golf/rules';
import { adjustedShot } from '../rules/physics/shot';
import { GolfMode } from './golf';

const NUDGE = { turtle: 0, vx: 0, vy: 0.5 };
const [ACE] = solutions['garden-1'];

let device, mode;
const reload = async () => (mode = await device.open('billiards', (host) => new GolfMode(host)));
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

it('keeps the records that were stored as bare numbers', async () => {
  device = new Device({ 'billiards-golf-records': fixture('billiards-golf-records.v1') });
  await reload();
  expect(COURSE_NAMES.map((name) => mode.bestOn({ name }))).toEqual([22, undefined, 27]);
});

it('gives the ghost and the scorecard the rival’s shots, hole by hole', async () => {
  playBySolutions();
  const link = mode.session.challenges.send()('Anna');
  const card = cardOf(state(), 0);
  device = new Device({}, 2);
  await reload();
  await mode.session.challenges.accept(link);
  await settle();
  const { golf, shots } = mode.rivalRound.value;
  expect(cardOf(golf, 0)).toEqual(card);
  expect(shots.filter(({ hole }) => hole === 3).map(({ shot }) => shot)).toEqual(
    solutions['garden-4'],
  );
});

it('makes one course of a seed however it is typed, and its longest round fits a link', async () => {
  await mode.beginFreshCourse(' Old  Oak ');
  expect([state().course.seed, state().course.holes.length]).toEqual(['old oak', 9]);
  const friend = await new Device({}, 2).open('billiards', (host) => new GolfMode(host));
  await friend.files.open(fileOf(mode.shared(), 'link'));
  expect(friend.session.state.course).toEqual(state().course);
  for (let turn = 0; !mode.session.isOver; turn++) {
    mode.goOn();
    shoot(mode, adjustedShot(NUDGE, 97.3 * turn));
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
  const round = JSON.parse(golfFormat.encode(mode.session.game));
  round.data.shots = shots;
  expect(refusalOf(() => resumed(golfRules, golfFormat.decode(JSON.stringify(round))))).toMatch(
    /damaged/,
  );
});
