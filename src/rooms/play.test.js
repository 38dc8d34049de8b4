// Whole rounds between real clients and the server, on a simulated network.
import { describe, expect, it } from 'vitest';
import { range } from '../core/geometry';
import { breadthFirst } from '../games/maze/rules/solving/breadth-first';
import { RACE_BOARD } from '../games/mines/rules/room/race';
import { party } from '../testing/rooms/party';
import { fingerprintOf, verdictOf } from '../testing/rooms/scripted-player';
import { TIMES } from './protocol/limits';
import { CUP, ROOM_GAME_IDS } from './protocol/room-game';
import { isFinished, rowsOf, teamTotalsOf, totalsOf } from './protocol/series';

const DROP = [6, 1];
const LEFT = [0, 1];

/** Walks the shortest way, up to so many cells before its end. */
function walk(client, short = 0) {
  const { own } = client.round.value;
  const path = [...breadthFirst({ ...own.state.maze, start: own.state.trail.at(-1) })].slice(1);
  for (const cell of path.slice(0, path.length - short)) own.move([cell]);
}

function expectAgreement({ network, everyone, host }) {
  const { round } = network.room;
  const { rules } = host.round.value.kind;
  const boards = fingerprintOf(
    rules,
    round.boards.map(({ game }) => game),
  );
  for (const client of everyone) {
    const verdict = verdictOf(client);
    expect(verdict.boards).toEqual(boards);
    expect(rowsOf(verdict.standings)).toEqual(round.rows());
    expect(client.series.value.rounds.at(-1).rows).toEqual(round.rows());
  }
}

describe.each(ROOM_GAME_IDS)('%s', (choice) => {
  it.each([1, 2])('ends alike everywhere, through delay and drops (seed %i)', (seed) => {
    const pieces = seed === 1 ? 'dominoes' : 'tetrominoes';
    const game = party({ guests: 3, seed, delay: 200, choice, pieces });
    const { network, everyone, host } = game;
    game.command('addComputer');
    game.start();
    game.play();
    const made = everyone.map(() => []);
    everyone.forEach((client, index) =>
      client.round.value.own.moved.listen((move) => made[index].push([network.time, move])),
    );
    let drops = 0;
    while (host.room.value.phase === 'playing' && drops < 300) {
      network.drop(network.random.pick(everyone), network.random.below(seed * 2500));
      network.pass(500 + network.random.below(4000));
      drops++;
    }
    const endedBy = network.time;
    game.untilResults();
    expect(drops).toBeGreaterThan(5);
    expectAgreement(game);
    everyone.forEach((client, index) => {
      const log = game.boardOf(client).game.moves.map(({ move }) => move);
      expect(log.length).toBeGreaterThan(1);
      expect(log).toEqual(made[index].slice(0, log.length).map(([, move]) => move));
      // Only a battle can be decided while its winner is still moving.
      const lost = made[index].slice(log.length);
      const mayBeLate = ([time]) => choice === 'tetris-battle' && time > endedBy - 12_000;
      expect(lost.filter((entry) => !mayBeLate(entry))).toEqual([]);
    });
  });

  it('ends at its time limit if nobody moves', () => {
    const game = party({ choice });
    game.start();
    const begun = game.network.time;
    game.untilResults();
    expect(game.network.time - begun).toBeLessThan(game.host.round.value.kind.timeLimit + 7000);
    expectAgreement(game);
  });
});

it('plays a cup of one round of each game in under eleven minutes, with points by place', () => {
  const game = party({ guests: 3, delay: 30 });
  const { network, host } = game;
  game.play();
  game.start();
  for (const id of CUP) {
    expect(host.round.value.game).toBe(id);
    game.untilResults();
    network.pass(10_000);
    game.command('next', { round: host.round.value.id });
  }
  const series = host.series.value;
  expect(isFinished(series)).toBe(true);
  expect(new Set(CUP.map((id) => id.split('-')[0])).size).toBe(5);
  expect(network.time / 60_000).toBeGreaterThan(6);
  expect(network.time / 60_000).toBeLessThan(11);
  expect(series.rounds[0].rows.map(({ place, points }) => [place, points])).toEqual([
    [1, 4],
    [2, 3],
    [3, 2],
    [4, 1],
  ]);
  const all = series.rounds
    .flatMap(({ rows }) => rows)
    .reduce((sum, { points }) => sum + points, 0);
  expect(totalsOf(series).reduce((sum, { points }) => sum + points, 0)).toBe(all);
});

it('shows a move before the server has heard of it', () => {
  const game = party({ delay: 1500, choice: 'tetris-battle' });
  game.start();
  const { own } = game.host.round.value;
  const { x } = own.state.falling.piece;
  expect(own.move(LEFT)).toBe(true);
  expect([own.state.falling.piece.x, game.boardOf(game.host).game.moves.length]).toEqual([
    x - 1,
    0,
  ]);
});

describe('a return', () => {
  it('after a reload brings the moves that were made without a connection, once', () => {
    const game = party({ delay: 50, choice: 'maze-race' });
    const {
      network,
      guests: [guest],
    } = game;
    game.start();
    walk(guest, 20);
    game.settle();
    network.drop(guest, Infinity);
    walk(guest, 5);
    const { trail } = guest.round.value.own.state;
    const kept = guest.unconfirmed;
    expect(kept.moves).toHaveLength(15);
    guest.close();
    for (let reloads = 0; reloads < 2; reloads++) {
      const again = network.client({ intent: 'return', secret: guest.device.secret, kept });
      game.settle();
      expect(again.you.value).toBe(guest.you.value);
      expect(again.round.value.own.state.trail).toEqual(trail);
      expect(game.boardOf(again).game.state.trail).toEqual(trail);
    }
  });

  it('finds a well as it was when the phone was locked, and it goes on from there', () => {
    const game = party({ guests: 2, choice: 'tetris-sprint' });
    const {
      network,
      guests: [guest],
    } = game;
    game.start();
    const [, stop] = game.play();
    network.pass(10_000);
    stop();
    network.drop(guest, 40_000);
    const { own } = guest.round.value;
    const before = fingerprintOf(own.rules, [own.game]);
    network.pass(45_000);
    own.tick();
    expect([guest.status.value, fingerprintOf(own.rules, [own.game])]).toEqual(['in', before]);
    game.play([guest]);
    game.untilResults();
    // The time that it stood still counts.
    const [[unit, time]] = game.rowOf(guest).figures;
    expect(unit).toBe('time');
    expect(time).toBeGreaterThan(own.game.time + 43_000);
  });

  it('gives the host their powers back, and a cup goes on without them meanwhile', () => {
    const game = party();
    const {
      network,
      host,
      guests: [guest],
    } = game;
    game.start();
    game.command('endRound', { round: 1 });
    host.close();
    network.until(() => guest.round.value.id === 2);
    const again = network.client({ intent: 'return', secret: host.device.secret });
    again.command({ type: 'endRound', round: 2 });
    game.settle();
    expect([again.isHost, guest.series.value.rounds.length]).toEqual([true, 2]);
  });

  it('after leaving keeps the points of the cup', () => {
    const game = party();
    const [guest] = game.guests;
    game.start();
    game.command('endRound', { round: 1 });
    guest.leave();
    game.settle();
    expect(game.host.room.value.players).toHaveLength(1);
    game.network.client({ name: 'Back', secret: guest.device.secret });
    game.command('next', { round: 1 });
    game.command('endRound', { round: 2 });
    const totals = totalsOf(game.host.series.value).map(({ player, points }) => [
      player.name,
      points,
    ]);
    expect(totals.sort()).toEqual([
      ['Back', 2],
      ['Host', 2],
    ]);
  });

  it('in a second tab takes the seat from the first, and drops moves that no longer fit', () => {
    const game = party({ choice: 'tetris-sprint' });
    const {
      network,
      guests: [guest],
    } = game;
    game.start();
    guest.round.value.own.move(LEFT);
    game.settle();
    const kept = {
      round: 1,
      first: 0,
      moves: [
        [0, DROP],
        [0, DROP],
      ],
    };
    const second = network.client({ intent: 'return', secret: guest.device.secret, kept });
    game.settle();
    expect([guest.status.value, second.status.value]).toEqual(['elsewhere', 'in']);
    expect(second.round.value.own.game.moves.map(({ move }) => move)).toEqual([LEFT]);
  });
});

it('lets a latecomer watch the round, and play the next', () => {
  const game = party();
  game.start();
  game.play();
  game.network.pass(15_000);
  const late = game.network.client();
  expect(late.round.value.own).toBeUndefined();
  game.everyone.push(late);
  game.untilResults();
  expectAgreement(game);
  game.command('next', { round: 1 });
  expect(late.round.value.own.game.moves).toEqual([]);
});

it('waits a while for a player who is gone, and for ever if everyone is', () => {
  const game = party({ choice: 'maze-race' });
  const {
    network,
    host,
    guests: [guest],
  } = game;
  game.start();
  for (const client of game.everyone) network.drop(client, client === host ? 35_000 : Infinity);
  network.pass(38_000);
  expect([host.room.value.phase, guest.status.value]).toEqual(['playing', 'reconnecting']);
  walk(host);
  network.pass(3000);
  expect(host.room.value.phase).toBe('results');
});

it('hurries the computers once every person is done', () => {
  const game = party({ guests: 0, choice: 'maze-race' });
  game.command('addComputer');
  game.start();
  const begun = game.network.time;
  walk(game.host);
  game.untilResults();
  const [
    ,
    {
      figures: [[unit, time]],
    },
  ] = game.host.series.value.rounds[0].rows;
  expect(unit).toBe('time');
  expect(game.network.time - begun).toBeLessThan(time / 2);
});

it('counts a finish from its arrival if it comes late, and from its own time if not', () => {
  const game = party({ delay: 200, choice: 'maze-race' });
  const {
    network,
    host,
    guests: [guest],
  } = game;
  game.start();
  network.pass(5000);
  network.drop(guest, 8000);
  walk(guest);
  network.pass(1000);
  walk(host);
  game.untilResults();
  expect(game.rowOf(host)).toMatchObject({
    place: 1,
    figures: [['time', host.round.value.own.game.time]],
  });
  expect(game.rowOf(guest).figures[0][1]).toBeGreaterThan(13_000 - TIMES.allowedDelay);
});

describe('a battle', () => {
  it('of 32 delivers each attack once, to another team', () => {
    const game = party({ guests: 31, choice: 'tetris-battle', pieces: 'tetrominoes', teams: 2 });
    game.start();
    game.play();
    game.network.pass(45_000);
    const { players } = game.host.room.value;
    const rowsIn = (team, rowsOfBoard) =>
      game.everyone
        .filter((client) => players.find(({ id }) => id === client.you.value).team === team)
        .flatMap((client) => rowsOfBoard(game.boardOf(client).game))
        .reduce((sum, rows) => sum + rows, 0);
    const sent = [0, 1].map((team) => rowsIn(team, ({ state }) => state.outgoing));
    const orders = ({ moves }) => moves.map(({ move }) => move).filter(Number.isInteger);
    expect(Math.min(...sent)).toBeGreaterThan(5);
    expect([1, 0].map((team) => rowsIn(team, orders))).toEqual(sent);
    const pieces = game.everyone.map((client) =>
      game.boardOf(client).game.state.deal.pieces.slice(0, 14),
    );
    expect(new Set(pieces.map((each) => JSON.stringify(each))).size).toBe(1);
    expect(game.host.device.bytes / 45).toBeLessThan(20_000);
  });

  it('stands still without word from the server, and then takes the rubble that it has missed', () => {
    const game = party({ choice: 'tetris-battle' });
    const {
      network,
      guests: [guest],
    } = game;
    game.start();
    game.play();
    network.drop(guest, 12_000);
    network.pass(11_000);
    const { own, stage } = guest.round.value;
    expect([stage.value, own.move(LEFT)]).toEqual(['stalled', false]);
    expect(own.game.time).toBeLessThanOrEqual(TIMES.silence);
    network.pass(8000);
    const { outgoing } = game.boardOf(game.host).game.state;
    const taken = game
      .boardOf(guest)
      .game.moves.map(({ move }) => move)
      .filter(Number.isInteger);
    expect([guest.status.value, stage.value]).toEqual(['in', 'open']);
    expect(taken.length).toBeGreaterThan(0);
    expect(taken).toEqual(outgoing);
  });

  it('cannot be won by standing still', () => {
    const game = party({ choice: 'tetris-battle' });
    const {
      network,
      host,
      guests: [guest],
    } = game;
    game.start();
    for (let piece = 0; !host.round.value.own.isOver; piece++) {
      network.pass(500);
      host.round.value.own.tick();
      host.round.value.own.move(DROP);
    }
    game.untilResults();
    expect([game.rowOf(host).place, game.rowOf(guest).place]).toEqual([1, 2]);
  });

  it('cannot be won by leaving while ahead', () => {
    const game = party({ choice: 'tetris-battle', pieces: 'tetrominoes' });
    const [stays, leaves] = game.everyone;
    game.start();
    game.play([leaves]);
    game.network.until(() => {
      stays.round.value.own.tick();
      return leaves.round.value.own.state.rows > 0;
    });
    game.settle();
    leaves.leave();
    game.play([stays]);
    game.untilResults([stays]);
    expect([game.rowOf(stays).place, game.rowOf(leaves).place]).toEqual([1, 2]);
  });

  it('gives a lone player a computer to fight', () => {
    const game = party({ guests: 0, choice: 'tetris-battle' });
    game.start();
    expect(game.host.series.value.players.map(({ isComputer }) => isComputer).sort()).toEqual([
      true,
      undefined,
    ]);
  });
});

describe('Minesweeper', () => {
  const CELLS = RACE_BOARD.width * RACE_BOARD.height;
  const cellsOf = ({ state }, isMine) =>
    range(CELLS).filter((cell) => state.board.mines[cell] === isMine);

  it('adds ten seconds for a mine, and plays on', () => {
    const game = party({ choice: 'mines-race' });
    game.start();
    const [careful, hasty] = game.everyone.map((client) => client.round.value.own);
    const [mine] = cellsOf(hasty, 1);
    expect([0, 1].map(() => hasty.move({ kind: 'open', cell: mine }))).toEqual([true, false]);
    for (const own of [hasty, careful]) {
      game.network.pass(3000);
      for (const cell of cellsOf(own, 0)) own.move({ kind: 'open', cell });
    }
    game.untilResults();
    expect(game.everyone.map((client) => game.rowOf(client).figures)).toEqual([
      [['time', careful.game.time]],
      [
        ['time', hasty.game.time + 10_000],
        ['mines', 1],
      ],
    ]);
    expect(game.rowOf(game.host).place).toBe(1);
  });

  it('puts a careful player who does not finish before one who taps every cell', () => {
    const game = party({ choice: 'mines-race' });
    game.start();
    const [careful, blind] = game.everyone.map((client) => client.round.value.own);
    for (const cell of range(CELLS)) blind.move({ kind: 'open', cell });
    for (const cell of cellsOf(careful, 0).slice(0, 80)) careful.move({ kind: 'open', cell });
    game.untilResults();
    expect([blind.isOver, careful.isOver, game.rowOf(game.host).place]).toEqual([true, false, 1]);
  });
});

it('keeps everyone on the same hole in golf', () => {
  const game = party({ guests: 2, choice: 'billiards-golf' });
  game.start();
  game.play(game.guests);
  const seen = new Set();
  game.network.until(() => {
    const holes = game.everyone.map((client) => client.round.value.own.state.scores.length);
    if (game.host.room.value.phase === 'playing') seen.add(holes.join(''));
    return game.host.room.value.phase === 'results';
  });
  expect([...seen].filter((holes) => !holes.includes('3'))).toEqual(['000', '111', '222']);
  expect(game.rowOf(game.host).place).toBe(3);
});

it('ends a match against whoever sits on their turn, and refuses a shot out of turn', () => {
  const game = party({ choice: 'billiards-match' });
  game.start();
  const [blue, yellow] = ['blue', 'yellow'].map((side) =>
    game.everyone.find((client) => client.round.value.own.state.side === side),
  );
  const shot = { turtle: 0, vx: -1, vy: 0 };
  expect([yellow, blue].map((client) => client.round.value.own.move(shot))).toEqual([false, true]);
  game.untilResults();
  expect([game.rowOf(blue).place, game.rowOf(yellow).place]).toEqual([1, 2]);
  expect(game.network.time).toBeLessThan(90_000);
});

it('counts a match as lost for a player who has left, whatever their board last showed', () => {
  const game = party({ guests: 2, choice: 'billiards-match', hostPlays: false });
  game.start();
  const [stays, leaves] = game.guests;
  const stops = game.play(game.guests);
  const leadOf = ({ round }) => round.value.standingOf(round.value.confirmed).rank[0];
  game.network.until(() => game.guests.some((client) => leadOf(client) > 0));
  const [behind, ahead] = leadOf(leaves) > 0 ? [stays, leaves] : [leaves, stays];
  stops[game.guests.indexOf(ahead)]();
  ahead.leave();
  game.untilResults([game.host]);
  expect([game.rowOf(behind).place, game.rowOf(ahead).place]).toEqual([1, 2]);
});

it('gives a team the average of its players, so that size is no advantage', () => {
  const game = party({ guests: 2, choice: 'maze-race', teams: 2 });
  game.start();
  for (const client of [game.guests[0], game.host, game.guests[1]]) {
    game.network.pass(1000);
    walk(client);
  }
  game.untilResults();
  expect(teamTotalsOf(game.host.series.value)).toMatchObject([
    { team: 1, points: 3, place: 1 },
    { team: 0, points: 1.5, place: 2 },
  ]);
});

it('pairs players of different teams in a match', () => {
  const game = party({ guests: 11, choice: 'billiards-match', teams: 2 });
  game.start();
  const teamOf = (id) => game.host.room.value.players.find((player) => player.id === id).team;
  expect(game.host.round.value.boards.map(({ player }) => teamOf(player)).join('')).toBe(
    '010101010101',
  );
});
