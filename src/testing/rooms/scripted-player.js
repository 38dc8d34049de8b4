// Plays a real client's boards as the computer would. The tests and the benchmark use it in place of a person.
import { Random } from '../../core/random';
import { stateHash } from '../../engine/state-hash';
import { REFEREES } from '../../rooms/room/referees';

/**
 * Looks at the board every `pace` milliseconds. Returns the function that stops it.
 * `computerFor` may give another way of playing than the referee's.
 */
export function playScripted(client, clock, { seed = 1, pace = 40, computerFor } = {}) {
  const random = Random.seeded(seed);
  let playing;
  let stop;
  function look() {
    stop = clock.after(pace, look);
    const round = client.round.peek();
    const own = round?.own;
    if (!own?.isRunning) return;
    if (playing?.round !== round) {
      const computer = computerFor?.(round.game, random) ?? REFEREES[round.game].computer(random);
      playing = { round, computer };
    }
    if (own.rules.realTime) own.tick();
    if (own.isRunning) playing.computer(own.game, round.latest, (move) => own.move(move));
  }
  look();
  return () => stop();
}

/** Each board's moves, time and state, as a text that is the same wherever the boards are. */
export const fingerprintOf = (rules, games) =>
  games.map(({ moves, time, state }) => `${moves.length} ${time} ${stateHash(rules, state)}`);

/** What a client makes of its round by itself, from the moves alone. */
export function verdictOf(client) {
  const round = client.round.peek();
  return {
    boards: fingerprintOf(
      round.kind.rules,
      round.boards.map((board) => round.shown(board)),
    ),
    standings: round.boards.map((board) => ({ ...round.standingOf(board), player: board.player })),
  };
}
