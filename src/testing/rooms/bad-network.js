// A proxy on loopback that delays all that passes through it, counts it, and can cut its connections.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export async function badNetwork(port, delay = 0) {
  const sockets = new Set();
  const network = { received: 0, cut: () => sockets.forEach((socket) => socket.destroy()) };
  function pass(from, to) {
    sockets.add(from.setNoDelay());
    from.on('data', (data) => setTimeout(() => to.destroyed || to.write(data), delay));
    from.on('close', () => sockets.delete(from) && setTimeout(() => to.end(), delay));
    from.on('error', () => {});
  }
  const proxy = createServer((client) => {
    const server = connect(port, '127.0.0.1').on(
      'data',
      (data) => (network.received += data.length),
    );
    pass(client, server);
    pass(server, client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const close = () => [proxy.close(), network.cut()];
  return Object.assign(network, { site: `http://127.0.0.1:${proxy.address().port}/`, close });
}
