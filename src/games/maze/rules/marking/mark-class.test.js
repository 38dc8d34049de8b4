import { expect, it } from 'vitest';
import { Random } from '../../../../core/random';
import { inLanguage } from '../../../../testing/texts';
import { outcomeOf } from '../checking/verdict';
import { NO_SOLUTION_TEXT, writeMaze } from '../files/write';
import { solvableMatrix } from '../generating/random-matrix';
import { testMazes } from '../generating/test-mazes';
import { breadthFirst } from '../solving/breadth-first';
import { chosenItems, readClass } from '../../panel/marking/class-in-page';
import { markClass } from './mark-class';
import { tableOf } from './marks';

const mazeOf = (seed) => solvableMatrix({ width: 12, height: 10 }, Random.seeded(seed));
const solved = (maze) =>
  breadthFirst(maze) ? writeMaze(maze, breadthFirst(maze)) : NO_SOLUTION_TEXT;
const broken = (maze) => writeMaze(maze, breadthFirst(maze).subarray(0, 9));
const [one, two, three] = [1, 2, 3].map(mazeOf);
const { plain, blocked } = testMazes('1');

/** Reads the files as the page's folder chooser gives them. Each key is a path. */
async function marksOf(tree, onScreen) {
  const files = Object.entries(tree).map(([path, content]) =>
    Object.assign(new File([content], path.split('/').at(-1)), { webkitRelativePath: path }),
  );
  return markClass(await readClass(chosenItems(files)), onScreen);
}

async function outcomesOf(tree, onScreen) {
  const { rows } = await marksOf(tree, onScreen);
  return Object.fromEntries(
    rows.map(({ student, marks }) => [
      student,
      marks.map(({ verdict }) => outcomeOf(verdict)).join(),
    ]),
  );
}

it('gives every student a row under their own name, against the teacher’s maze', async () => {
  const tree = {
    '7b/labirent.txt': writeMaze(one),
    '7b/labirent_cozum.txt': solved(one),
    '7b/notes.txt': 'Due on Friday.\nNo late work.',
    '7b/Ayşe/labirent_cozum.txt': solved(one),
    '7b/Bence/src/bin/Debug/Labirent_Çözüm.TXT': broken(one),
    '7b/Cem/main.py': 'print(1)',
    '7b/Dóra/labirent.txt': writeMaze(two),
    '7b/Dóra/labirent_cozum.txt': solved(two),
    '7b/Emil/output.txt': solved(one),
    '7b/Feri/labirent_cozum.txt': new Uint8Array(40),
    '7b/Gül.zip': 'PK',
    '7b/Cem.zip': 'PK',
    '7b/__MACOSX/Ayşe/._labirent_cozum.txt': '',
  };
  expect(await outcomesOf(tree)).toEqual({
    Ayşe: 'right',
    Bence: 'wrong',
    Cem: 'missing',
    Dóra: 'wrong',
    Emil: 'right',
    Feri: 'unreadable',
    'Gül.zip': 'unreadable',
  });
  const { notes } = await marksOf(tree);
  expect(notes.map((note) => inLanguage(note, 'en')).join(' ')).toMatch(
    /your mazes: labirent\..*left out: notes.txt\.$/,
  );
});

it('uses each student’s own maze, and never a classmate’s that the answer does not fit', async () => {
  const tree = {
    'c/A/labirent.txt': writeMaze(one),
    'c/A/labirent_cozum.txt': solved(one),
    'c/B/labirent.txt': writeMaze(two),
    'c/B/labirent_cozum.txt': broken(two),
    'c/C/labirent_cozum.txt': solved(one),
    'c/D/labirent_cozum.txt': solved(three),
    'c/E/labirent.txt': writeMaze(blocked),
    'c/F/labirent.txt': writeMaze(blocked),
    'c/F/cikti.txt': NO_SOLUTION_TEXT,
  };
  const outcomes = { A: 'right', B: 'wrong', C: 'right', D: 'unsure', E: 'unsure', F: 'right' };
  expect(await outcomesOf(tree)).toEqual(outcomes);
  expect(await outcomesOf(tree, three)).toEqual({ ...outcomes, D: 'right' });
});

const packIn = (folder) => ({
  [`${folder}blocked.txt`]: writeMaze(blocked),
  [`${folder}blocked_cozum.txt`]: solved(blocked),
  [`${folder}plain.txt`]: writeMaze(plain),
  [`${folder}plain_cozum.txt`]: solved(plain),
});

it.each(['c/', 'c/tests/', 'tests/', ''])('pairs answers with a pack in "%s"', async (folder) => {
  const tree = {
    ...packIn(folder),
    ...packIn('c/A/'),
    'c/B/blocked_cozum (1).txt': solved(blocked),
    'c/B/B_plain_cozum.txt': broken(plain),
    'c/C/blocked/labirent_cozum.txt': solved(blocked),
    'c/C/plain/labirent_cozum.txt': solved(plain),
    'c/D/labirent_cozum.txt': solved(plain),
    'c/E/blocked_cozum.txt': solved(plain),
    'c/E/plain_cozum.txt': solved(blocked),
    'c/F/main.py': '',
  };
  expect(await outcomesOf(tree)).toEqual({
    A: 'right,right',
    B: 'right,wrong',
    C: 'right,right',
    D: 'unsure,right',
    E: 'wrong,wrong',
    F: 'missing,missing',
  });
});

it('finds a pack that only the students have handed back', async () => {
  const tree = {
    ...packIn('c/A/'),
    'c/B/plain_cozum.txt': broken(plain),
    'c/B/blocked_cozum.txt': solved(blocked),
  };
  expect(await outcomesOf(tree)).toEqual({ A: 'right,right', B: 'right,wrong' });
});

it('gives each student of a group a row, and asks about answers that disagree or came with the pack', async () => {
  const tree = {
    'c/plain.txt': writeMaze(plain),
    'c/9A/Hana/plain_cozum.txt': solved(plain),
    'c/9A/Ivan/main.py': '',
    'c/Rita/draft/plain_cozum.txt': broken(plain),
    'c/Rita/final/plain_cozum.txt': solved(plain),
    'c/Sam/Source/main.py': '',
    'c/Sam/Output/plain_cozum.txt': solved(plain),
    ...packIn('c/Ali/tests/'),
    ...packIn('c/Zoe/tests/'),
    'c/Zoe/labirent_cozum.txt': broken(plain),
  };
  const outcomes = {
    '9A/Hana': 'right',
    '9A/Ivan': 'missing',
    Ali: 'unsure',
    Rita: 'unsure',
    Sam: 'right',
    Zoe: 'wrong',
  };
  expect(await outcomesOf(tree)).toEqual(outcomes);
});

it('looks inside the second folder of the same name that unpacking makes', async () => {
  expect(await outcomesOf({ ...packIn('c/c/A/'), ...packIn('c/c/B/') })).toEqual({
    A: 'right,right',
    B: 'right,right',
  });
});

it('takes the names from the files where there are no folders', async () => {
  expect(await outcomesOf(packIn('Ayşe/'))).toEqual({ Ayşe: 'right,right' });
  const tree = {
    ...packIn('c/'),
    'c/Dóra_plain_cozum.txt': broken(plain),
    'c/Dóra_blocked_cozum.txt': solved(blocked),
  };
  expect(await outcomesOf(tree)).toEqual({ Dóra: 'right,wrong' });
  const single = {
    'c/labirent.txt': writeMaze(one),
    'c/Ali.txt': solved(one),
    'c/Cem.txt': writeMaze(one),
    'c/Éva_labirent_cozum.txt': broken(one),
  };
  expect(await outcomesOf(single)).toEqual({ Ali: 'right', Cem: 'missing', Éva: 'wrong' });
});

it('refuses a teacher’s maze that cannot be read, and a folder without students', async () => {
  const reasonFor = (tree) => marksOf(tree).catch(({ phrase }) => inLanguage(phrase, 'en'));
  const tree = {
    'c/labirent.txt': 'O O X\nO O\nX O O\nO O O\n',
    'c/A/labirent_cozum.txt': solved(one),
  };
  expect(await reasonFor(tree)).toMatch(/^labirent.txt cannot be read as a maze\. .*[Ll]ine 2/);
  expect(await reasonFor({ 'c/photo.jpg': '' })).toBe('There is no student’s folder in "c".');
});

it('makes a table with a column for each maze', async () => {
  const marks = await marksOf({ ...packIn('c/'), 'c/A\u202e/plain_cozum.txt': solved(plain) });
  expect(tableOf(marks, (text) => inLanguage(text, 'en'))).toEqual([
    ['Student', 'Right', 'Out of', 'blocked', 'plain', 'Remark'],
    [
      'A\ufffd',
      1,
      2,
      'unsure',
      'right',
      expect.stringMatching(/^blocked: The maze has no solution/),
    ],
  ]);
});
