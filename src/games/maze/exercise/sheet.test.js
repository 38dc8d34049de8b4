import { expect } from 'vitest';
import { changesOf, FRAME, testDemonstrations } from '../../../testing/demonstrations';
import { inLanguage } from '../../../testing/texts';
import { ClassicMode } from '../modes/classic';
import { writeMaze } from '../rules/files/write';
import { noPathText } from '../rules/solving/no-path';
import { sheet } from './sheet';

function look({ maze, trace, moment, isOver, setup }) {
  const path = trace.value?.path;
  return {
    file: new TextDecoder().decode(writeMaze(maze)),
    size: [maze.width, maze.height],
    way: Array.from(path?.subarray(0, moment.value.drawn) ?? []),
    isOver: isOver.value,
    failure: isOver.value && !path ? inLanguage(noPathText(maze)) : undefined,
    letters: setup.value.letters,
  };
}

function work(mode) {
  mode.makeNew();
  mode.animation.seek(0.5, true);
}

const expectFilesOnScreen = (film) =>
  expect(changesOf(film, ({ listing }) => listing.text)).toEqual(
    changesOf(film, ({ file }) => file),
  );

testDemonstrations(
  { game: 'maze', Mode: ClassicMode, sheet, work, look, advance: (mode) => mode.advance(FRAME) },
  {
    way(film, { way, size: [width, height], letters }) {
      expectFilesOnScreen(film);
      expect([way[0], way.at(-1), letters]).toEqual([0, width * height - 1, true]);
      const steps = way.slice(1).map((cell, at) => cell - way[at]);
      expect(new Set(steps)).toEqual(new Set([1, -1, width, -width]));
    },
    random(film, { listing }) {
      expectFilesOnScreen(film);
      expect(changesOf(film, ({ size }) => size)).toEqual([[10, 10]]);
      expect([new Set(film.map(({ file }) => file)).size, listing.title]).toEqual([
        3,
        'labirent.txt',
      ]);
    },
    byHand(film) {
      expectFilesOnScreen(film);
      const [first, second] = changesOf(film, ({ file }) => file);
      expect([...first].filter((letter, at) => letter !== second[at])).toEqual(['O']);
      const ways = changesOf(
        film.filter(({ isOver }) => isOver),
        ({ way }) => way.length - 1,
      );
      expect(ways).toEqual([8, 12]);
    },
    solution(film, { way }) {
      const example = sheet.example.listings.map(({ title, text }) => ({
        title: inLanguage(title),
        text,
      }));
      expect(changesOf(film, ({ listing }) => listing)).toEqual(example);
      expect(way).toHaveLength(13);
    },
    noWay(film, { failure }) {
      expectFilesOnScreen(film);
      expect(failure).toContain('labirentin çözümü yoktur');
    },
  },
);
