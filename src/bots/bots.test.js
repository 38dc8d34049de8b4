import { describe, expect, it } from 'vitest';
import { range } from '../core/geometry';
import { Random } from '../core/random';
import { checkLog } from '../engine/check-log';
import { seenThroughFog } from '../games/maze/rules/walk/fog';
import { makeBoard } from '../games/mines/rules/board/board';
import { fakeChannel } from '../testing/fake-channel';
import { inLanguage } from '../testing/texts';
import { compare } from './comparison';
import { BOT_GAMES } from './games';
import { meanOf, shareOf } from './margins';
import { isWon, playAlone, seedAt } from './play-alone';

const { mines, maze } = BOT_GAMES;

/** Plays the answers in turn, and then falls silent. */
async function played(kind, setup, answers) {
  const left = [...answers];
  const channel = fakeChannel(() => left.splice(0, 1));
  const result = await playAlone(kind, setup, kind.connect(channel).newGame(1));
  return { ...result, heard: channel.heard, fault: result.fault && inLanguage(result.fault, 'en') };
}

function minesOn(...rows) {
  const size = { width: rows[0].length, height: rows.length };
  const board = makeBoard(
    size,
    Uint8Array.from(rows.join(''), (cell) => Number(cell === '*')),
  );
  return { ...mines.deal('1'), board };
}

describe('Minesweeper', () => {
  const setup = minesOn('..*.', '....', '*...');

  it('shows the open numbers and the flags, and nothing of the mines', async () => {
    const flag = [{ move: 'flag', x: 2, y: 0 }];
    const { heard } = await played(mines, setup, flag);
    const rows = ['01F?', '12??', '????'];
    expect(heard[1]).toEqual({ game: 1, turn: 2, width: 4, height: 3, mines: 2, rows });
    expect((await played(mines, minesOn('....', '..*.', '.*..'), flag)).heard).toEqual(heard);
  });

  it.each([
    [{ move: 'open', x: 0, y: 0 }, 'already open'],
    [{ move: 'open', x: 4, y: 0 }, 'x goes from 0 to 3'],
    [{ move: 'open', x: -1, y: 2 }, 'off the board'],
    [{ move: 'chord', x: 1, y: 0 }, 'A chord needs'],
    [{ move: 'open', x: '3', y: 0 }, '{"move":"open","x":3,"y":0}'],
  ])('is forfeited by %j', async (answer, reason) => {
    expect((await played(mines, setup, [answer])).fault).toContain(reason);
  });

  it('is lost on a mine, which is no forfeit, and is forfeited by flagging for ever', async () => {
    const lost = await played(mines, setup, [{ move: 'open', x: 2, y: 0 }]);
    expect([lost.game.state.phase, lost.fault]).toEqual(['lost', undefined]);
    const endless = await played(mines, setup, Array(3000).fill({ move: 'flag', x: 2, y: 0 }));
    expect(endless.fault).toContain('not over after 2000 moves');
  });
});

it('shows a maze bot what a player sees through fog, and refuses a step into a wall', async () => {
  const setup = maze.deal('3');
  const { game } = await playAlone(maze, setup, maze.solver());
  const names = { 1: 'right', [-1]: 'left', 29: 'down', [-29]: 'up' };
  const { trail } = game.state;
  const steps = range(40).map((step) => ({ move: names[trail[step + 1] - trail[step]] }));
  const { heard } = await played(maze, setup, steps);
  heard.forEach(({ rows, x, y }, step) => {
    const seen = seenThroughFog({ maze: setup.maze, trail: trail.slice(0, step + 1) });
    expect(rows.join('')).toBe(
      [...seen].map((is, cell) => (is ? 'OX'[setup.maze.walls[cell]] : '?')).join(''),
    );
    expect(29 * y + x).toBe(trail[step]);
  });
  expect(Object.keys(heard[0]).join()).toBe('game,turn,width,height,x,y,goal,rows');
  expect((await played(maze, setup, Array(30).fill({ move: 'up' }))).fault).toContain(
    'into a wall',
  );
});

it.each([
  ['mines', 'beginner', 20, 15],
  ['maze', undefined, 5, 5],
  ['tetris', undefined, 1, 1],
])('has a %s solver that wins, in games that replay', async (id, level, games, wins) => {
  const kind = BOT_GAMES[id];
  const { rules, format } = kind.type;
  let won = 0;
  for (const seed of range(games)) {
    const result = await playAlone(kind, kind.deal(String(seed), level), kind.solver());
    const replayed = checkLog(rules, format.decode(format.encode(result.game)));
    expect(replayed.outcome).toBe(isWon(kind, result) ? 'won' : 'lost');
    won += Number(isWon(kind, result));
  }
  expect(won).toBeGreaterThanOrEqual(wins);
});

it('numbers the seeds so that any game can be played again alone', () => {
  expect(['7', 'demo', 'a09'].map((seed) => range(3).map((index) => seedAt(seed, index)))).toEqual([
    ['7', '8', '9'],
    ['demo', 'demo1', 'demo2'],
    ['a09', 'a10', 'a11'],
  ]);
});

describe('margins', () => {
  it('match the textbook’s', () => {
    expect(meanOf([2, 4, 4, 4, 5, 5, 7, 9]).margin).toBeCloseTo(1.787, 1);
    expect(meanOf([5]).margin).toBeUndefined();
    expect(shareOf(Array(100).fill(0)).margin).toBeCloseTo(3.7, 1);
    expect(shareOf(range(10_000).map((game) => game % 2)).margin).toBeCloseTo(0.98, 2);
  });

  it('name a leader only where the games show one', () => {
    const random = Random.seeded(1);
    const games = (chance) => range(100).map(() => ({ wins: Number(random.chance(chance)) }));
    const leaders = (one, other) =>
      range(200).map(() => compare(games(one), games(other))[0].leader);
    expect(leaders(0.4, 0.4).filter((leader) => leader !== 'level').length).toBeLessThan(20);
    expect(new Set(leaders(0.8, 0.4))).toEqual(new Set(['bot']));
    const steps = (extra) => range(10).map((game) => ({ steps: 100 + 30 * game + extra }));
    expect(compare(steps(2), steps(0))[0].leader).toBe('solver');
  });
});
