import type { Random } from '../../../../core/random';
import type { Computer, Referee, RefereeView } from '../../../../rooms/protocol/room-game';
import { ComputerPlayer } from '../computer/computer-player';
import { OPPONENTS, type Opponent } from '../computer/opponents';
import { planFor } from '../computer/search';
import type { Playfield } from '../play/playfield';
import { VERSUS } from '../versus/configs';
import { packed, type WellDeal, type WellMove } from './games';

type WellReferee = Referee<WellDeal, Playfield, WellMove>;
type Battle = RefereeView<WellDeal, Playfield, WellMove>;

/** Plays a well as this opponent of the ladder would. */
export function wellComputer(
  opponent: Opponent,
  random: Random,
): Computer<WellDeal, Playfield, WellMove> {
  let player: ComputerPlayer | undefined;
  let send: (move: WellMove) => void;
  return ({ state }, _time, move) => {
    send = move;
    player ??= new ComputerPlayer(
      opponent,
      state.config.attack ?? VERSUS['tetromino-versus'].attack,
      random,
      (problem, deliver) => deliver(planFor(problem)),
      (input) => send(packed(input)),
    );
    player.step(state);
  };
}

export const sprintReferee: WellReferee = {
  deal: (random, { pieces }) => ({ pieces, seed: random.below(2 ** 31) }),
  // The hare looks only one piece ahead, which is cheap enough for a server that plays many wells.
  computer: (random) =>
    wellComputer({ ...OPPONENTS.hare, thinkingTime: random.between(450, 1300) }, random),
};

const stillIn = ({ boards }: Battle) => boards.filter(({ isOver, isAway }) => !isOver && !isAway);

export const battleReferee: WellReferee = {
  ...sprintReferee,
  boardsFor: (players) => Math.max(2, players),
  // Each attack goes to the rival who has been sent the least so far, so that nobody is picked on.
  watch() {
    const delivered: number[] = [];
    const received: number[] = [];
    return (battle) => {
      for (const { game, team } of battle.boards) {
        const from = game.setup.index;
        for (const rows of game.state.outgoing.slice(delivered[from] ?? 0)) {
          const rivals = stillIn(battle).filter((other) => other.team !== team);
          const target = battle.random
            .shuffle(rivals.map((other) => other.game.setup.index))
            .sort((a, b) => (received[a] ?? 0) - (received[b] ?? 0))
            .at(0);
          if (target === undefined) continue;
          received[target] = (received[target] ?? 0) + rows;
          battle.order(target, rows);
        }
        delivered[from] = game.state.outgoing.length;
      }
    };
  },
  // The last team wins once it has played for longer than every other.
  isDecided(battle) {
    const left = stillIn(battle);
    const others = battle.boards.filter(({ team }) => team !== left.at(0)?.team);
    if (left.length === 0 || others.length === 0) return false;
    const longest = Math.max(...left.map(({ game }) => game.time));
    return others.every((other) => !left.includes(other) && other.game.time < longest);
  },
};
