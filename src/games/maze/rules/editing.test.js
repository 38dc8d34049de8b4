import { expect, it } from 'vitest';
import { withEnd, withStroke } from './editing';
import { read, textOf } from './testing';

it('a stroke leaves no diagonal gap and spares the ends, which save as S and E once moved', () => {
  const { maze } = read('....\n....\n....');
  expect(textOf(withStroke(maze, { x: 0, y: 0 }, { x: 3, y: 2 }, 1))).toBe(
    'O X O O\nO X X O\nO O X O\n',
  );
  expect(textOf(withEnd(maze, 'start', 5))).toBe('O O O O\nO S O O\nO O O E\n');
});
