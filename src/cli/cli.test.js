import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { renderUnicodeCompact } from 'uqr';
import { describe, expect } from 'vitest';
import { boardFromRows } from '../games/mines/rules/files/board-text';
import { BIN, it } from '../testing/command';
import { enter } from '../testing/rooms/crowd';
import { clears } from '../testing/mines';

describe.concurrent('maze', () => {
  it('solves labirent.txt into labirent_cozum.txt', async ({ folder }) => {
    const { run, file, path } = folder;
    const solution = file('labirent_cozum.txt');
    rmSync(path('labirent_cozum.txt'));
    expect(await run('maze solve')).toMatchObject({ status: 0, stdout: '', stderr: '12 steps\n' });
    expect(file('labirent_cozum.txt')).toBe(solution);
    expect((await run('maze solve - -o -', readFileSync(path('notepad-utf16.txt')))).stdout).toBe(
      solution,
    );
  });

  it('writes no solution where there is none, and points out an older one', async ({ folder }) => {
    const { run, path } = folder;
    expect(await run('maze solve no-solution.txt -o out')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^labirentin çözümü yoktur/),
    });
    expect(existsSync(path('out'))).toBe(false);
    expect((await run('maze solve bad-short-row.txt')).stderr).toMatch(
      /^Line 4 .* An older labirent_cozum.txt is still there/,
    );
  });

  it('takes a generator, a solver and ends', async ({ folder }) => {
    const { run } = folder;
    const maze = await run('maze new 5x1 --algorithm wilson -o -');
    expect([maze.status, (await run('maze new 6x5 --algorithm wilson')).status]).toEqual([2, 0]);
    expect((await run('maze solve --algorithm astar --from 0,0 --to 0,0 -o -')).stderr).toBe(
      '0 steps\n',
    );
    expect(
      await run('maze solve - --algorithm wall-follower --to 1,1 -o -', 'OOO\nOOO\nOOO'),
    ).toMatchObject({ status: 1, stderr: expect.stringMatching(/circles/) });
    expect((await run('maze solve drawn-with-markers.txt --algorithm dead-end -o -')).stderr).toBe(
      '# was read as wall.\nA is the start, and B the end.\n12 steps\n',
    );
  });

  it('names the flags that would settle a file, and takes them', async ({ folder }) => {
    const { run } = folder;
    expect(await run('maze solve walled-digits.txt -o -')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^1 was read as wall.*--from.*--start.*\n$/),
    });
    expect((await run('maze solve walled-digits.txt --from 1,1 --to 5,3 -o -')).stderr).toMatch(
      /\n6 steps\n$/,
    );
    expect((await run('maze solve - -o -', 'ab\nba')).stderr).toMatch(/--wall and --open/);
    expect(
      (await run('maze solve - -o - --wall bc --start u --end v', 'aaa\nubv\naca')).stdout,
    ).toBe('1 1 1\nS X E\nO X O\n');
    expect(await run('maze solve picture.png -o -')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^This is a picture. Open it in the page/),
    });
  });

  it('checks answers, a line each or as JSON', async ({ folder }) => {
    const { run, file, write } = folder;
    write('cheat\x1b', file('labirent_cozum.txt').replace('X', '1'));
    expect(await run('maze check labirent.txt labirent_cozum.txt')).toMatchObject({
      status: 0,
      stdout: 'labirent_cozum.txt: right. 12 steps, a shortest way.\n',
    });
    const { status, stdout } = await run(
      'maze check labirent.txt cheat\x1b missing labirent_cozum.txt',
    );
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(
        /^cheat\ufffd: wrong. .* wall at 5,0 .*\nmissing: unreadable. .*\n.*: right/,
      ),
    ]);
    expect(
      JSON.parse((await run('maze check labirent.txt cheat\x1b --json --shortest')).stdout),
    ).toMatchObject([
      { verdict: 'wrong', fault: 'throughWall', cell: { x: 5, y: 0 }, shortest: 12 },
    ]);
  });

  it('judges an answer in its maze’s symbols, and exits 1 where it is unsure', async ({
    folder,
  }) => {
    const { run } = folder;
    expect((await run('maze check own-symbols-maze.txt own-symbols-answer.txt')).status).toBe(0);
    const { status, stdout } = await run('maze check pocket.txt pocket-answer.txt --json');
    expect([status, JSON.parse(stdout)]).toMatchObject([1, [{ verdict: 'unsure', steps: null }]]);
  });

  it('leaves copies of the maze out, and refuses a pupil’s file in the maze’s place', async ({
    folder,
  }) => {
    const { run, file, write } = folder;
    write('labirent(1).txt', file('labirent.txt'));
    // The half-written maze is blocked, so Ben's wrong answer would be right for it.
    write('ali.txt', file('labirent.txt').slice(0, 42));
    write('ben.txt', 'labirentin çözümü yoktur');
    write('can.txt', file('labirent_cozum.txt'));
    expect(
      await run('maze check labirent.txt ./labirent.txt labirent(1).txt labirent_cozum.txt'),
    ).toEqual({
      status: 0,
      stdout: 'labirent_cozum.txt: right. 12 steps, a shortest way.\n',
      stderr: expect.stringMatching(/^Left out.*labirent.txt.\nLeft out.*labirent\(1\).txt.\n$/),
    });
    expect(await run('maze check ali.txt ben.txt can.txt labirent.txt labirent_cozum.txt')).toEqual(
      {
        status: 2,
        stdout: '',
        stderr: expect.stringContaining('belong to labirent.txt, not to ali.txt'),
      },
    );
    // Can's file has the maze's walls, but taken as the maze it would get no verdict.
    expect(await run('maze check can.txt labirent.txt labirent_cozum.txt')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('belong to labirent.txt, not to can.txt'),
    });
    write('dan.txt', file('labirent.txt'));
    expect(await run('maze check dan.txt labirent.txt labirent_cozum.txt')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('belong to labirent.txt, not to dan.txt'),
    });
    // A teacher's own name for the maze comes first, and once more with `*.txt`.
    expect((await run('maze check dan.txt dan.txt labirent.txt labirent_cozum.txt')).status).toBe(
      0,
    );
  });

  it('finds a maze of any name that a wildcard has not sorted first', async ({ folder }) => {
    const { run, file, write } = folder;
    write('solved.txt', file('labirent_cozum.txt'));
    write('tim.txt', file('labirent_cozum.txt'));
    write('week.txt', file('labirent.txt'));
    write('half.txt', file('labirent.txt').slice(0, 42));
    write('none.txt', 'labirentin çözümü yoktur');
    for (const first of ['solved.txt', 'half.txt', 'none.txt'])
      expect(await run(`maze check ${first} tim.txt week.txt`)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(`belong to week.txt, not to ${first}`),
      });
    // A class that has everything wrong does not make a half-written file the maze.
    write('exam.txt', file('labirent.txt'));
    expect((await run('maze check exam.txt half.txt none.txt')).status).toBe(1);
  });

  it('prints nothing invisible from a file’s name or text', async ({ folder }) => {
    const { run, file, write } = folder;
    const name = 'a\u202e\u2066\u200f\u061c\x9b\u2028\u{e0041}txt.exe';
    write(name, file('labirent_cozum.txt').replace('O', '\u202e'));
    const lines = (await run(`maze check labirent.txt ${name}`)).stdout;
    const json = (await run(`maze check labirent.txt ${name} --json`)).stdout;
    expect(lines + json).toMatch(/^[ -~\n\ufffd]+$/);
    expect(JSON.parse(json)[0].file).toBe(name);
  });

  it('packs test mazes whose answers pass, the same for the same seed', async ({ folder }) => {
    const { run, file, path } = folder;
    for (const place of ['a/b', 'c']) await run(`maze pack ${place} --seed 7`);
    const names = readdirSync(path('c')).filter((name) => !name.includes('_cozum'));
    expect([names.length, file('c/blocked_cozum.txt')]).toEqual([6, 'labirentin çözümü yoktur\n']);
    for (const name of names)
      expect(
        (await run(`maze check a/b/${name} c/${name.replace('.', '_cozum.')} --shortest`)).status,
      ).toBe(0);
  });

  it('prints the same worksheets for the same seed, or a file’s maze', async ({ folder }) => {
    const { run, file } = folder;
    for (const [name, seed] of ['a1', 'b1', 'c2'])
      await run(`maze print --count 2 --shape hex --key --seed ${seed} -o ${name}`);
    expect([file('a').slice(0, 5), file('a') === file('b'), file('a') === file('c')]).toEqual([
      '%PDF-',
      true,
      false,
    ]);
    expect(await run('maze print labirent.txt')).toMatchObject({
      status: 0,
      stderr: 'Wrote labirent.pdf.\n',
    });
  });

  it('makes the same solvable maze for the same seed', async ({ folder }) => {
    const { run, file } = folder;
    await run('maze new 12x10 --seed 4');
    expect(file('labirent.txt')).toMatch(/^(([XO] ){11}[XO]\n){10}$/);
    expect((await run('maze new 12x10 --seed 4 -o -')).stdout).toBe(file('labirent.txt'));
    expect((await run('maze new 12x10 --seed 5 -o -')).stdout).not.toBe(file('labirent.txt'));
    expect((await run('maze solve')).status).toBe(0);
  });
});

describe.concurrent('mines analyse', () => {
  it('gives the odds as JSON, and the reason in words', async ({ folder }) => {
    const { run } = folder;
    expect(JSON.parse((await run('mines analyse position.mine --json')).stdout)).toMatchObject({
      odds: [
        [null, null, null],
        [0, 1, 0],
      ],
      exact: true,
    });
    expect((await run('mines analyse position.mine')).stdout).toMatch(
      /Safe: A2 and C2\.\nMines without a flag: B2\.\nThe 1 at/,
    );
  });

  it.for(['en', 'hu', 'sk', 'tr'])(
    'reads what the terminal game draws in %s',
    async (language, { folder }) => {
      const { run } = folder;
      const { stdout } = await run(`mines --board board --lang ${language}`, 'a1!, d1\n');
      expect(JSON.parse((await run('mines analyse - --json', stdout)).stdout)).toMatchObject({
        mines: 2,
        odds: [
          [expect.any(Number), null, null, null],
          [expect.any(Number), null, null, null],
          expect.any(Array),
        ],
      });
    },
  );

  it('exits 2 for an impossible position, and names the numbers', async ({ folder }) => {
    const { run } = folder;
    expect(await run('mines analyse - --mines 2 --json', '021\nHHH')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: 'Impossible: the numbers at A1 and B1 cannot all be right.\n',
    });
  });
});

describe.concurrent('mines', () => {
  it('deals by grade, with no need of --no-guess', async ({ folder }) => {
    const { run } = folder;
    const { rows } = JSON.parse(
      (await run('mines deal --size 9x9 --mines 10 --first A1 --logic hard --seed 1')).stdout,
    );
    const clearedBy = (may) => clears(boardFromRows(rows), 0, { pairs: true, count: true, ...may });
    expect([clearedBy(), clearedBy({ logic: true })]).toEqual([false, true]);
  });

  it('plays a RAWVF board, and tells of a flag that came too late', async ({ folder }) => {
    const { run } = folder;
    expect((await run('mines --board board.rawvf', 'c1, b1!')).stdout).toMatch(
      /B1: the same line[^]* 1 \? 1 {2}\n/,
    );
  });

  it('plays a board to a win, past a mistyped command', async ({ folder }) => {
    const { run } = folder;
    const { status, stdout } = await run('mines --board board', 'k4\na1!, d1\na3\n');
    expect(stdout).toContain('K4: the columns are A to D');
    expect(stdout).toContain('   A B C D\n 1 ! 1    \n 2 ? 1 1 1\n 3 ? ? ? ?');
    expect([status, stdout]).toEqual([0, expect.stringContaining('You won in 2 steps.')]);
  });

  it('asks for what the flags leave out', async ({ folder }) => {
    const { run } = folder;
    expect((await run('mines', '40x4\n5x4\nmany\n50\nquit\nA1')).stdout).toMatch(
      /Width: give[^]*not a mine density[^]*Mines left: 10. Steps: 0.\n> \n$/,
    );
  });

  it('saves to a file, and loads it after a yes in the language', async ({ folder }) => {
    const { run } = folder;
    const { stdout } = await run(
      'mines --board board',
      'd1\nelment s\na1!\nbetölt s\nnem\nbetölt nincs\nbetölt s\ni\n',
      'hu_HU.UTF-8',
    );
    expect(stdout).toMatch(/folytatódik[^]*nincs nem olvasható[^]*Betöltve: s[^]*Lépés: 1.\n> \n$/);
    expect(await run('mines --board board', 'a1\nsave t\nload s\na3')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/ 1 b 1[^]*only works during[^]*won in 2 steps/),
    });
  });

  it.for(['', ' --no-guess'])(
    'deals the same boards for the same seed, with an opening%s',
    async (flag, { folder }) => {
      const { run } = folder;
      const line = `mines deal --size 30x4 --mines 20 --first ad1 --count 3 --seed 1${flag}`;
      const { stdout } = await run(line);
      const boards = stdout.trim().split('\n').map(JSON.parse);
      expect([
        new Set(boards.map(({ rows }) => rows.join())).size,
        (await run(line)).stdout,
      ]).toEqual([3, stdout]);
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

it('hosts the site and its rooms, prints a QR code, and tells its players when it is stopped', async () => {
  const child = spawn(process.execPath, [BIN, 'host', '--listen', '127.0.0.1', '--port', '0']);
  try {
    const printed = String(await once(child.stdout, 'data'));
    const [site] = /http:\/\/127\.0\.0\.1:\d+\//.exec(printed);
    expect(printed).toContain(renderUnicodeCompact(`${site}#/room`, { border: 2 }));
    expect(await (await fetch(site)).text()).toContain('Recess Arcade');
    const client = await enter(site);
    expect(client.isHost).toBe(true);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(client.status.value).toBe('stopped');
  } finally {
    child.kill();
  }
});

it.for([
  'host --listen school',
  'host --listen 127.0.0.1 --port 70000',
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
  'maze check bad-short-row.txt labirent_cozum.txt',
  'maze check labirent.txt',
  'maze print --level 6',
  'maze print --count 0',
  'maze print --shape star',
  'maze print labirent.txt --level 2',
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
])('refuses "%s" with one line and status 2', async (line, { folder }) => {
  const { run } = folder;
  expect(await run(line)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^[^\n]+\n$/),
  });
});

it('has help in each language', async ({ folder }) => {
  const { run } = folder;
  expect((await run('--help')).stdout).toMatch(/--port[^]*maze new[^]*maze solve[^]*mines/);
  expect((await run('maze solve --help --lang tr')).stdout).toContain('dosyasını okur');
});
