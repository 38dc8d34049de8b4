// What a grid's symbols mean, and so the maze that it is.
import { say, type Phrase } from '../../../../core/phrase';
import { breadthFirst } from '../breadth-first';
import { gapsOf } from '../gaps';
import { cornerToCorner, type Cell, type Maze } from '../maze';
import { DOTS, EXERCISE, isUsualFloor, PAIRED } from './customs';
import { between, cellAt, endsOf, fromMarks, usualPair, type Ends } from './ends';
import { namedMark, ROLES, signsWith, withGiven, type Given } from './given';
import { cellsOf, standsOnce, type Grid, type Sign } from './grid';
import { doubtOver, endsDoubt, nameOf, namesOf, refuseTypo, wallNote, type Doubt } from './remarks';
import { isExercise, mainSigns, wallChoices } from './walls';

export interface Reading {
  grid: Grid;
  maze: Maze;
  walls: Sign[];
  /** Those that are known. */
  ends: { start?: Cell; end?: Cell };
  /** Every choice that the file left open. */
  notes: Phrase[];
  /** Where the file does not settle it. The maze is then only a guess. */
  doubt?: Doubt;
  /** The symbol that could also have been the wall. */
  otherWall?: string;
}

const MOST_EXITS = 8;

const isDigit = (symbol: string) => /^\d$/.test(symbol);

/** Many digits between walls that are none say what each step costs. */
const hasCosts = ({ signs }: Grid, walls: Sign[]) =>
  !walls.some(({ symbol }) => isDigit(symbol)) &&
  signs.filter(({ symbol, count }) => isDigit(symbol) && count > 1).length > 2;

/** The exercise runs corner to corner. Its files may have a pair of letters, or a frame with two gaps. */
function exerciseEnds(maze: Maze, marks: Sign[]): Ends {
  const [pair, gaps] = [usualPair(marks), gapsOf(maze, true)];
  if (pair) return { ...fromMarks(pair), note: undefined };
  if (gaps?.length === 2) return between(maze, gaps[0][0], gaps[1][0], 'gapToGap');
  return { start: maze.start, end: maze.end };
}

/** Parts the signs that are neither wall nor floor into those that may be marks, and the rest. */
function sortSigns(walls: Sign[], grid: Grid, given: Given, isStrict: boolean) {
  const named = [namedMark('start', grid, given), namedMark('end', grid, given)];
  const rest = grid.signs.filter((sign) => ![...walls, ...named].includes(sign));
  const floor = [
    ...signsWith('open', grid, given),
    ...mainSigns({ ...grid, signs: rest }).slice(0, 1),
    ...rest.filter(
      ({ symbol }) => grid.kind === 'map' || (isStrict && (EXERCISE + DOTS).includes(symbol)),
    ),
  ];
  const others = rest.filter((sign) => !floor.includes(sign) && sign.symbol !== ' ');
  const once = others.filter((sign) => standsOnce(grid, sign) && (!isStrict || sign.count === 1));
  const marks = once.filter(({ symbol }) => !DOTS.includes(symbol));

  const clues = {
    marks: [...named.filter((sign) => sign !== undefined), ...marks],
    faintMarks: once.filter((sign) => !marks.includes(sign)),
    repeated: others.filter(
      (sign) => !once.includes(sign) && sign.count <= MOST_EXITS && !isUsualFloor(sign.symbol),
    ),
  };
  return { named, others, once, marks, clues };
}

function readWith(walls: Sign[], grid: Grid, given: Given): Reading {
  const plain = cornerToCorner(grid, cellsOf(grid, walls));
  const isStrict = isExercise(grid) && !given.wall && !given.open;
  const { named, others, once, marks, clues } = sortSigns(walls, grid, given, isStrict);
  const hasFrame = gapsOf(plain, true) !== undefined;
  const found =
    isStrict && !(hasFrame && marks.length > 0)
      ? exerciseEnds(plain, clues.marks)
      : endsOf(grid, plain, clues);
  const [from, to] = [given.from, given.to].map((place, index) =>
    place ? cellAt(plain, place) : named[index]?.cell,
  );
  const { start, end } = withGiven(found, from, to);
  const maze = { ...plain, start: start ?? plain.start, end: end ?? plain.end };

  const isFixed = from !== undefined && to !== undefined;
  const left = others.filter(
    (sign) => !found.marks?.includes(sign) && !(isFixed && PAIRED.includes(sign.symbol)),
  );
  if (isStrict && left.length > 0) refuseTypo(left[0]);
  const isKnown = ({ symbol }: Sign) =>
    isUsualFloor(symbol) || (hasCosts(grid, walls) && isDigit(symbol));
  const unknown = given.wall ? [] : left.filter((sign) => !isKnown(sign));

  const endsNote =
    from === undefined && to === undefined
      ? found.note
      : isFixed || !found.note
        ? undefined
        : between(maze, maze.start, maze.end, 'endsAt').note;
  const notes = [
    ...(isStrict || grid.kind === 'map' || walls.length === 0 ? [] : [wallNote(grid, walls)]),
    ...(unknown.length > 0 ? [say('maze.readAsOpen', { symbols: namesOf(unknown) })] : []),
    ...(endsNote && start !== undefined && end !== undefined ? [endsNote] : []),
  ];
  const doubt =
    start === undefined || end === undefined
      ? endsDoubt(marks)
      : doubtOver(
          isFixed ? unknown.filter((sign) => !once.includes(sign)) : unknown,
          grid,
          maze,
          walls,
        );
  return { grid, maze, walls, ends: { start, end }, notes, doubt };
}

function choicesFor(grid: Grid, given: Given): Sign[][] {
  if (given.wall) return [signsWith('wall', grid, given)];
  const named = ROLES.flatMap((role) => signsWith(role, grid, given));
  const choices = wallChoices(grid).filter((walls) => !walls.some((sign) => named.includes(sign)));
  const rest = mainSigns(grid).filter((sign) => !named.includes(sign));
  return choices.length > 0 ? choices : [rest];
}

/** Where only two symbols' shapes could tell the wall, the reading that has a way through is taken. */
export function interpret(grid: Grid, given: Given = {}): Reading {
  const choices = choicesFor(grid, given);
  const withNotes = (reading: Reading) => ({
    ...reading,
    notes: [...grid.notes, ...reading.notes],
  });
  const likelier = readWith(choices[0], grid, given);
  if (choices.length === 1) return withNotes(likelier);

  const leadsThrough = ({ maze, doubt }: Reading) => !doubt && breadthFirst(maze) !== undefined;
  const isDigits = choices.flat().every(({ symbol }) => '01'.includes(symbol));
  const chosen = (reading: Reading, other: Sign[]) =>
    withNotes({ ...reading, otherWall: other.at(0)?.symbol });
  const isThrough = leadsThrough(likelier);
  if (isThrough && isDigits) return chosen(likelier, choices[1]);
  const swapped = readWith(choices[1], grid, given);
  if (isThrough !== leadsThrough(swapped))
    return isThrough ? chosen(likelier, choices[1]) : chosen(swapped, choices[0]);
  if (isDigits) return chosen(likelier, choices[1]);
  const text = say('maze.whichWall', { one: nameOf(choices[0][0]), other: nameOf(choices[1][0]) });
  return withNotes({ ...likelier, doubt: { about: 'walls', text } });
}
