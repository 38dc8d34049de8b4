import { readFileSync } from 'node:fs';
import { range } from '../../core/geometry';
import { replayFormat } from '../../rooms/client/formats';
import { BOT_GAME_IDS } from '../../rooms/protocol/bots';
import { CUP, UNITS } from '../../rooms/protocol/room-game';
import { anyName, form, numberIn, oneOf, onOrOff } from './play';

const rounds = JSON.parse(readFileSync('src/testing/rooms/frozen-rounds.json', 'utf8'));
const replays = Object.values(rounds).map(({ replay }) =>
  replayFormat.decode(JSON.stringify(replay)),
);

function series(random) {
  const players = range(1 + random.below(4)).map((id) => ({
    id,
    name: anyName(random).slice(0, 24),
    face: id,
    bot: random.pick([undefined, ...BOT_GAME_IDS]),
  }));
  const rowOf = ({ id }) => ({
    player: id,
    place: 1,
    points: 1,
    figures: [[random.pick(UNITS), id]],
  });
  const played = CUP.slice(0, 1 + random.below(5)).map((game, id) => ({
    id,
    game,
    rows: players.map(rowOf),
  }));
  return { id: '1-CDFHJ', date: 1, plan: CUP, players, rounds: played };
}

export const players = {
  'room-seat': form({
    secret: oneOf('0'.repeat(32), 'f'.repeat(32)),
    date: numberIn({ min: 0, max: 2e12 }),
    unconfirmed: oneOf(undefined, {
      round: 1,
      first: 4,
      moves: [
        [10, [0, 1]],
        [12, 3],
      ],
    }),
  }),
  'room-results': form({ series, you: numberIn({ min: 1, max: 4 }), isHost: onOrOff }),
  'room-replay': { start: oneOf(...replays), actions: [(_, random) => random.pick(replays)] },
};
