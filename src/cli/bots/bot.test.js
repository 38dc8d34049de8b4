import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, vi } from 'vitest';
import { botReplayFormat } from '../../bots/formats';
import { BOT_GAMES } from '../../bots/games';
import { say } from '../../core/language/phrase';
import { unpack } from '../../core/sharing/share';
import { resumed } from '../../engine/play';
import { RoomClient } from '../../rooms/client/room-client';
import { socketsTo } from '../../rooms/client/socket';
import { hostSite } from '../../rooms/server/host-site';
import { sharedFormat } from '../../storage/formats';
import { isRunning, it } from '../../testing/command';
import { nodeClock } from './node-clock';

const python = spawnSync('python3', ['-c', 'import sys; print(sys.executable)'])
  .stdout?.toString()
  .trim();
const INTERPRETERS = { python: [python, 'py'], javascript: [process.execPath, 'mjs'] };

async function replayIn(folder) {
  const { game: id, mode, payload } = sharedFormat.decode(folder.file('replay.json'));
  const text = Buffer.from(await unpack(payload, Infinity, say('input.damaged'))).toString();
  const replay = botReplayFormat.decode(text);
  const { rules, format } = BOT_GAMES[id].type;
  return { ...replay, mode, game: resumed(rules, format.decode(replay.game)) };
}

const STARTERS = [
  ['mines', '--level beginner --games 20', 'wins', 40],
  ['maze', '--games 5', 'wins', 100],
  ['tetris', '--games 1', 'rows', 80],
].flatMap((game) => Object.keys(INTERPRETERS).map((language) => [language, ...game]));

it.for(STARTERS)(
  'has a %s starter for %s, of under 40 lines, that plays well',
  async ([language, game, flags, figure, least], { folder, skip }) => {
    const [interpreter, extension] = INTERPRETERS[language];
    skip(!interpreter, 'Python is not installed');
    const file = `${game}_bot.${extension}`;
    expect((await folder.run(`bot new ${game} ${language}`)).stderr).toContain(file);
    expect(folder.file(file).trimEnd().split('\n').length).toBeLessThan(40);
    const { status, stdout } = await folder.run(
      `bot ${game} ${flags} --seed 1 --json --replay replay.json -- ${interpreter} ${file}`,
    );
    const { figures, forfeits } = JSON.parse(stdout);
    expect([status, forfeits]).toEqual([0, []]);
    expect(figures[figure].bot.mean).toBeGreaterThanOrEqual(least);
    expect(figures[figure].solver.mean).toBeGreaterThanOrEqual(figures[figure].bot.mean - 5);
    const replay = await replayIn(folder);
    expect(replay).toMatchObject({ bot: `${game}_bot`, seed: '1', mode: BOT_GAMES[game].mode });
    expect(BOT_GAMES[game].type.rules.outcome(replay.game.state)).toBeDefined();
  },
);

const FLAG = `echo '{"move":"flag","x":29,"y":15}'`;

it.for([
  ['echo hello', 'Line 3 of the bot’s output, “hello”: This is not JSON.'],
  [`printf '\\033[2J\\n'`, '“\ufffd[2J”: This is not JSON.'],
  [
    `echo '{"move":"open","x":0,"y":0}'`,
    '“{"move":"open","x":0,"y":0}”: That cell is already open.',
  ],
  ['sleep 60', 'Time-out: line 3 of the bot’s output did not come within 1 s.'],
  ['exit 7', 'The bot ended with status 7 before line 3 of its output.'],
  [`yes | tr -d '\\n'`, 'Line 3 of the bot’s output is past the limit of 1 MB.'],
])('forfeits a game for "%s", and names the line', async ([fault, reason], { folder }) => {
  folder.write(
    'bot.sh',
    `PATH=/usr/bin:/bin; sleep 60 & echo $! >> pids; read line; echo; ${FLAG}; read line; ${fault}; read line`,
  );
  const { status, stdout, stderr } = await folder.run(
    'bot mines --games 2 --seed 5 --timeout 1 --replay replay.json -- /bin/sh bot.sh',
  );
  const [first, second] = stderr.split('\n');
  expect(status).toBe(1);
  expect(first).toMatch(/^Game 1 \(seed 5\) is forfeited at turn 2\. /);
  expect(first).toContain(reason);
  // The second game has a fresh bot, which gets as far.
  expect(second).toBe(first.replace('1 (seed 5)', '2 (seed 6)'));
  expect(stdout).toMatch(/^Wins +0\.0% ± /m);
  expect((await replayIn(folder)).fault).toContain(reason);
  await vi.waitFor(() =>
    expect(folder.file('pids').trim().split('\n').filter(isRunning)).toEqual([]),
  );
});

it('gives up on a bot that never moves', async ({ folder }) => {
  const { stdout, stderr } = await folder.run('bot maze --json -- /bin/sh -c :');
  expect(JSON.parse(stdout).games).toBe(6);
  expect(JSON.parse(stdout).figures.wins.leader).toBe('solver');
  expect(stderr).toContain('no move in 6 games in a row');
});

it('takes a seat in a room, plays a race, and ends with the room', async ({ folder }) => {
  let skipped = 0;
  const onFault = vi.fn();
  const server = hostSite(() => {}, { onFault, now: () => performance.now() + skipped });
  await once(server.http.listen(0, '127.0.0.1'), 'listening');
  const [site] = server.addresses();
  const visitor = { code: 'CDFHJ', secret: 'a'.repeat(32), intent: 'open', name: '', face: 0 };
  const host = new RoomClient(nodeClock, socketsTo(site), visitor);
  const until = (check) => vi.waitFor(check, 60_000);
  try {
    await until(() => expect(host.status.value).toBe('in'));
    host.command({ type: 'settings', changes: { choice: 'maze-race', hostPlays: false } });
    const broken = await folder.run(`bot maze --join ${site}#/room/CDFHJ -- /bin/sh -c :`);
    expect(broken).toMatchObject({ status: 2, stderr: expect.stringContaining('takes no seat') });
    await folder.run('bot new maze javascript');
    const bot = folder.run(
      `bot maze --join ${site}#/room/cdfhj --name Ada -- ${process.execPath} maze_bot.mjs`,
    );
    await until(() =>
      expect(host.room.value.players[1]).toMatchObject({ name: 'Ada', bot: 'maze' }),
    );
    host.command({ type: 'start' });
    await until(() => expect(host.round.value).toBeDefined());
    skipped = 6000;
    await until(() => expect(host.round.value.boards[0].entries.length).toBeGreaterThan(5));
    host.command({ type: 'endRound', round: 1 });
    await until(() => expect(host.room.value.phase).toBe('results'));
    host.leave();
    expect(await bot).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(
        /room CDFHJ.*\nMaze race: place 1 of 1\.\nThe host has closed the room\.\n$/,
      ),
    });
    const late = await folder.run(
      `bot maze --join ${site}#/room/CDFHJ -- ${process.execPath} maze_bot.mjs`,
    );
    expect(late).toMatchObject({ status: 2, stderr: expect.stringContaining('CDFHJ') });
    expect(onFault).not.toHaveBeenCalled();
  } finally {
    host.close();
    await server.stop();
  }
});

it.for([
  ['bot', 'Name a game'],
  ['bot chess -- x', '"chess" is not one of mines, maze, tetris'],
  ['bot mines', 'after two dashes'],
  ['bot mines -- ./nothing', 'Cannot run ./nothing'],
  ['bot mines --games 0 -- x', '--games'],
  ['bot maze --level expert -- x', '--level does not go with bot maze'],
  ['bot maze --join CDFHJ -- x', 'is not a room’s link'],
  ['bot maze --join x --seed 1 -- x', '--seed does not go with --join'],
])('refuses "%s"', async ([line, reason], { folder }) => {
  expect(await folder.run(line)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});
