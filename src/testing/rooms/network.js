// A server and its clients in one process, with a clock that a test winds, and lines that can be slow or cut.
import { Random } from '../../core/random';
import { RoomClient } from '../../rooms/client/room-client';
import { newSecret } from '../../rooms/protocol/codes';
import { ROOM_VERSION, TIMES } from '../../rooms/protocol/limits';
import { Hub } from '../../rooms/room/hub';

export const CODE = 'CDFHJ';

export class SimulatedNetwork {
  time = 0;
  /** The milliseconds that a message takes in each direction. */
  delay = 0;
  #timers = [];
  #lines = new Set();

  constructor(seed = 1) {
    this.random = Random.seeded(seed);
    this.clock = { now: () => this.time, after: (wait, run) => this.#after(wait, run) };
    this.hub = new Hub({
      now: this.clock.now,
      date: () => 1_800_000_000_000 + this.time,
      freshRandom: () => Random.seeded(this.random.below(2 ** 31)),
      broadcast: (code, message) => {
        for (const line of this.#lines) if (line.code === code) line.connection.send(message);
      },
    });
    const tick = () => {
      this.hub.tick((error) => {
        throw error;
      });
      this.#after(TIMES.tick, tick);
    };
    tick();
  }

  get room() {
    return this.hub.rooms.get(CODE);
  }

  pass(milliseconds) {
    const end = this.time + milliseconds;
    while (this.#timers.at(-1).due <= end) {
      const { due, run } = this.#timers.pop();
      this.time = due;
      run?.();
    }
    this.time = end;
  }

  /** Lets time pass until something holds, and fails if it does not within ten minutes. */
  until(holds) {
    for (const end = this.time + 600_000; !holds(); this.pass(TIMES.tick))
      if (this.time > end) throw new Error(`It never came true: ${holds}`);
  }

  newSecret() {
    return newSecret(() => this.random.below(2 ** 32));
  }

  /** A real client. Its `device` has its secret, and can be taken off the network. */
  client({ name = '', intent = 'join', code = CODE, secret = this.newSecret(), kept, bot } = {}) {
    const device = { secret, address: 'school', isOnline: true, bytes: 0 };
    const connect = (_, listener) => (device.line = this.#open(device, listener));
    const client = new RoomClient(
      this.clock,
      connect,
      { code, secret, intent, name, face: 0, bot },
      kept,
    );
    this.pass(4 * this.delay + 1);
    return Object.assign(client, { device });
  }

  /** Cuts a client's line, with all that is on its way. It cannot connect again for so many milliseconds. */
  drop({ device }, outage = 0) {
    device.isOnline = false;
    device.line.cut();
    device.backAt = Math.max(device.backAt ?? 0, this.time + outage);
    this.#after(outage, () => (device.isOnline ||= this.time >= device.backAt));
  }

  /** A client that says whatever a test tells it to. */
  raw(hello, address = 'school') {
    const heard = [];
    const ignore = () => {};
    const listener = { onOpen: ignore, onLost: ignore, onMessage: (data) => heard.push(data) };
    const line = this.#open({ address, isOnline: true }, listener);
    const say = (...messages) => {
      for (const message of messages) line.send(message);
      this.pass(2 * this.delay);
      return heard.findLast(({ type }) => type === 'bye')?.reason;
    };
    const greeting = { type: 'hello', version: ROOM_VERSION, code: CODE, intent: 'join' };
    const visitor = { secret: this.newSecret(), name: '', face: 0 };
    this.pass(this.delay);
    const refusal = hello ? say({ ...greeting, ...visitor, ...hello }) : undefined;
    return { say, heard, refusal, cut: line.cut };
  }

  #after(wait, run) {
    const timer = { due: this.time + wait, run };
    const index = this.#timers.findLastIndex(({ due }) => due > timer.due);
    this.#timers.splice(index + 1, 0, timer);
    return () => (timer.run = undefined);
  }

  #open(device, listener) {
    const line = { isUp: device.isOnline, isHeard: true };
    const carry = (run) => this.#after(this.delay, () => line.isUp && run());
    const tell = (event, data) => line.isHeard && listener[event](data);
    const cut = () => {
      line.isUp = false;
      this.#lines.delete(line);
      this.#after(this.delay, () => tell('onLost'));
      this.#after(this.delay, () => this.hub.disconnect(line.connection));
    };
    line.connection = {
      address: device.address,
      send: (message) => {
        const text = JSON.stringify(message);
        device.bytes += text.length;
        carry(() => tell('onMessage', JSON.parse(text)));
      },
      subscribe: (code) => (line.code = code),
      close: () => {
        line.code = undefined;
        carry(cut);
      },
    };
    this.#lines.add(line);
    if (!line.isUp) cut();
    carry(() => {
      this.hub.connect(line.connection);
      tell('onOpen');
    });
    return {
      cut,
      send: (message) => {
        const text = JSON.stringify(message) ?? 'null';
        carry(() => this.hub.receive(line.connection, JSON.parse(text)));
      },
      close: () => {
        line.isHeard = false;
        carry(cut);
      },
    };
  }
}
