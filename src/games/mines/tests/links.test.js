// A link holds what its dialog says.
import { expect, it } from 'vitest';
import { range } from '../../../core/geometry';
import { makeMove, newGame } from '../../../engine/play';
import { Device, fileOf, settle } from '../../../testing/device';
import { drivers } from '../../../testing/drivers/all';
import { sentToFriend } from '../../../testing/friend';
import { expectToFitLink } from '../../../testing/link-size';
import { HIDDEN } from '../rules/board/field';
import { deal } from '../rules/dealing/deal';
import { gameFormat } from '../rules/modern/formats';
import { LEVELS } from '../rules/modern/levels';
import { dealtSetup, modernRules } from '../rules/modern/rules';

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
    mode.play([{ kind: 'open', cell: 0 }]);
    await settle();
    drivers['mines/modern'].finish(mode);
  });
  friend.boards.sameBoardAgain();
  await settle();
  expect(friend.session.game).toMatchObject({
    setup: { board: own.session.state.board, start: 0 },
    moves: [],
  });
});

/** Flags every mine and opens every cell by itself, in no order: more moves than a player needs. */
function expertGame(random) {
  const board = deal({ ...LEVELS.expert, noGuess: false }, 0, random);
  const game = newGame(modernRules, dealtSetup(board, 0, false));
  for (const cell of random.shuffle(range(480))) {
    if (game.state.marks[cell] !== HIDDEN) continue;
    const kind = board.mines[cell] ? 'flag' : 'open';
    game.time += 150 + random.below(1500);
    makeMove(modernRules, game, { kind, cell });
  }
  return gameFormat.encode(game);
}

it('has room for a whole Expert game', () => expectToFitLink(expertGame));
