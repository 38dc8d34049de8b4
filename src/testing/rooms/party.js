import { range } from '../../core/geometry';
import { SimulatedNetwork } from './network';
import { playScripted } from './scripted-player';

/** A room with its host and so many guests, on a simulated network. */
export function party({ guests = 1, seed = 1, delay = 0, ...settings } = {}) {
  const network = Object.assign(new SimulatedNetwork(seed), { delay });
  const host = network.client({ name: 'Host', intent: 'open' });
  const others = range(guests).map((index) => network.client({ name: `Guest ${index + 1}` }));
  const everyone = [host, ...others];
  const settle = () => network.pass(2 * delay + 100);
  const command = (type, rest) => {
    host.command({ type, ...rest });
    settle();
  };
  command('settings', { changes: settings });
  return {
    network,
    host,
    guests: others,
    everyone,
    command,
    settle,
    /** Starts the series, and waits until the countdown is over. */
    start() {
      command('start');
      network.until(() => everyone.every((client) => client.round.value?.isOpen.value));
    },
    play: (clients = everyone) =>
      clients.map((client) =>
        playScripted(client, network.clock, { seed: seed + client.you.value }),
      ),
    untilResults: (clients = everyone) =>
      network.until(() => clients.every((client) => client.room.value.phase === 'results')),
    /** The server's copy of a client's board. */
    boardOf: (client) => network.room.round.boards[client.round.value.own.game.setup.index],
    rowOf: (client) =>
      host.series.value.rounds.at(-1).rows.find(({ player }) => player === client.you.value),
  };
}
