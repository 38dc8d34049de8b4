// What a browser keeps of its rooms.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { range } from '../core/geometry';
import { belongsToDevice } from '../storage/formats';
import { settle } from '../testing/device';
import { fakeDisk, storeOn } from '../testing/disk';
import { party } from '../testing/rooms/party';
import { fingerprintOf, verdictOf } from '../testing/rooms/scripted-player';
import { Archive, REPLAYS_KEPT } from './client/archive';
import { boardsIn } from './client/boards';
import { replayFormat, resultsFormat } from './client/formats';
import { stickersIn } from './client/stickers';
import { ROOM_GAMES } from './protocol/games';
import { CUP, ROOM_GAME_IDS } from './protocol/room-game';

async function archiveOn(disk, date = 0) {
  const archive = new Archive(storeOn(disk), () => date);
  await archive.load();
  return archive;
}

/** Lets the writes land, and the replays that they ask for arrive. */
async function drain(game) {
  for (let turn = 0; turn < 4; turn++) {
    await settle();
    game.settle();
  }
}

const playedOut = (recording) =>
  fingerprintOf(
    ROOM_GAMES[recording.game].rules,
    boardsIn(recording).map((board) => board.at()),
  );

it('keeps the finished rounds when the server stops, with replays for a host who was away for one', async () => {
  const game = party();
  const { network, host, everyone } = game;
  const disks = everyone.map(() => fakeDisk());
  for (const [index, client] of everyone.entries()) (await archiveOn(disks[index])).follow(client);
  game.play();
  game.start();
  network.pass(5000);
  network.drop(host, Infinity);
  game.untilResults(game.guests);
  const { boards } = verdictOf(game.guests[0]);
  host.device.isOnline = true;
  game.untilResults();
  await drain(game);
  game.command('next', { round: 1 });
  network.hub.stop();
  await drain(game);

  const [hosts, guests] = await Promise.all(disks.map((disk) => archiveOn(disk)));
  for (const archive of [hosts, guests])
    expect(archive.results().map(({ series }) => series.rounds)).toEqual([
      host.series.value.rounds,
    ]);
  const { id } = host.series.value;
  expect(playedOut(await hosts.replayOf(id, 1))).toEqual(boards);
  expect(await guests.replayOf(id, 1)).toBeUndefined();
  await hosts.forgetResults(host.series.value);
  expect((await archiveOn(disks[0])).results()).toEqual([]);
  expect(await (await archiveOn(disks[0])).replayOf(id, 1)).toBeUndefined();
});

it('keeps every result, and the latest replays', async () => {
  const game = party({ choice: 'maze-race' });
  const disk = fakeDisk();
  (await archiveOn(disk)).follow(game.host);
  for (let round = 1; round <= REPLAYS_KEPT + 2; round++) {
    game.command('start');
    game.command('endRound', { round });
    await drain(game);
  }
  const archive = await archiveOn(disk);
  const replays = await Promise.all(
    archive.results().map(({ series }) => archive.replayOf(series.id, series.rounds[0].id)),
  );
  expect(replays.map(Boolean)).toEqual([...range(REPLAYS_KEPT).map(() => true), false, false]);
});

it('keeps a seat for a day, and out of backups', async () => {
  const disk = fakeDisk();
  await (await archiveOn(disk)).keepSeat('CDFHJ', { secret: 'a'.repeat(32), date: 0 });
  const hours = 60 * 60 * 1000;
  expect((await archiveOn(disk, 23 * hours)).seats()).toHaveLength(1);
  expect((await archiveOn(disk, 25 * hours)).seats()).toEqual([]);
  expect(['room-seat:CDFHJ', 'room-results:1'].map(belongsToDevice)).toEqual([true, false]);
});

// If this fails, stored replays no longer play as they did, and pages of the last release would disagree with the
// server. Keep the old rules for them with a new version of the format, and raise `ROOM_VERSION`.
it.each(ROOM_GAME_IDS)('plays a frozen round of %s to the same end', (id) => {
  const { replay, boards } = JSON.parse(
    readFileSync('src/testing/rooms/frozen-rounds.json', 'utf8'),
  )[id];
  expect(playedOut(replayFormat.decode(JSON.stringify(replay)))).toEqual(boards);
});

it('gives stickers only for games with other people', () => {
  const resultsOf = (people, plan, you) => {
    const players = range(4).map((id) => ({ id, name: '', face: 0, isComputer: id >= people }));
    const rows = players.map(({ id }) => ({
      player: id,
      place: id + 1,
      points: 4 - id,
      figures: [['score', 1]],
    }));
    const series = {
      id: 'a',
      date: 0,
      plan,
      players,
      rounds: plan.map((game, id) => ({ id, game, rows })),
    };
    return resultsFormat.decode(resultsFormat.encode({ series, you, isHost: you === 1 }));
  };
  const earned = (...given) =>
    Object.entries(stickersIn(resultsOf(...given))).flatMap(([id, has]) =>
      has ? id.slice(5) : [],
    );
  expect(earned(1, CUP, 0)).toEqual([]);
  expect(earned(2, ['maze-race'], 0)).toEqual(['together', 'round']);
  expect(earned(2, CUP, 0)).toEqual(['together', 'round', 'cup']);
  expect(earned(3, CUP, 1)).toEqual(['together']);
  expect(earned(4, CUP, 1)).toEqual(['together', 'host']);
});
