// What the arcade adds to the time of students' programs: for each move of a bot, and for marking a class.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { BOT_GAMES } from '../src/bots/games';
import { playAlone } from '../src/bots/play-alone';
import { BotRunner } from '../src/cli/bots/bot-runner';
import { writeMaze } from '../src/games/maze/rules/files/write';
import { testMazes } from '../src/games/maze/rules/generating/test-mazes';
import { finish, heading, median, ms, quick, report, times } from './report.js';

const BIN = resolve('dist/cli/recess-arcade.cjs');
const STUDENTS = 30;
const scratch = mkdtempSync(join(tmpdir(), 'recess-arcade-bench-'));

/** It gives the answers that a starter gave before, and so takes no time to think. */
const TAPE_BOT = `const lines = require('fs').readFileSync(process.argv[1], 'utf8').split('\\n');
let next = 0;
const answer = () => process.stdout.write(lines[next++] + '\\n');
if (lines[0].includes('"info"')) answer();
require('readline').createInterface({ input: process.stdin })
  .on('line', (line) => /^{"(game|type":"(rules|suggest))"/.test(line) && answer());`;

/** The milliseconds of a move, from the rules through the pipes and back. The bot's start is left out. */
async function timePerMove(kind, command, games) {
  const runner = new BotRunner(kind, { command, seconds: 10, thinkingTime: 0 });
  await runner.start();
  let moves = 0;
  const start = performance.now();
  for (let game = 1; game <= games; game++) {
    const { turns, fault } = await playAlone(
      kind,
      kind.deal(String(game)),
      await runner.newGame(game),
    );
    if (fault) throw new Error(JSON.stringify(fault));
    moves += turns;
  }
  const time = (performance.now() - start) / moves;
  await runner.quit();
  return { time, moves };
}

async function bareRoundTrip() {
  const child = spawn(process.execPath, ['-e', 'process.stdin.pipe(process.stdout)']);
  const lines = createInterface({ input: child.stdout });
  const ask = () => child.stdin.write(`${'x'.repeat(600)}\n`) && once(lines, 'line');
  await ask();
  const start = performance.now();
  for (let trip = 0; trip < 5000; trip++) await ask();
  child.stdin.end();
  return (performance.now() - start) / 5000;
}

async function bots() {
  heading(
    `Time for a move of a bot that answers at once; a bare pipe takes ${ms(await bareRoundTrip())}`,
  );
  for (const [id, full] of Object.entries({ mines: 300, maze: 100, tetris: 12 })) {
    const games = quick ? full / 4 : full;
    const tape = join(scratch, id);
    const recording = [
      'sh',
      '-c',
      '"$0" "$1" | tee "$2"',
      process.execPath,
      `static/starters/${id}_bot.mjs`,
      tape,
    ];
    await timePerMove(BOT_GAMES[id], recording, games);
    const { time, moves } = await timePerMove(
      BOT_GAMES[id],
      [process.execPath, '-e', TAPE_BOT, tape],
      games,
    );
    report(id, `${ms(time)} over ${moves} moves`, 'under 1 ms', time < 1);
  }
}

const SOLVER = `from collections import deque
rows = [line.split() for line in open("labirent.txt")]
came_from = {(0, 0): None} if rows[0][0] == "O" else {}
queue = deque(came_from)
while queue:
    y, x = queue.popleft()
    for ny, nx in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
        if 0 <= ny < len(rows) and 0 <= nx < len(rows[0]) and rows[ny][nx] == "O" and (ny, nx) not in came_from:
            came_from[ny, nx] = (y, x)
            queue.append((ny, nx))
cell = (len(rows) - 1, len(rows[0]) - 1)
if cell not in came_from:
    print("labirentin çözümü yoktur")
else:
    while cell:
        rows[cell[0]][cell[1]] = "1"
        cell = came_from[cell]
    open("labirent_cozum.txt", "w").write("\\n".join(" ".join(row) for row in rows))
`;

function folderWith(path, files) {
  mkdirSync(path, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(path, name), content);
  return path;
}

async function secondsOf(action) {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

async function marking() {
  heading(`Marking ${STUDENTS} Python programs on the six test mazes`);
  const run = promisify(execFile);
  // A version manager's wrapper would slow each run down, and so hide the arcade's share.
  const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'])
    .toString()
    .trim();
  const mazes = Object.entries(testMazes('class'));
  const bareRuns = times(STUDENTS, (student) => {
    folderWith(join(scratch, 'class', String(student)), { 'main.py': SOLVER });
    return mazes.map(([name, maze]) =>
      folderWith(join(scratch, 'bare', name + student), {
        'main.py': SOLVER,
        'labirent.txt': writeMaze(maze),
      }),
    );
  }).flat();
  function bare() {
    const left = bareRuns.values();
    const work = async () => {
      for (const cwd of left) await run(python, ['main.py'], { cwd });
    };
    return Promise.all(times(availableParallelism(), work));
  }
  // The command fails, and the benchmark with it, unless every answer is judged right.
  const mark = () =>
    run(process.execPath, [
      BIN,
      'maze',
      'mark',
      join(scratch, 'class'),
      '--run',
      `"${python}" main.py`,
    ]);
  const pairs = [];
  for (let round = 0; round < (quick ? 1 : 5); round++)
    pairs.push([await secondsOf(mark), await secondsOf(bare)]);
  const [ours, peer] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  const figure = `${ours.toFixed(1)} s; the programs alone, as many at a time, ${peer.toFixed(1)} s`;
  report('maze mark --run', figure, 'within 1.5 times', ours <= 1.5 * peer);
}

try {
  await bots();
  await marking();
} finally {
  rmSync(scratch, { recursive: true });
}
finish('classroom');
