import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { verbatim } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import { stickersIn } from '../rooms/client/stickers';
import { choicesFor, roundsFor } from '../rooms/protocol/bots';
import { party } from '../testing/rooms/party';
import { TbpModel } from '../testing/tbp-model';
import { BOT_GAMES } from './games';
import { playRound } from './play-in-room';

/** Plays one round between bots, on a big screen. Each of `makePlayers` makes one bot's player. */
async function tournament(bot, settings, makePlayers) {
  const game = party({ guests: 0, hostPlays: false, delay: 30, ...settings });
  const { network, host } = game;
  const clients = makePlayers.map(() => network.client({ name: 'Bot', bot }));
  game.command('start');
  const faults = clients.map(async (client, index) =>
    playRound(
      BOT_GAMES[bot],
      client.round.value,
      await makePlayers[index](network.clock),
      network.clock,
    ),
  );
  while (host.room.value.phase !== 'results') {
    await setImmediate();
    network.pass(20);
  }
  network.pass(500);
  expect(clients.map((client) => client.status.value)).toEqual(clients.map(() => 'in'));
  return { ...game, clients, faults: await Promise.all(faults), rows: clients.map(game.rowOf) };
}

const forfeiting = () => ({ turn: () => Promise.reject(new Refusal(verbatim('bad'))) });

const slowed = (player, clock, milliseconds) => ({
  turn: (look) =>
    new Promise((wake) => clock.after(milliseconds, wake)).then(() => player.turn(look)),
});

it.each(['mines', 'maze'])(
  'races %s at the common pace, and does not wait for a bot that has forfeited',
  async (bot) => {
    const kind = BOT_GAMES[bot];
    const game = await tournament(bot, { choice: `${bot}-race` }, [
      kind.solver,
      forfeiting,
      (clock) => slowed(kind.solver(), clock, kind.pace / 2),
    ]);
    const { moves, time } = game.boardOf(game.clients[0]).game;
    expect(game.rows.map(({ place }) => place)).toEqual([1, 3, 1]);
    expect(game.rows[0].figures[0]).toEqual(['time', time]);
    expect(time).toBeGreaterThanOrEqual(kind.pace * (moves.length - 1));
    expect(time).toBeLessThan(kind.pace * (moves.length + 2));
    expect(game.network.room.round.time).toBeLessThan(time + 3000);
    expect(game.faults).toEqual([undefined, verbatim('bad'), undefined]);
    expect(game.host.series.value.players.map((player) => player.bot)).toEqual([bot, bot, bot]);
  },
);

it('fights a battle by the Tetris Bot Protocol, in step with the rubble that it is sent', async () => {
  const model = new TbpModel();
  const byProtocol = async () => (await BOT_GAMES.tetris.connect(model.channel, 0)).newGame(1);
  const settings = { choice: 'tetris-battle', pieces: 'tetrominoes' };
  const game = await tournament('tetris', settings, [
    byProtocol,
    BOT_GAMES.tetris.solver,
    forfeiting,
  ]);
  const { state } = game.boardOf(game.clients[0]).game;
  expect(game.faults.slice(0, 2)).toEqual([undefined, undefined]);
  expect(game.rows.map(({ place }) => place)).toEqual([2, 1, 3]);
  expect(state.rubbleRows).toBeGreaterThan(2);
  expect(state.rows).toBeGreaterThan(15);
  expect(model.types.filter((type) => type === 'play')).toHaveLength(state.piecesPlaced);
});

it('gives a bot a board only in its own game, and a cup of bots only their rounds', () => {
  const game = party({ guests: 0, choice: 'cup' });
  const bots = ['mines', 'tetris'].map((bot) => game.network.client({ bot }));
  game.command('start');
  expect(game.host.series.value.plan).toHaveLength(5);
  expect(bots.map((bot) => bot.round.value.own)).toEqual([undefined, undefined]);

  const entrants = [{ bot: 'mines' }, { bot: 'tetris' }];
  expect(roundsFor(entrants, { choice: 'cup', pieces: 'dominoes' })).toEqual(['mines-race']);
  const fitting = choicesFor('tetris', { choice: 'cup', pieces: 'dominoes' });
  expect(roundsFor(entrants, fitting)).toEqual(['mines-race', 'tetris-battle']);
});

it('lets no person resign, and gives no sticker for beating a bot', () => {
  const game = party({ guests: 1, choice: 'maze-race' });
  game.start();
  game.guests[0].round.value.own.resign();
  game.network.pass(1000);
  expect(game.guests[0].status.value).toBe('wrongClock');
  game.command('endRound', { round: 1 });
  const series = game.host.series.value;
  const isTogether = (bot) => {
    const players = series.players.map((player) => (player.id === 1 ? player : { ...player, bot }));
    return stickersIn({ series: { ...series, players }, you: 1, isHost: true })['room-together'];
  };
  expect([undefined, 'maze'].map(isTogether)).toEqual([true, false]);
});
