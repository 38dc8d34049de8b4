import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it } from 'vitest';
import { Device, fileOf, settle } from '../../../testing/device';
import { drivers } from '../../../testing/drivers/mines';
import { cellsMarked, FLAGGED } from '../rules/board/field';
import { gameFormat } from '../rules/modern/formats';
import { LEVELS } from '../rules/modern/levels';
import { clicksIn } from '../rules/modern/rules';
import { meanOfLast, trendOf } from '../rules/records/records';

const { create, work, finish } = drivers['mines/modern'];
let device, mode;

beforeEach(async () => {
  device = new Device();
  mode = await device.open('mines', create);
  await work(mode, device);
});

it('brings back a game whose moves were all undone, with its level', async () => {
  const { board } = mode.session.state;
  while (mode.session.history.canUndo) mode.session.history.undo();
  await mode.startAgain(LEVELS.expert);
  device.notice.action.run();
  await settle();
  expect([mode.session.state.board, mode.settings.value.mines]).toEqual([
    board,
    LEVELS.beginner.mines,
  ]);
});

it('takes the first click of a daily only at its ring', async () => {
  const daily = await new Device().open('mines', create);
  await daily.session.openDaily();
  const { board, start } = daily.session.game.setup;
  daily.point({ kind: 'open', cell: board.mines.indexOf(1) });
  expect([daily.session.game.moves.length, daily.session.isOver]).toEqual([0, false]);
  daily.point({ kind: 'open', cell: start });
  expect(daily.session.game.moves).toHaveLength(1);
});

it('counts no idle click against a result that is looked back on', () => {
  finish(mode);
  const clicks = clicksIn(mode.session.game);
  mode.session.history.undo();
  mode.play([{ kind: 'open', cell: 0 }]);
  mode.session.history.redo();
  expect([mode.session.isOver, clicksIn(mode.session.game)]).toEqual([true, clicks]);
});

it('counts idle and undone clicks against efficiency, also after a reload', async () => {
  const { cell } = mode.session.game.moves[1].move;
  // Flagged cells do not open, so this click is idle.
  mode.play([{ kind: 'open', cell }]);
  mode.session.history.undo();
  mode.play([{ kind: 'question', cell }]);
  const { game } = (await device.open('mines', create)).session;
  expect([game.moves.map(({ move }) => move.kind), game.undone, clicksIn(game)]).toEqual([
    ['open', 'question'],
    [],
    4,
  ]);
});

it('undoes a loss, redoes it after a reload, and forgets the rest at a new move', async () => {
  const cell = mode.session.state.board.mines.lastIndexOf(1);
  mode.play([{ kind: 'open', cell }]);
  mode.session.history.undo();
  mode = await device.open('mines', create);
  const { session } = mode;
  expect(session.state.phase).toBe('playing');
  session.history.redo();
  expect(session.state.phase).toBe('lost');
  session.history.undo();
  session.resume();
  mode.play([{ kind: 'flag', cell }]);
  expect(session.game.moves.map(({ move }) => move.kind)).toEqual(['open', 'flag', 'flag']);
  expect(session.history.canRedo).toBe(false);
});

it('keeps records by grade, with the last wins, and marks a helped win in the list', async () => {
  await mode.boards.chooseLogic('medium');
  for (let game = 1; game <= 11; game++) {
    await work(mode, device);
    device.pass(1000 * game);
    if (game === 11) await mode.hint();
    finish(mode);
    await mode.startAgain();
  }
  const { recent } = mode.records.bySize.value['9×9/10 medium'];
  expect([meanOfLast(5, recent), meanOfLast(12, recent), trendOf(recent)]).toEqual([
    10_000,
    undefined,
    -5000,
  ]);
  expect(mode.records.bySize.value['9×9/10 no-guess'].recent).toEqual([]);
  expect(mode.records.history.value.slice(0, 2).map(({ isHelped }) => isHelped)).toEqual([
    true,
    undefined,
  ]);
});

it('plays a friend’s board again, not one’s own, during the friend’s replay', async () => {
  const friend = new Device({}, 2);
  const theirs = await friend.open('mines', create);
  await work(theirs, friend);
  finish(theirs);
  await mode.files.open(fileOf({ content: gameFormat.encode(theirs.session.game) }, 'link'));
  mode.boards.sameBoardAgain();
  await settle();
  expect(mode.session.game).toMatchObject({
    setup: { board: theirs.session.state.board },
    moves: [],
  });
});

describe('the controls', () => {
  beforeEach(async () => {
    await mode.files.open(fileOf({ content: 'Start: D1\n*...\n*...\n....\n...*' }));
    mode.point({ kind: 'open', cell: 3 });
  });

  it('go from a flag to a question mark, which outlasts a reload, and back to nothing', async () => {
    mode.controls.options.patch({ hasQuestionMarks: true });
    const seen = [];
    for (let press = 0; press < 3; press++) {
      mode.point({ kind: 'flag', cell: 0 });
      mode = await device.open('mines', create);
      mode.session.resume();
      seen.push([
        cellsMarked(mode.session.state, FLAGGED),
        mode.session.state.questionMarks.has(0),
      ]);
    }
    expect(seen).toEqual([
      [[0], false],
      [[], true],
      [[], false],
    ]);
  });

  it.each([
    [true, [0, 4]],
    [false, []],
  ])('flag from a number that needs all its cells: %s', (numberFlags, flags) => {
    mode.controls.options.patch({ numberFlags });
    [9, 1].forEach((cell) => mode.point({ kind: 'open', cell }));
    expect(cellsMarked(mode.session.state, FLAGGED)).toEqual(flags);
  });

  it.each(['modern', 'school', 'classic'])(
    'flag on a tap in every mode, as set in %s',
    async (id) => {
      const controlsIn = async (other) =>
        (await device.open('mines', drivers[`mines/${other}`].create)).controls;
      const tools = async () => {
        const found = [];
        for (const other of ['modern', 'school', 'classic'])
          found.push((await controlsIn(other)).tool.value);
        return found;
      };
      // The switch under the board has been used, and put back.
      const { tool } = await controlsIn('modern');
      tool.value = 'flag';
      tool.value = 'dig';
      (await controlsIn(id)).setTapFlags(true);
      expect(await tools()).toEqual(['flag', 'flag', 'flag']);
      (await controlsIn(id === 'school' ? 'modern' : 'school')).setTapFlags(false);
      expect(await tools()).toEqual(['dig', 'dig', 'dig']);
    },
  );

  it('flag on a tap in every new game', async () => {
    mode.controls.setTapFlags(true);
    await mode.startAgain();
    expect((await device.open('mines', create)).controls.tool.value).toBe('flag');
  });
});

it.each(['modern', 'classic'])(
  'tells of a flag that its own line got ahead of, in %s',
  async (id) => {
    mode = await device.open('mines', drivers[`mines/${id}`].create);
    await mode.files.open(fileOf({ content: '*...\n....\n...*' }));
    mode.type('D1, C1!');
    expect(device.notice.text).toBe('C1: the same line had opened this cell, so no flag was put.');
  },
);

describe('coordinates, commands and 3BV', () => {
  const stored = (name, version) => ({
    [name]: readFileSync(`src/fixtures/${name}.v${version}.json`, 'utf8'),
  });

  it('are off for a newcomer, also after a first game', async () => {
    const device = new Device();
    const mode = await device.open('mines', create);
    mode.play([{ kind: 'open', cell: 0 }]);
    await settle();
    expect(await device.open('mines', create)).toMatchObject({
      showsNotation: false,
      showsBbbv: false,
    });
  });

  it.each(['mines-setup', 'mines-game', 'mines-records'])(
    'stay on with an earlier %s',
    async (name) => {
      const mode = await new Device(stored(name, 1)).open('mines', create);
      expect(mode).toMatchObject({ showsNotation: true, showsBbbv: true });
    },
  );
});
