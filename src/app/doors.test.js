// @vitest-environment happy-dom
import { expect, it, vi } from 'vitest';
import { GAMES } from './games';
import { days } from './menu/daily-progress';
import { lateDays, nextDaily } from './menu/day-results';
import { route, wayBack } from './route';

vi.mock('../platform/disk', async () => ({ disk: (await import('../testing/disk')).fakeDisk() }));

function go(...hashes) {
  for (const hash of hashes) {
    globalThis.history.replaceState(null, '', hash);
    globalThis.dispatchEvent(new Event('hashchange'));
  }
  const { place, isClassroom } = route.value;
  return place ? `${place.game.id} ${place.mode.id}` : isClassroom ? 'classroom' : 'menu';
}

/** The modes of earlier releases. A bare route opened the first. */
const MODES = {
  mines: 'modern school analyse classic',
  tetris: `marathon domino-sprint domino-attack dig versus practice tetromino tetromino-sprint
    tetromino-attack tetromino-dig tetromino-versus tetromino-practice classic`,
  billiards: 'puzzles golf match free editor classic',
  maze: 'journey walk solve make draw classic',
  balls: 'levels fence playground collisions gas classic',
};

it.each(Object.entries(MODES))('opens every route of %s as before', (game, list) => {
  const modes = list.split(/\s+/);
  expect(go(`#/${game}`)).toBe(`${game} ${modes[0]}`);
  for (const mode of modes) expect(go(`#/${game}?mode=${mode}`)).toBe(`${game} ${mode}`);
});

it('tells the Classroom from the menu', () => {
  const hashes = ['#/classroom', '#/Classroom/', '#/', '#/?mode=classic', '#/nowhere'];
  expect(hashes.map((hash) => go(hash))).toEqual([
    'classroom',
    'classroom',
    'menu',
    'menu',
    'menu',
  ]);
});

it('leads back to the Classroom only from a game that was entered from there', () => {
  const backFrom = (...hashes) => go(...hashes) && wayBack.value.link;
  expect(backFrom('#/classroom', '#/maze?mode=solve', '#/maze?mode=draw')).toBe('#/classroom');
  expect(backFrom('#/classroom')).toBe('#/');
  expect(backFrom('#/', '#/maze?mode=solve')).toBe('#/');
});

it('leads from a daily to the next one that is not done, round the menu', () => {
  const [mines, tetris, billiards, , balls] = GAMES;
  const day = '2026-12-25';
  days.value = { [day]: { tetris: '120', maze: '0:30.0', balls: '900' } };
  expect([nextDaily(day, tetris), nextDaily(day, balls)]).toEqual([billiards, mines]);
  lateDays.value = { [day]: { mines: '💥', billiards: '3/2' } };
  expect(nextDaily(day, tetris)).toBeUndefined();
});
