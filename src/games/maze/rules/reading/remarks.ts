// What a reading says of a file: what it chose, what it doubts, and what it refuses.
import { say, type Phrase } from '../../../../core/language/phrase';
import { excerpt, Refusal } from '../../../../core/refusal';
import { PAIRED } from './customs';
import type { Grid, Sign } from './grid';

export interface Doubt {
  about: 'grid' | 'walls' | 'ends';
  text: Phrase;
}

export const nameOf = ({ symbol }: Sign) => (symbol === ' ' ? say('maze.space') : excerpt(symbol));
export const namesOf = (signs: Sign[]) =>
  signs
    .slice(0, 12)
    .map(({ symbol }) => excerpt(symbol))
    .join(' ');
const placeOf = ({ symbol, line, column }: Sign) => ({ text: excerpt(symbol), line, column });

export function refuseTypo(sign: Sign): never {
  const { text, ...place } = placeOf(sign);
  throw new Refusal(
    PAIRED.includes(text)
      ? say('maze.strayMarker', { ...place, letter: text.toUpperCase() })
      : say('input.unknownCell', { ...place, text, allowed: 'X O 0 1 S E' }),
  );
}

export function wallNote({ kind }: Grid, walls: Sign[]): Phrase {
  if (kind === 'picture' && walls[0].symbol === '█') return say('maze.darkIsWall');
  return say('maze.wallChosen', { wall: walls.length > 1 ? namesOf(walls) : nameOf(walls[0]) });
}

export function endsDoubt(marks: Sign[]): Doubt {
  const text =
    marks.length === 1
      ? say('maze.loneMark', placeOf(marks[0]))
      : marks.length > 1
        ? say('maze.manyMarks', { symbols: namesOf(marks) })
        : say('maze.noEnds');
  return { about: 'ends', text };
}

export const signDoubt = (sign: Sign): Doubt => ({
  about: 'walls',
  text: say('maze.wallOrOpen', placeOf(sign)),
});

export const wallDoubt = (one: Sign, other: Sign): Doubt => ({
  about: 'walls',
  text: say('maze.whichWall', { one: nameOf(one), other: nameOf(other) }),
});
