import { describe, expect, it } from 'vitest';
import { GAMES } from '../../../app/games';
import { challengeFormat } from '../../../session/formats';
import { playerOf } from '../../../testing/challengers';
import { fileOf } from '../../../testing/device';
import { drivers } from '../../../testing/drivers/all';

describe('a game that the sender could know beforehand is marked', () => {
  const isMarked = (player) => challengeFormat.decode(player.send()).isHelped;
  const { work, finish } = drivers['mines/modern'];
  const lose = (mode) =>
    mode.play([{ kind: 'open', cell: mode.session.state.board.mines.lastIndexOf(1) }]);

  it('after a loss on the same board, however that is opened again', async () => {
    const anna = await playerOf('mines/modern', 1);
    await anna.act(work);
    const board = anna.mode.shared();
    await anna.act(lose);
    expect([anna.session.result.isWon, isMarked(anna)]).toEqual([false, false]);
    for (const again of [
      (mode) => mode.boards.sameBoardAgain(),
      (mode) => mode.files.open(fileOf(board, 'link')),
      (mode) => mode.files.open(fileOf(board, 'file')),
    ]) {
      await anna.act(again, work, finish);
      await anna.reload();
      expect([anna.session.result.isWon, isMarked(anna)]).toEqual([true, true]);
    }

    const ben = await playerOf('mines/modern', 2);
    await ben.act((mode) => mode.files.open(fileOf(board, 'link')), work, finish);
    expect(isMarked(ben)).toBe(false);
  });

  it.each(GAMES)('on a second try at the daily of $id', async ({ id, dailyMode }) => {
    const anna = await playerOf(`${id}/${dailyMode}`, 1);
    for (const isSecond of [false, true]) {
      await anna.act(({ session }) => session.openDaily());
      await anna.play();
      expect(isMarked(anna)).toBe(isSecond);
    }
  });
});
