// A link holds what its dialog says.
import { expect, it } from 'vitest';
import { packShared } from './core/sharing/share';
import { Device, fileOf, settle } from './testing/device';
import { drivers } from './testing/drivers/all';

async function sentToFriend(name, prepare) {
  const open = (seed) => new Device({}, seed).open(name.split('/')[0], drivers[name].create);
  const own = await open(1);
  const friend = await open(2);
  await prepare(own);
  await friend.files.open(fileOf(own.shared(), 'link'));
  await settle();
  return [own, friend];
}

it('has the Free table’s turtles and drawing', async () => {
  const [own, friend] = await sentToFriend('billiards/free', ({ addAnywhere, play }) => {
    addAnywhere();
    play.shoot({ turtle: 1, vx: 9, vy: 4 });
    while (play.simulation.isMoving) play.step();
  });
  const sight = ({ session: { state } }) => [state.strokes, state.simulation.positions];
  expect(sight(own).map(({ length }) => length > 1)).toEqual([true, true]);
  expect(sight(friend)).toEqual(sight(own));
});

it('has an experiment’s colours and trail', async () => {
  const [own, friend] = await sentToFriend('balls/playground', (mode) => mode.start('brownian'));
  expect(await packShared(Buffer.from(own.shared().content)), 'it fits a link').toBeDefined();
  expect(friend.playground.experiment).toBe('brownian');
  expect(friend.view.value).toMatchObject({ look: 'kind', trails: true });
});

it.each([
  ['watched, which is help', true, { isWatching: true, help: 'hint' }],
  ['played first', false, { isWatching: false, help: undefined }],
])('has today’s board, which can be %s', async (_, answer, outcome) => {
  const { create, work, finish } = drivers['mines/modern'];
  const first = new Device({}, 1);
  const device = Object.assign(new Device({}, 2), { answer });
  const own = await first.open('mines', create);
  const friend = await device.open('mines', create);
  await own.session.openDaily();
  await work(own, first);
  await finish(own);
  await friend.files.open(fileOf(own.shared(), 'link'));
  const isWatching = friend.session.replay.value !== undefined;
  await friend.session.openDaily();
  expect({ isWatching, help: friend.session.attempt.help }).toEqual(outcome);
});

it('has a replay, whose board can be played', async () => {
  const [own, friend] = await sentToFriend('mines/modern', async (mode) => {
    mode.play({ kind: 'open', cell: 0 });
    await settle();
    drivers['mines/modern'].finish(mode);
  });
  friend.sameBoardAgain();
  await settle();
  expect(friend.session.state).toMatchObject({
    board: own.session.state.board,
    moves: [],
    start: 0,
  });
});
