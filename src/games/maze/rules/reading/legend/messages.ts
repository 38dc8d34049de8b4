// The messages about a file: what was assumed, what is ambiguous, and why it is refused.
import { say, type Phrase } from '../../../../../core/language/phrase';
import { excerpt, Refusal } from '../../../../../core/refusal';
import { PAIRED } from '../conventions';
import type { Grid, Glyph } from '../grid';

export interface Doubt {
  about: 'grid' | 'walls' | 'ends';
  text: Phrase;
}

export const nameOf = ({ symbol }: Glyph) => (symbol === ' ' ? say('maze.space') : excerpt(symbol));
export const namesOf = (glyphs: Glyph[]) =>
  glyphs
    .slice(0, 12)
    .map(({ symbol }) => excerpt(symbol))
    .join(' ');
const locationOf = ({ symbol, line, column }: Glyph) => ({ text: excerpt(symbol), line, column });

export function refuseTypo(glyph: Glyph): never {
  const { text, ...place } = locationOf(glyph);
  throw new Refusal(
    PAIRED.includes(text)
      ? say('maze.strayMarker', { ...place, letter: text.toUpperCase() })
      : say('input.unknownCell', { ...place, text, allowed: 'X O 0 1 S E' }),
  );
}

export function wallNote({ kind }: Grid, walls: Glyph[]): Phrase {
  if (kind === 'picture' && walls[0].symbol === '█') return say('maze.darkIsWall');
  return say('maze.wallChosen', { wall: walls.length > 1 ? namesOf(walls) : nameOf(walls[0]) });
}

export function endsDoubt(marks: Glyph[]): Doubt {
  const text =
    marks.length === 1
      ? say('maze.loneMark', locationOf(marks[0]))
      : marks.length > 1
        ? say('maze.manyMarks', { symbols: namesOf(marks) })
        : say('maze.noEnds');
  return { about: 'ends', text };
}

export const glyphDoubt = (glyph: Glyph): Doubt => ({
  about: 'walls',
  text: say('maze.wallOrOpen', locationOf(glyph)),
});

export const wallDoubt = (one: Glyph, other: Glyph): Doubt => ({
  about: 'walls',
  text: say('maze.whichWall', { one: nameOf(one), other: nameOf(other) }),
});
