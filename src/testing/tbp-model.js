// A bot's own picture of a game, built only from the messages of the Tetris Bot Protocol and from its specification.
import { range } from '../core/geometry';
import { fakeChannel } from './fake-channel';

/** The cells around the centre when a piece faces north, with y upwards. A piece turns about its centre. */
// prettier-ignore
const NORTH = {
  I: [[-1, 0], [0, 0], [1, 0], [2, 0]],
  O: [[0, 0], [1, 0], [0, 1], [1, 1]],
  T: [[-1, 0], [0, 0], [1, 0], [0, 1]],
  L: [[-1, 0], [0, 0], [1, 0], [1, 1]],
  J: [[-1, 0], [0, 0], [1, 0], [-1, 1]],
  S: [[-1, 0], [0, 0], [0, 1], [1, 1]],
  Z: [[-1, 1], [0, 1], [0, 0], [1, 0]],
};
const TURNS = {
  north: ([x, y]) => [x, y],
  east: ([x, y]) => [y, -x],
  south: ([x, y]) => [-x, -y],
  west: ([x, y]) => [-y, x],
};

const cellsOf = ({ type, orientation, x, y }) =>
  NORTH[type].map(TURNS[orientation]).map(([dx, dy]) => [x + dx, y + dy]);

export class TbpModel {
  channel = fakeChannel((message) => this[message.type]?.(message));

  /** `choose` returns the moves to suggest. The default drops either piece as low as it can. */
  constructor(choose = () => this.drops()) {
    this.choose = choose;
    this.channel.answers.push({ type: 'info', name: 'Model' });
  }

  get types() {
    return this.channel.heard.map(({ type }) => type);
  }

  drops() {
    const fits = (at) => cellsOf(at).every(([x, y]) => this.board[y]?.[x] === null);
    const fall = (at) => (fits({ ...at, y: at.y - 1 }) ? fall({ ...at, y: at.y - 1 }) : at);
    const isHole = (at, x, y) =>
      this.board[y]?.[x] === null && !cellsOf(at).some((cell) => cell.join() === `${x},${y}`);
    const cost = (at) => cellsOf(at).reduce((sum, [x, y]) => sum + y + 7 * isHole(at, x, y - 1), 0);
    // Orientations that cover the same cells take turns at being first, so that all of them get played.
    const turns = range(4).map(
      (turn) => Object.keys(TURNS)[(turn + this.channel.heard.length) % 4],
    );
    return [this.queue[0], this.hold ?? this.queue[1]]
      .flatMap((type) =>
        turns.flatMap((orientation) => range(10).map((x) => ({ type, orientation, x, y: 30 }))),
      )
      .filter(fits)
      .map(fall)
      .map((location) => ({ location, spin: 'none', cost: cost(location) }))
      .sort((a, b) => a.cost - b.cost);
  }

  rules() {
    return [{ type: 'ready' }];
  }

  start({ board, queue, hold }) {
    Object.assign(this, structuredClone({ board, queue, hold }));
  }

  suggest() {
    return [{ type: 'thinking' }, { type: 'suggestion', moves: this.choose(this), move_info: {} }];
  }

  new_piece({ piece }) {
    this.queue.push(piece);
  }

  play({ move: { location } }) {
    const current = this.queue.shift();
    if (location.type !== current) {
      if (!this.hold) this.queue.shift();
      this.hold = current;
    }
    for (const [x, y] of cellsOf(location)) this.board[y][x] = location.type;
    this.board = this.board.filter((row) => row.includes(null));
    while (this.board.length < 40) this.board.push(Array(10).fill(null));
  }
}
