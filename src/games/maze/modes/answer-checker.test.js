import { describe, expect, it } from 'vitest';
import { Device, fileOf, settle } from '../../../testing/device';
import { outcomeOf } from '../rules/checking/verdict';
import { runsCornerToCorner } from '../rules/maze';
import { sample, textOf } from '../rules/testing';
import { ClassicMode } from './classic';
import { DrawMode } from './draw';
import { MakeMode } from './make';
import { SolveMode } from './solve';

const MAZE = sample('labirent.txt');
const RIGHT = sample('labirent_cozum.txt');
const CHEAT = RIGHT.replace('X', '1');
const firstRows = (text) => text.split('\n').slice(0, 4).join('\n');
const OTHER = 'O O O\nX X O\nO O O\n';
const OTHER_SOLVED = '1 1 1\nX X 1\nO O 1\n';
const FRAMED = 'XOXXX\nXOOOX\nXOXOX\nXOXOX\nXXXOX';
const FRAMED_SOLVED = 'X1XXX\nX111X\nXOX1X\nXOX1X\nXXX1X';
const BLOCKED = sample('no-solution.txt');
const SENTENCE = 'labirentin çözümü yoktur';

/** Opens one of the modes as a teacher would, with a maze if one is given. */
async function teacherIn(Mode, maze, { name = 'week 3.txt', device = new Device() } = {}) {
  const mode = await device.open('maze', (host) => new Mode(host));
  const { table, question } = mode.files;

  /** Returns what the page shows: the options of a question, or the maze's source and the verdicts. */
  async function after(action) {
    table.value = question.value = undefined;
    await action();
    await settle();
    if (question.value)
      return { asks: question.value.options.map((each) => each.name ?? 'screen') };
    if (!table.value) return undefined;
    const { source, answers } = table.value;
    const verdicts = answers.map((answer) => `${answer.name} ${outcomeOf(answer.verdict)}`);
    return [source.name ?? source.kind, ...verdicts];
  }
  const drop = (texts, opener = mode.files) =>
    after(() =>
      opener.openAll(Object.entries(texts).map(([name, content]) => fileOf({ name, content }))),
    );
  const choose = (name) => after(question.value.options.find((each) => each.name === name).choose);

  if (maze) await drop({ [name]: maze });
  return { device, mode, after, drop, choose, onScreen: () => textOf(mode.session.state) };
}

describe.each([ClassicMode, SolveMode, MakeMode, DrawMode])('$name', (Mode) => {
  it('keeps to the teacher’s maze beside a half-written file', async () => {
    const { drop } = await teacherIn(Mode, MAZE);
    expect(await drop({ ali: firstRows(MAZE), ben: RIGHT, can: CHEAT, dan: MAZE })).toEqual([
      'screen',
      'ali wrong',
      'ben right',
      'can wrong',
      'dan wrong',
    ]);
  });

  it('asks before one odd answer replaces the teacher’s maze', async () => {
    const { mode, drop, choose, onScreen } = await teacherIn(Mode, MAZE);
    for (const odd of [OTHER_SOLVED, firstRows(RIGHT), firstRows(MAZE)]) {
      expect(await drop({ ali: odd })).toEqual({ asks: ['screen', 'ali'] });
      expect(await choose(undefined)).toEqual(['screen', 'ali wrong']);
    }
    expect(await drop({ ali: OTHER }, mode.files.asAnswers)).toEqual(['screen', 'ali wrong']);
    expect(onScreen()).toBe(MAZE);
    await drop({ ali: OTHER_SOLVED });
    await choose('ali');
    expect(onScreen()).toBe(OTHER);
  });

  it('opens a solved maze at once on a first visit, unless the first maze was handed out', async () => {
    const visitor = await teacherIn(Mode);
    expect(await visitor.drop({ ali: RIGHT })).toEqual(['answer', 'ali right']);
    expect(visitor.onScreen()).toBe(MAZE);
    const teacher = await teacherIn(Mode);
    teacher.mode.shared();
    expect(await teacher.drop({ ali: RIGHT })).toEqual({ asks: ['screen', 'ali'] });
  });
});

it.each([
  [
    'a maze by its name, and leaves its copies out',
    undefined,
    {
      'labirent (1).txt': MAZE,
      ali: firstRows(MAZE),
      'labirent.txt': MAZE,
      'labirent (2).txt': RIGHT,
    },
    ['labirent.txt', 'ali wrong', 'labirent (2).txt right'],
  ],
  [
    'a maze by the answers that fit it',
    OTHER,
    { ali: firstRows(MAZE), 'hw.txt': MAZE, 'hw - Copy.txt': MAZE, ben: RIGHT, can: CHEAT },
    ['hw.txt', 'ali wrong', 'ben right', 'can wrong'],
  ],
  [
    'the maze on the screen, whose file is no pupil',
    MAZE,
    { 'week 3.txt': MAZE, 'labirent (1).txt': MAZE, ben: RIGHT },
    ['screen', 'ben right'],
  ],
  [
    'a blocked maze on the screen, and not a pupil’s own',
    BLOCKED,
    { ali: SENTENCE, ben: SENTENCE, can: firstRows(MAZE) },
    ['screen', 'ali right', 'ben right', 'can wrong'],
  ],
  [
    'a maze in other symbols, and not an answer in them',
    undefined,
    { ali: sample('own-symbols-answer.txt'), task: sample('own-symbols-maze.txt') },
    ['task', 'ali right'],
  ],
  [
    'one answer in the symbols of the maze on the screen',
    sample('own-symbols-maze.txt'),
    { ali: sample('own-symbols-answer.txt') },
    ['screen', 'ali right'],
  ],
])('takes %s', async (_, onScreen, files, shown) => {
  const { drop } = await teacherIn(SolveMode, onScreen);
  expect(await drop(files)).toEqual(shown);
});

it.each([
  ['a pupil’s file has the maze’s name', MAZE, { 'labirent.txt': OTHER, ben: RIGHT }],
  [
    'two mazes have that name',
    undefined,
    { 'labirent.txt': OTHER, 'labirent (1).txt': MAZE, ben: RIGHT },
  ],
  [
    'the file of that name is cut short',
    undefined,
    { 'labirent.txt': firstRows(MAZE), ben: RIGHT },
  ],
  ['only a sentence fits a pupil’s file', undefined, { ali: BLOCKED, ben: RIGHT, can: SENTENCE }],
  ['the maze is missing', undefined, { ali: RIGHT, ben: RIGHT }],
  ['only a half-written file could be it', undefined, { ali: firstRows(MAZE), ben: RIGHT }],
  [
    'most answers are to a missing maze',
    undefined,
    { 'maze.txt': OTHER, a: OTHER_SOLVED, b: RIGHT, c: RIGHT },
  ],
  ['one pupil has sent a maze with its answer', MAZE, { own: OTHER, ali: OTHER_SOLVED }],
  [
    'the maze cannot be read',
    undefined,
    { 'labirent.txt': sample('bad-short-row.txt'), ali: SENTENCE },
  ],
])('asks where %s', async (_, onScreen, files) => {
  const { drop } = await teacherIn(SolveMode, onScreen);
  expect(await drop(files)).toEqual({ asks: expect.arrayContaining(['screen']) });
});

it('judges against the maze that is then chosen, which may be in another file', async () => {
  const { mode, drop, choose, after } = await teacherIn(SolveMode, MAZE);
  await drop({ 'labirent.txt': OTHER, ben: RIGHT });
  expect(await choose('labirent.txt')).toEqual(['labirent.txt', 'ben wrong']);
  await after(mode.files.table.value.chooseAgain);
  const { otherFile } = mode.files.question.value;
  expect(await drop({ found: MAZE }, otherFile)).toEqual(['found', 'ben right']);
  expect(mode.files.table.value.leftOut).toEqual(['labirent.txt']);
});

it('asks for the ends that the maze’s file leaves open, and then judges', async () => {
  const { mode, drop, after } = await teacherIn(SolveMode);
  const closed = 'XXXXX\nXOOOX\nXOXOX\nXXXXX'.replaceAll('X', '#').replaceAll('O', '.');
  await drop({ 'maze.txt': closed, ali: '#####\n#***#\n#.#*#\n#####' });
  const { reading, confirm: use } = mode.files.review.value;
  expect(await after(() => use({ ...reading.maze, start: 6, end: 13 }))).toEqual([
    'maze.txt',
    'ali right',
  ]);
});

describe.each([SolveMode, ClassicMode])('$name checks between a file’s own ends', (Mode) => {
  it.each([
    ['gaps', FRAMED, FRAMED_SOLVED],
    ['marks', sample('own-symbols-maze.txt'), sample('own-symbols-answer.txt')],
  ])('which are %s: alone, with answers, and after a reload', async (_, task, ali) => {
    const alone = await teacherIn(Mode, task);
    const together = await teacherIn(Mode);
    expect(await alone.drop({ ali })).toEqual(['screen', 'ali right']);
    expect(await together.drop({ task, ali })).toEqual(['task', 'ali right']);
    const reloaded = await teacherIn(Mode, undefined, await teacherIn(Mode, task));
    expect(await reloaded.drop({ ali })).toEqual(['screen', 'ali right']);
    for (const { mode, after } of [alone, together, reloaded]) {
      expect(runsCornerToCorner(mode.maze) || Mode !== ClassicMode).toBe(true);
      const { switchEnds } = mode.files.table.value;
      expect(switchEnds !== undefined).toBe(Mode === ClassicMode);
      if (!switchEnds) continue;
      expect(await after(switchEnds)).toContain('ali wrong');
      expect(await after(mode.files.table.value.switchEnds)).toContain('ali right');
    }
  });
});

describe('the school exercise, with a maze that has ends of its own', () => {
  const MARKED = 'O O O\nS X E\nX X O\n';

  it('asks which ends were meant, if the answers run from corner to corner', async () => {
    const { mode, drop, after } = await teacherIn(ClassicMode, MARKED);
    const ali = textOf(mode.maze, mode.trace.value.path);
    expect(await drop({ ali })).toEqual({ asks: ['screen', 'screen'] });
    const [own, corners] = mode.files.question.value.options;
    expect([own.matches, corners.matches]).toEqual([0, 1]);
    expect(await after(corners.choose)).toEqual(['screen', 'ali right']);
  });

  it('shares it with those ends, and has Solve show the way between them', async () => {
    const { device, mode, drop, after } = await teacherIn(ClassicMode, MARKED);
    expect(new TextDecoder().decode(mode.shared().content)).toBe(MARKED);
    expect(await drop({ ali: '1 1 1\n1 X 1\nX X O\n' })).toEqual(['screen', 'ali right']);
    await after(mode.files.table.value.solve);
    expect(device.handedOver).toMatchObject({ to: 'solve', parcel: { start: 3, end: 5 } });
  });
});

it('opens another spelling of the maze on the screen as a maze', async () => {
  const { drop } = await teacherIn(SolveMode, MAZE);
  expect(await drop({ digits: sample('digits-with-size.txt') })).toBeUndefined();
});
