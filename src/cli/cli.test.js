import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { boardFromRows } from '../games/mines/rules/board-text';
import { clears } from '../testing/mines';

const BIN = resolve('dist/cli/recess-arcade.cjs');

let cwd;
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), 'recess-arcade-'));
  cpSync('src/games/maze/rules/samples', cwd, { recursive: true });
  cpSync('src/games/mines/rules/samples', cwd, { recursive: true });
  writeFileSync(join(cwd, 'board'), '*...\n....\n...*\n');
});
afterEach(() => rmSync(cwd, { recursive: true }));

const run = (line, input = '', LC_ALL = 'C') =>
  spawnSync(process.execPath, [BIN, ...line.split(' ')], {
    cwd,
    input,
    encoding: 'utf8',
    env: { LC_ALL },
  });
const file = (name) => readFileSync(join(cwd, name), 'utf8');

describe('maze', () => {
  it('solves labirent.txt into labirent_cozum.txt', () => {
    const solution = file('labirent_cozum.txt');
    rmSync(join(cwd, 'labirent_cozum.txt'));
    expect(run('maze solve')).toMatchObject({ status: 0, stdout: '', stderr: '12 steps\n' });
    expect(file('labirent_cozum.txt')).toBe(solution);
    expect(run('maze solve - -o -', readFileSync(join(cwd, 'notepad-utf16.txt'))).stdout).toBe(
      solution,
    );
  });

  it('writes no solution where there is none, and points out an older one', () => {
    expect(run('maze solve no-solution.txt -o out')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^labirentin çözümü yoktur/),
    });
    expect(existsSync(join(cwd, 'out'))).toBe(false);
    expect(run('maze solve bad-short-row.txt').stderr).toMatch(
      /^Line 4 .* An older labirent_cozum.txt is still there/,
    );
  });

  it('takes a generator, a solver and ends', () => {
    const maze = run('maze new 5x1 --algorithm wilson -o -');
    expect([maze.status, run('maze new 6x5 --algorithm wilson').status]).toEqual([2, 0]);
    expect(run('maze solve --algorithm astar --from 0,0 --to 0,0 -o -').stderr).toBe('0 steps\n');
    expect(
      run('maze solve - --algorithm wall-follower --to 1,1 -o -', 'OOO\nOOO\nOOO'),
    ).toMatchObject({ status: 1, stderr: expect.stringMatching(/circles/) });
    expect(run('maze solve drawn-with-markers.txt --algorithm dead-end -o -').stderr).toBe(
      '# was read as wall.\nA is the start, and B the end.\n12 steps\n',
    );
  });

  it('names the flags that would settle a file, and takes them', () => {
    expect(run('maze solve walled-digits.txt -o -')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^1 was read as wall.*--from.*--start.*\n$/),
    });
    expect(run('maze solve walled-digits.txt --from 1,1 --to 5,3 -o -').stderr).toMatch(
      /\n6 steps\n$/,
    );
    expect(run('maze solve - -o -', 'ab\nba').stderr).toMatch(/--wall and --open/);
    expect(run('maze solve - -o - --wall bc --start u --end v', 'aaa\nubv\naca').stdout).toBe(
      '1 1 1\nS X E\nO X O\n',
    );
    expect(run('maze solve picture.png -o -')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^This is a picture. Open it in the page/),
    });
  });

  it('checks answers, a line each or as JSON', () => {
    writeFileSync(join(cwd, 'cheat\x1b'), file('labirent_cozum.txt').replace('X', '1'));
    expect(run('maze check labirent.txt labirent_cozum.txt')).toMatchObject({
      status: 0,
      stdout: 'labirent_cozum.txt: right. 12 steps, a shortest way.\n',
    });
    const { status, stdout } = run('maze check labirent.txt cheat\x1b missing labirent_cozum.txt');
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(
        /^cheat\ufffd: wrong. .* wall at 5,0 .*\nmissing: unreadable. .*\n.*: right/,
      ),
    ]);
    expect(
      JSON.parse(run('maze check labirent.txt cheat\x1b --json --shortest').stdout),
    ).toMatchObject([
      { verdict: 'wrong', fault: 'throughWall', cell: { x: 5, y: 0 }, shortest: 12 },
    ]);
    expect(
      ['bad-short-row.txt labirent_cozum.txt', 'labirent.txt'].map(
        (files) => run(`maze check ${files}`).status,
      ),
    ).toEqual([2, 2]);
  });

  it('packs test mazes whose answers pass, the same for the same seed', () => {
    for (const folder of ['a/b', 'c']) run(`maze pack ${folder} --seed 7`);
    const names = readdirSync(join(cwd, 'c')).filter((name) => !name.includes('_cozum'));
    expect([names.length, file('c/blocked_cozum.txt')]).toEqual([6, 'labirentin çözümü yoktur\n']);
    for (const name of names)
      expect(
        run(`maze check a/b/${name} c/${name.replace('.', '_cozum.')} --shortest`).status,
      ).toBe(0);
  });

  it('prints the same worksheets for the same seed, or a file’s maze', () => {
    for (const [name, seed] of ['a1', 'b1', 'c2'])
      run(`maze print --count 2 --shape hex --key --seed ${seed} -o ${name}`);
    expect([file('a').slice(0, 5), file('a') === file('b'), file('a') === file('c')]).toEqual([
      '%PDF-',
      true,
      false,
    ]);
    expect(run('maze print labirent.txt')).toMatchObject({
      status: 0,
      stderr: 'Wrote labirent.pdf.\n',
    });
    expect(
      ['--level 6', '--count 0', '--shape star', 'labirent.txt --level 2'].map(
        (flags) => run(`maze print ${flags}`).status,
      ),
    ).toEqual([2, 2, 2, 2]);
  });

  it('makes the same solvable maze for the same seed', () => {
    run('maze new 12x10 --seed 4');
    expect(file('labirent.txt')).toMatch(/^(([XO] ){11}[XO]\n){10}$/);
    expect(run('maze new 12x10 --seed 4 -o -').stdout).toBe(file('labirent.txt'));
    expect(run('maze new 12x10 --seed 5 -o -').stdout).not.toBe(file('labirent.txt'));
    expect(run('maze solve').status).toBe(0);
  });
});

describe('mines analyse', () => {
  it('gives the odds as JSON, and the reason in words', () => {
    expect(JSON.parse(run('mines analyse position.mine --json').stdout)).toMatchObject({
      odds: [
        [null, null, null],
        [0, 1, 0],
      ],
      exact: true,
    });
    expect(run('mines analyse position.mine').stdout).toMatch(
      /Safe: A2 and C2\.\nMines without a flag: B2\.\nThe 1 at/,
    );
  });

  it.each(['en', 'hu', 'sk', 'tr'])('reads what the terminal game draws in %s', (language) => {
    const { stdout } = run(`mines --board board --lang ${language}`, 'a1!, d1\n');
    expect(JSON.parse(run('mines analyse - --json', stdout).stdout)).toMatchObject({
      mines: 2,
      odds: [
        [expect.any(Number), null, null, null],
        [expect.any(Number), null, null, null],
        expect.any(Array),
      ],
    });
  });

  it('exits 2 for an impossible position, and names the numbers', () => {
    expect(run('mines analyse - --mines 2 --json', '021\nHHH')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: 'Impossible: the numbers at A1 and B1 cannot all be right.\n',
    });
  });
});

describe('mines', () => {
  it('deals by grade, with no need of --no-guess', () => {
    const { rows } = JSON.parse(
      run('mines deal --size 9x9 --mines 10 --first A1 --logic hard --seed 1').stdout,
    );
    const clearedBy = (may) => clears(boardFromRows(rows), 0, { pairs: true, count: true, ...may });
    expect([clearedBy(), clearedBy({ logic: true })]).toEqual([false, true]);
  });

  it('plays a RAWVF board, and tells of a flag that came too late', () => {
    expect(run('mines --board board.rawvf', 'c1, b1!').stdout).toMatch(
      /B1: the same line[^]* 1 \? 1 {2}\n/,
    );
  });

  it('plays a board to a win, past a mistyped command', () => {
    const { status, stdout } = run('mines --board board', 'k4\na1!, d1\na3\n');
    expect(stdout).toContain('K4: the columns are A to D');
    expect(stdout).toContain('   A B C D\n 1 ! 1    \n 2 ? 1 1 1\n 3 ? ? ? ?');
    expect([status, stdout]).toEqual([0, expect.stringContaining('You won in 2 steps.')]);
  });

  it('asks for what the flags leave out', () => {
    expect(run('mines', '40x4\n5x4\nmany\n50\nquit\nA1').stdout).toMatch(
      /Width: give[^]*not a mine density[^]*Mines left: 10. Steps: 0.\n> \n$/,
    );
  });

  it('saves to a file, and loads it after a yes in the language', () => {
    const { stdout } = run(
      'mines --board board',
      'd1\nelment s\na1!\nbetölt s\nnem\nbetölt nincs\nbetölt s\ni\n',
      'hu_HU.UTF-8',
    );
    expect(stdout).toMatch(/folytatódik[^]*nincs nem olvasható[^]*Betöltve: s[^]*Lépés: 1.\n> \n$/);
    expect(run('mines --board board', 'a1\nsave t\nload s\na3')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/ 1 b 1[^]*only works during[^]*won in 2 steps/),
    });
  });

  it.each(['', ' --no-guess'])(
    'deals the same boards for the same seed, with an opening%s',
    (flag) => {
      const line = `mines deal --size 30x4 --mines 20 --first ad1 --count 3 --seed 1${flag}`;
      const { stdout } = run(line);
      const boards = stdout.trim().split('\n').map(JSON.parse);
      expect([new Set(boards.map(({ rows }) => rows.join())).size, run(line).stdout]).toEqual([
        3,
        stdout,
      ]);
      for (const { rows, ...rest } of boards) {
        expect(rest).toEqual({ width: 30, height: 4, first: 'AD1', bbbv: expect.any(Number) });
        expect([
          rows.join('').replaceAll('.', '').length,
          rows[0].slice(-2),
          rows[1].slice(-2),
        ]).toEqual([20, '..', '..']);
      }
    },
  );

  it('ends cleanly on Ctrl-C', async () => {
    const child = spawn(process.execPath, [BIN, 'mines']);
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});

it.each([
  'maze',
  'chess',
  'maze new',
  'maze new 9x20',
  'maze new 9000x20',
  'maze new 10x10 --algorithm magic',
  'maze new 10x10 -o no/such/file',
  'maze solve missing',
  'maze solve .',
  'maze solve --from 1',
  'maze solve a b',
  'mines --size',
  'mines --size 27x3',
  'mines --board labirent.txt',
  'mines --colour',
  'mines analyse',
  'mines analyse board',
  'mines analyse digits.txt',
  'mines deal --size 9x9 --mines 10 --first A1 --logic harder',
  'mines deal --size 9x9 --mines 10',
  'mines deal --size 9x9 --mines 73 --first E5',
  'mines deal --size 9x9 --mines 9 --first J1',
  'mines deal --size 100x100 --mines 7000 --first E5 --no-guess',
  '--port 70000',
  '--lang de',
])('refuses "%s" with one line and status 2', (line) => {
  expect(run(line)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^[^\n]+\n$/),
  });
});

it('has help in each language', () => {
  expect(run('--help').stdout).toMatch(/--port[^]*maze new[^]*maze solve[^]*mines/);
  expect(run('maze solve --help --lang tr').stdout).toContain('dosyasını okur');
});

it('serves the site, compressed, and nothing outside it', async () => {
  const child = spawn(process.execPath, [BIN, '--port', '0']);
  try {
    const [, port] = /127\.0\.0\.1:(\d+)/.exec(await once(child.stdout, 'data'));
    const statusOf = async (path) =>
      (await once(get({ host: '127.0.0.1', port, path }), 'response'))[0].statusCode;
    const paths = [
      '/',
      '/icon.svg',
      '/../cli/recess-arcade.cjs',
      '/%2e%2e/%2e%2e/package.json',
      '/%',
      '//',
    ];
    expect(await Promise.all(paths.map(statusOf))).toEqual([
      200,
      200,
      404,
      404,
      404,
      expect.any(Number),
    ]);
    const phaser = readdirSync('dist/web').find((file) => file.startsWith('phaser.'));
    const response = await fetch(`http://127.0.0.1:${port}/${phaser}`);
    expect(response.headers.get('content-encoding')).toMatch(/gzip|br/);
    expect(await response.text()).toBe(readFileSync(`dist/web/${phaser}`, 'utf8'));
  } finally {
    child.kill();
  }
});
