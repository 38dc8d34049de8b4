// Computer players that think at once, for tests and the benchmark.
import { Random } from '../../../../core/random';
import { PLAYERS, waitsOf } from '../bot';
import { OPPONENTS } from '../computer/opponents';
import { Pilot } from '../computer/pilot';
import { planFor } from '../computer/search';
import { advanceMatch, isDecided, newMatch } from './match';

/** The Marathon's test player, which shares no code with the opponents and knows nothing of attack. */
function newcomer(random) {
  let [playing, waits, readyAt] = [];
  return {
    step(game) {
      if (game !== playing)
        [playing, waits, readyAt] = [game, waitsOf(game, PLAYERS.beginner, random), 0];
      if (game.time >= readyAt) readyAt = game.time + waits.next().value;
    },
  };
}

export function pilotOf(name, rules, seed, think = planFor) {
  const random = Random.seeded(`${name} ${seed}`);
  if (name === 'newcomer') return newcomer(random);
  return new Pilot(OPPONENTS[name], rules.attack, random, (problem, deliver) =>
    deliver(think(problem)),
  );
}

export const flownBy = (pilots) => (round) =>
  pilots.forEach((pilot, side) => pilot.step(round.games[side]));

export function playRound(rules, names, seed) {
  const match = newMatch(rules, 'friend', seed);
  const play = flownBy(names.map((name, side) => pilotOf(name, rules, `${seed} ${side}`)));
  while (!isDecided(match.round)) advanceMatch(match, match.time + 100, play);
  return match.round;
}
