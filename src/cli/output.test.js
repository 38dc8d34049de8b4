import { existsSync, linkSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { it } from '../testing/command';

const oneLine = (words) => expect.stringMatching(new RegExp(`^.*${words}.*\n$`));

it.for([
  ['maze new 10x10', 'labirent.txt', 'labirent.1.txt'],
  ['maze solve', 'labirent_cozum.txt', 'labirent_cozum.1.txt'],
  ['maze print -o notes', 'notes', 'notes.1'],
  ['maze pack .', 'plain.txt', 'plain.1.txt'],
])('"%s" keeps another %s as %s', async ([line, name, backup], { folder }) => {
  const { run, file, write } = folder;
  write(name, 'by hand');
  expect((await run(line)).stderr).toContain(`Kept the older ${name} as ${backup}.\n`);
  expect([file(backup), file(name) === 'by hand']).toEqual(['by hand', false]);
});

it('numbers its backups, and makes none of the same content or with --force', async ({
  folder,
}) => {
  const { run, file, write, path } = folder;
  write('m.1.txt', 'first');
  write('m.txt', 'second');
  for (const flags of ['--seed 1', '--seed 1', '--seed 2 --force'])
    expect((await run(`maze new 10x10 -o m.txt ${flags}`)).status).toBe(0);
  expect([file('m.1.txt'), file('m.2.txt'), existsSync(path('m.3.txt'))]).toEqual([
    'first',
    'second',
    false,
  ]);
});

it.for([
  'print labirent.txt -o labirent.txt',
  'print soft -o ./sub/../labirent.txt --force',
  'solve -o soft',
  'solve labirent.txt -o hard',
  'solve - -o labirent.txt < labirent.txt',
])('refuses "maze %s", which would replace its input', async (line, { folder }) => {
  const { shell, file, path } = folder;
  const maze = file('labirent.txt');
  mkdirSync(path('sub'));
  symlinkSync('labirent.txt', path('soft'));
  linkSync(path('labirent.txt'), path('hard'));
  expect(await shell(`arcade maze ${line}`)).toMatchObject({
    status: 2,
    stderr: oneLine('being read'),
  });
  expect([file('labirent.txt'), file('hard')]).toEqual([maze, maze]);
});

it('writes a whole pack or nothing', async ({ folder }) => {
  const { run, shell, file, write, path } = folder;
  mkdirSync(path('pack/large_cozum.txt'), { recursive: true });
  write('pack/plain.txt', 'by hand');
  expect(await run('maze pack pack')).toMatchObject({ status: 2, stderr: oneLine('is a folder') });
  expect(readdirSync(path('pack'))).toEqual(['large_cozum.txt', 'plain.txt']);
  expect(file('pack/plain.txt')).toBe('by hand');
  // With this limit on a file's size, only the large maze does not fit.
  expect((await shell('ulimit -f 20; arcade maze pack new/pack')).status).toBe(2);
  expect(existsSync(path('new'))).toBe(false);
});

it('asks before Minesweeper saves over any file but its own last save', async ({ folder }) => {
  const { run, file, write } = folder;
  write('notes.txt', 'by hand');
  write('spare.txt', 'by hand');
  const lines = ['d1', 'save notes.txt', 'n', 'save spare.txt', 'y', 'a1!', 'save spare.txt'];
  const { stdout } = await run('mines --board board', lines.join('\n'));
  expect(stdout.match(/Replace it|Saved as/g)).toEqual([
    'Replace it',
    'Replace it',
    'Saved as',
    'Saved as',
  ]);
  expect([file('notes.txt'), file('spare.txt')[0]]).toEqual(['by hand', '{']);
});

describe.concurrent.runIf(existsSync('/dev/full'))('on a full disk', () => {
  it.for([
    '--help',
    '--port 0',
    'maze new 10x10 -o -',
    'maze solve digits-with-size.txt -o -',
    'maze check labirent.txt labirent_cozum.txt',
    'mines --board board',
    'mines deal --size 9x9 --mines 10 --first A1 --count 9',
    'mines analyse position.mine',
  ])('"%s" says one line and exits 2', async (line, { folder }) => {
    expect(await folder.shell(`arcade ${line} > /dev/full`)).toMatchObject({
      status: 2,
      stderr: 'Cannot write stdout: no space is left.\n',
    });
  });
});

it('exits 2 where only a part of its output fits', async ({ folder }) => {
  const { status } = await folder.shell('ulimit -f 1; arcade maze new 99x99 -o - > out');
  expect(status).toBe(2);
});
