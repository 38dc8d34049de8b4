// Nobody gets in where they do not belong, and a bad client harms only itself.
import { describe, expect, it } from 'vitest';
import { range } from '../core/geometry';
import { CODE, SimulatedNetwork } from '../testing/rooms/network';
import { party } from '../testing/rooms/party';
import { codeIn, newCode } from './protocol/codes';
import { LIMITS, RATES, ROOM_VERSION, TIMES } from './protocol/limits';

const namesIn = (client) => client.room.value.players.map(({ name }) => name);
const anyCode = ({ random }) => newCode(() => random.below(2 ** 32));

describe('a code', () => {
  it('has no letter that looks like another or a digit, and spells no word', () => {
    const network = new SimulatedNetwork();
    const letters = range(300)
      .map(() => anyCode(network))
      .join('');
    expect(letters).toMatch(/^[A-Z]{1500}$/);
    expect(letters).not.toMatch(/[AEIOULQGSZB]/);
  });

  it.each([
    'cdfhj',
    ' CDF HJ\n',
    'cdf-hj',
    'ＣＤＦＨＪ',
    '\u200bCDFHJ.',
    'Join: http://10.0.0.2:8080/#/room/CDFHJ!',
  ])('is read from %j', (typed) => expect(codeIn(typed)).toBe(CODE));

  it.each(['', 'CDFH', 'CDFHJK', 'CDF0J', 'http://host/#/room'])('is not in %j', (typed) =>
    expect(codeIn(typed)).toBeUndefined(),
  );

  it('gives neither a seat nor the host’s powers, and no message holds a secret', () => {
    const game = party();
    const { network, host } = game;
    expect(network.raw({ intent: 'return' }).refusal).toBe('noSeat');
    expect(network.raw({ intent: 'open' }).refusal).toBe('codeTaken');
    for (const command of [
      { type: 'start' },
      { type: 'remove', player: 2 },
      { type: 'replay', round: 1 },
      { type: 'settings', changes: { isLocked: true } },
    ])
      expect(network.raw({ name: 'Host' }).say(command)).toBe('notHost');
    const guest = network.raw({});
    game.start();
    expect(host.room.value.settings.isLocked).toBe(false);
    for (const { device } of game.everyone)
      expect(JSON.stringify(guest.heard)).not.toContain(device.secret);
  });

  it('can be guessed only slowly, while those with a seat still get back in', () => {
    const {
      network,
      guests: [guest],
    } = party();
    const answers = range(200).map(() => network.raw({ code: anyCode(network) }).refusal);
    expect(answers.filter((answer) => answer === 'noRoom')).toHaveLength(RATES.guesses.burst - 1);
    expect(network.raw({}).refusal).toBe('slowDown');
    expect(network.raw({}, 'elsewhere').refusal).toBeUndefined();
    expect(network.raw({ secret: guest.device.secret }).refusal).toBeUndefined();
    const pupil = network.client();
    network.pass(2500);
    expect(pupil.status.value).toBe('in');
  });
});

describe('the host', () => {
  it('locks out newcomers, but nobody who has a seat', () => {
    const {
      network,
      guests: [guest],
    } = party({ isLocked: true });
    network.drop(guest);
    network.pass(1000);
    expect([network.raw({}).refusal, guest.status.value]).toEqual(['locked', 'in']);
  });

  it('removes a player, whose browser stays out and whose name leaves the results', () => {
    const game = party();
    const [guest] = game.guests;
    game.start();
    game.command('remove', { player: guest.you.value });
    game.command('remove', { player: game.host.you.value });
    expect([guest.status.value, namesIn(game.host)]).toEqual(['removed', ['Host']]);
    expect(JSON.stringify(game.host.series.value)).not.toContain('Guest');
    expect(game.network.raw({ secret: guest.device.secret }).refusal).toBe('removed');
  });

  it('can keep all names on the server', () => {
    const game = party({ hidesNames: true });
    const newcomer = game.network.raw({ name: 'Rude' });
    game.start();
    expect(JSON.stringify(newcomer.heard)).not.toMatch(/Rude|Guest|Host/);
    game.command('settings', { changes: { hidesNames: false, choice: 'maze-race' } });
    expect(namesIn(game.host)).toEqual(['Host', 'Guest 1', 'Rude']);
    expect(game.host.room.value.settings.choice).toBe('cup');
  });

  it('skips no round with a double click', () => {
    const game = party();
    game.start();
    for (const type of ['start', 'endRound', 'endRound', 'next', 'next', 'endRound', 'toLobby'])
      game.command(type, ['start', 'toLobby'].includes(type) ? {} : { round: 1 });
    const { room, round, series } = game.host;
    expect([room.value.phase, round.value.id, series.value.rounds.length]).toEqual([
      'playing',
      2,
      1,
    ]);
  });

  it('has no board on the big screen, and ends the room by leaving', () => {
    const game = party({ hostPlays: false });
    game.start();
    expect(game.everyone.map(({ round }) => round.value.own !== undefined)).toEqual([false, true]);
    game.host.leave();
    game.settle();
    expect([game.guests[0].status.value, game.network.room]).toEqual(['closed', undefined]);
  });
});

it('numbers a name that is taken, and makes hidden characters visible', () => {
  const { network, host, settle } = party({ guests: 0 });
  for (const name of ['host', ' a\n\tb ', 'x\u202ey', '', ' ']) network.raw({ name });
  settle();
  expect(namesIn(host)).toEqual(['Host', 'host (2)', 'a b', 'x\ufffdy', '', '']);
});

it('tells a client of another version to reload, whatever else it says', () => {
  const { network } = party();
  expect(network.raw().say({ type: 'hello', version: ROOM_VERSION + 1, ticket: 5 })).toBe(
    'otherVersion',
  );
});

it('plays a move that is sent twice only once', () => {
  const game = party({ guests: 0, choice: 'tetris-sprint' });
  const client = game.network.raw({});
  game.start();
  const drops = (count) => ({
    type: 'moves',
    round: 1,
    first: 0,
    moves: range(count).map(() => [0, [6, 1]]),
    time: 0,
  });
  expect(client.say(drops(2), drops(2), drops(3))).toBeUndefined();
  const placed = game.network.room.round.boards.map(({ game }) => game.state.piecesPlaced);
  expect(placed.sort()).toEqual([0, 3]);
});

describe('the limits', () => {
  it('seat 64 players from one address beside the host', () => {
    const { network } = party({ guests: 0 });
    const answers = range(LIMITS.players + 1).map(() => network.raw({}).refusal);
    expect(answers).toEqual([...range(64).map(() => undefined), 'roomFull']);
  });

  it('hold for rooms, by address and in all', () => {
    const network = new SimulatedNetwork();
    const open = (address) =>
      network.raw({ intent: 'open', code: anyCode(network) }, address).refusal;
    range(LIMITS.roomsAnAddress).forEach(() => open('one'));
    expect(open('one')).toBe('serverFull');
    range(LIMITS.rooms).forEach((index) => open(`other ${index}`));
    expect([network.hub.rooms.size, open('last')]).toEqual([LIMITS.rooms, 'serverFull']);
  });

  it('slow down someone who keeps leaving and joining', () => {
    const { network } = party({ guests: 0 });
    const answers = range(RATES.newcomers.burst + 1).map(() =>
      network.raw({}).say({ type: 'leave' }),
    );
    expect([answers[0], answers.at(-1)]).toEqual(['left', 'slowDown']);
  });

  it('hold for computers', () => {
    const game = party({ guests: 0 });
    range(40).forEach(() => game.command('addComputer'));
    expect(game.host.room.value.players).toHaveLength(1 + LIMITS.computersARoom);
  });

  it('drop a connection that names no room, an empty room, and an idle one', () => {
    const { network, host } = party({ guests: 0 });
    const silent = network.raw();
    network.raw({ intent: 'open', code: 'XXXXX' }).cut();
    network.pass(TIMES.emptyRoom - 1000);
    expect([silent.say(), network.hub.rooms.size]).toEqual(['slowDown', 2]);
    network.pass(2000);
    expect([...network.hub.rooms.keys()]).toEqual([CODE]);
    network.pass(TIMES.idleRoom);
    expect([host.status.value, network.hub.rooms.size]).toEqual(['idle', 0]);
  });
});

describe('a bad client is dropped with a reason, and its room plays on', () => {
  const moves = (list, rest) => ({
    type: 'moves',
    round: 1,
    first: 0,
    moves: list,
    time: 900,
    ...rest,
  });
  const keys = (count) => range(count).map(() => [900, [2, 1]]);
  it.each([
    ['a result', 'maze-race', [moves([], { result: 'won' })], 'badMessage'],
    ['chat', 'maze-race', [{ type: 'chat', text: 'hi' }], 'badMessage'],
    ['too many moves at once', 'tetris-sprint', [moves(keys(101))], 'badMessage'],
    ['a jump through walls', 'maze-race', [moves([[900, [700]]])], 'illegalMove'],
    ['a move of another game', 'mines-race', [moves([[900, [1]]])], 'illegalMove'],
    ['a gap in its log', 'tetris-sprint', [moves(keys(1), { first: 1 })], 'illegalMove'],
    ['a move in the past', 'tetris-sprint', [moves([]), moves([[10, [2, 1]]])], 'illegalMove'],
    [
      'a move in the future',
      'tetris-sprint',
      [moves([[9000, [2, 1]]], { time: 9000 })],
      'wrongClock',
    ],
    [
      'a shot that is too hard',
      'billiards-golf',
      [moves([[900, { turtle: 0, vx: 20, vy: 0 }]])],
      'illegalMove',
    ],
    ['an order that it gave itself', 'billiards-match', [moves([[900, 'won']])], 'illegalMove'],
    [
      'more keys than hands can press',
      'tetris-sprint',
      range(4).map((index) => moves(keys(100), { first: 100 * index })),
      'illegalMove',
    ],
    ['an early end', 'tetris-battle', [moves([], { isLast: true })], 'wrongClock'],
    ['a flood', 'maze-race', range(300).map(() => moves([])), 'flood'],
  ])('for %s', (_, choice, messages, reason) => {
    const game = party({ choice, guests: 2 });
    const cheat = game.network.raw({});
    game.start();
    game.play();
    game.network.pass(1000);
    expect(cheat.say(...messages)).toBe(reason);
    game.network.pass(20_000);
    expect(game.everyone.map(({ status }) => status.value)).toEqual(['in', 'in', 'in']);
    expect(game.everyone.some((client) => game.boardOf(client).game.moves.length > 0)).toBe(true);
  });

  it('for a move during the countdown, or a latecomer’s', () => {
    const game = party({ choice: 'tetris-sprint' });
    const early = game.network.raw({});
    game.command('start');
    expect(early.say(moves([[0, [2, 1]]], { time: 0 }))).toBe('wrongClock');
    game.network.pass(8000);
    expect(game.network.raw({}).say(moves([]))).toBe('illegalMove');
  });

  it('for dodging its rubble', () => {
    const game = party({ guests: 0, choice: 'tetris-battle' });
    const cheat = game.network.raw({});
    game.start();
    game.network.room.round.boards.forEach((board) => board.order(4, 0));
    game.network.pass(6000);
    expect(cheat.say(moves([], { time: 3000 }))).toBeUndefined();
    expect(cheat.say(moves([], { time: 5000 }))).toBe('illegalMove');
  });
});
