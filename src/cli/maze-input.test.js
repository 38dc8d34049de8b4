import { describe, expect, it } from 'vitest';
import { inLanguage } from '../testing/texts';
import { readMazeFile } from './maze-input';

const read = (name, flags = {}) =>
  readMazeFile({ flags }, `src/games/maze/rules/samples/${name}`).catch(({ phrase }) =>
    inLanguage(phrase),
  );

describe('the command, where a maze file is not settled', () => {
  it('names the flags for the ends, and takes them', async () => {
    expect(await read('wall-in-corner.map')).toMatch(/starts and ends.*--from X,Y and --to X,Y/);
    const { maze } = await read('wall-in-corner.map', { from: '1,1', to: '7,5' });
    expect(maze).toMatchObject({ start: 9, end: 47 });
  });

  it.each(['wall-bits.txt', 'room-a-row.csv'])('says that %s is no grid of cells', async (name) =>
    expect(await read(name)).toMatch(/^This does not look like a grid.*If it is one.*--wall/),
  );
});
