import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { expect, vi } from 'vitest';
import { BIN, isRunning, it } from '../../testing/command';

const SOLVE = '"$NODE" "$BIN" maze solve';
const SENTENCE = 'echo "labirentin çözümü yoktur"';

/** Each student's program is a shell script, which finds the system's tools by `PATH`. */
function writeClass(folder, programs) {
  for (const [name, program] of Object.entries(programs)) {
    const file = folder.path(`class/${name}/run.sh`);
    mkdirSync(dirname(file), { recursive: true });
    if (program) writeFileSync(file, `PATH=/usr/bin:/bin\n${program}\n`);
  }
}

const snapshotOf = (root) =>
  readdirSync(root, { recursive: true, withFileTypes: true })
    .map((entry) => [`${entry.parentPath}/${entry.name}`, entry.isFile()])
    .map(([path, isFile]) => [path, isFile && readFileSync(path, 'utf8')]);

async function tested(folder, program, flags = '') {
  writeClass(folder, { A: program });
  return folder.shell(`cd class/A && arcade maze test ${flags} -- /bin/sh run.sh --help --json`);
}

it('passes a right program, in a copy of its folder, and passes its own flags on to it', async ({
  folder,
}) => {
  const { status, stdout } = await tested(folder, `[ "$2" = --json ] && rm run.sh && ${SOLVE}`);
  expect(stdout.match(/^✓ [\w-]+: right/gm)).toHaveLength(6);
  expect([status, readdirSync(folder.path('class/A'))]).toEqual([0, ['run.sh']]);
});

it('shows the first bad cell in the grid', async ({ folder }) => {
  const { status, stdout } = await tested(
    folder,
    `sed '1s/[XO]/1/g' labirent.txt > labirent_cozum.txt`,
  );
  expect(status).toBe(1);
  expect(stdout).toContain(
    '✗ plain: wrong. The way goes through a wall at 9,0 (row 1, column 10).',
  );
  expect(stdout).toContain('  0  1  1  1  1  1  1  1  1  1 [1] 1  1  1  1  <\n');
});

it('does not take an earlier run’s answer, or the sentence beside a right file', async ({
  folder,
}) => {
  await folder.shell('arcade maze pack tests --seed class && mkdir -p class/A');
  writeFileSync(folder.path('class/A/labirent_cozum.txt'), folder.file('tests/plain_cozum.txt'));
  const verdictsOf = async (program) =>
    JSON.parse((await tested(folder, program, '--json')).stdout)
      .map(({ verdict }) => verdict)
      .join();
  expect(await verdictsOf('true')).toBe(Array(6).fill('missing').join());
  const both = `cp "${folder.path('tests/plain_cozum.txt')}" labirent_cozum.txt; echo "x = 1;"; ${SENTENCE}`;
  expect(await verdictsOf(both)).toBe('wrong,right,right,right,wrong,wrong');
});

it('has a row for every student, changes no folder and leaves no process behind', async ({
  folder,
}) => {
  const pids = folder.path('pids');
  writeClass(folder, {
    'Ayşe/odev': SENTENCE,
    '=Crash': 'echo "Traceback:" >&2; printf "KeyError: \\033[31m3\\n" >&2; exit 3',
    Empty: '',
    Flood: 'yes',
    Hang: `sleep 60 & echo $! >> "${pids}"; ${process.platform === 'linux' ? 'setsid' : ''} sleep 60 & echo $! >> "${pids}"; wait`,
    Link: 'echo spoilt > notes; [ -e secret ] || echo spoilt > back/Empty/file',
  });
  folder.write('class/Link/own.txt', 'mine');
  symlinkSync(folder.path('class/Link/own.txt'), folder.path('class/Link/notes'));
  symlinkSync(folder.path('class/Link/own.txt'), folder.path('class/Link/labirent.txt'));
  symlinkSync(folder.path('board'), folder.path('class/Link/secret'));
  symlinkSync('..', folder.path('class/Link/back'));
  const before = snapshotOf(folder.path('class'));
  const { status } = await folder.shell(
    'arcade maze mark class --run "/bin/sh run.sh" --timeout 2 -o marks.csv',
  );
  const rows = folder.file('marks.csv').trim().split('\n');
  expect(status).toBe(1);
  expect(rows.map((row) => row.split(',', 4).join())).toEqual([
    'Student,Right,Out of,plain',
    "'=Crash,0,6,crashed",
    'Ayşe,3,6,wrong',
    'Empty,0,6,no answer',
    'Flood,0,6,too much output',
    'Hang,0,6,timed out',
    'Link,0,6,crashed',
  ]);
  expect(rows[1]).toMatch(/status 3\. KeyError: 3$/);
  expect(snapshotOf(folder.path('class'))).toEqual(before);
  const children = folder.file('pids').trim().split('\n');
  expect(children).toHaveLength(12);
  await vi.waitFor(() => expect(children.filter(isRunning)).toEqual([]));
});

it('gives no marks for a maze of the program’s own, or for a file of another name', async ({
  folder,
}) => {
  const testedAsJson = async (program) =>
    JSON.parse((await tested(folder, program, '--json')).stdout);
  const own = await testedAsJson(`printf 'O X\\nX O\\n' > labirent.txt; ${SENTENCE}`);
  expect(own.map(({ fault }) => fault)).toEqual(Array(6).fill('otherMaze'));
  const [misnamed] = await testedAsJson('cp labirent.txt labirent_çözüm.txt');
  expect(misnamed).toMatchObject({
    verdict: 'missing',
    message: expect.stringContaining('labirent_çözüm.txt'),
  });
});

it('finds a program that lies deeper or in a group, and names what a student has instead', async ({
  folder,
}) => {
  writeClass(folder, { '9A/Hana/hazi/src': SENTENCE, '9A/Ivan': '' });
  folder.write('class/9A/Hana/README.txt', 'Hello');
  folder.write('class/9A/Ivan/solver.sh', '');
  const { stdout } = await folder.shell('arcade maze mark class --run "/bin/sh run.sh"');
  expect(stdout).toMatch(/^✗ 9A\/Hana {2}3\/6/);
  expect(stdout).toContain('9A/Ivan  0/6  The folder has no run.sh. It has: solver.sh.');
});

it('runs nothing without --run', async ({ folder }) => {
  writeClass(folder, { A: `touch "${folder.path('ran')}"`, B: '' });
  folder.write('class/labirent.txt', folder.file('labirent.txt'));
  folder.write('class/A/labirent_cozum.txt', folder.file('labirent_cozum.txt'));
  const { stdout } = await folder.run('maze mark class --json');
  expect(JSON.parse(stdout)).toMatchObject([
    { student: 'A', right: 1, of: 1, mazes: [{ maze: 'labirent', verdict: 'right' }] },
    { student: 'B', right: 0, of: 1, mazes: [{ verdict: 'missing' }] },
  ]);
  expect(existsSync(folder.path('ran'))).toBe(false);
});

it('ends the program and removes its folder at Ctrl-C', async ({ folder }) => {
  writeClass(folder, { A: `echo "$$ $PWD" > "${folder.path('started')}"; sleep 60` });
  const cwd = folder.path('class/A');
  const command = spawn(process.execPath, [BIN, 'maze', 'test', '--', '/bin/sh', 'run.sh'], {
    cwd,
  });
  await vi.waitFor(() => expect(folder.file('started')).toContain('\n'), 30_000);
  const [pid, scratch] = folder.file('started').trim().split(' ');
  expect([isRunning(pid), existsSync(scratch)]).toEqual([true, true]);
  command.kill('SIGINT');
  await once(command, 'close');
  await vi.waitFor(() => expect([isRunning(pid), existsSync(scratch)]).toEqual([false, false]));
});

it.for([
  ['maze test', 'after two dashes'],
  ['maze test python3 -u main.py', 'after two dashes'],
  ['maze test -- ./nothing', 'Cannot run ./nothing: no such file'],
  ['maze test --timeout soon -- x', '"soon" is not a number of seconds'],
  ['maze mark', 'Name the class’s folder'],
  ['maze mark nowhere', 'Cannot read nowhere'],
  ['maze mark . --timeout 3', '--timeout works only together with --run'],
  ['maze mark . --run true', 'There is no student’s folder'],
])('refuses "%s"', async ([line, reason], { folder }) => {
  expect(await folder.run(line)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});
