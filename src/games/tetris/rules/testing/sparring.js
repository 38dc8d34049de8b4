// Matches between computer players that think at once and need no worker, for tests and benchmarks.
import { Random } from '../../../../core/random';
import { advance, makeMove, newGame } from '../../../../engine/play';
import { ComputerPlayer } from '../computer/computer-player';
import { OPPONENTS } from '../computer/opponents';
import { planFor } from '../computer/search';
import { tapOf } from '../play/inputs';
import { isDecided, isInPlay, isOver } from '../versus/match';
import { matchRules } from '../versus/rules';
import { PLAYERS, playWithWaits } from './test-player';

/** The Marathon's test player. It shares no code with the opponents, and knows nothing about attack. */
class Newcomer {
  constructor(random, send) {
    this.random = random;
    this.tap = (action) => tapOf(action).forEach(send);
  }

  step(field) {
    if (field !== this.field) {
      this.field = field;
      this.waits = playWithWaits(field, PLAYERS.beginner, this.random, this.tap);
      this.readyAt = 0;
    }
    if (field.time >= this.readyAt) this.readyAt = field.time + this.waits.next().value;
  }
}

/** An opponent of the ladder, or the `newcomer`. It passes its inputs to `send`. */
export function computerNamed(name, config, seed, send, think = planFor) {
  const random = Random.seeded(`${name} ${seed}`);
  if (name === 'newcomer') return new Newcomer(random, send);
  const answer = (problem, deliver) => deliver(think(problem));
  return new ComputerPlayer(OPPONENTS[name], config.attack, random, answer, send);
}

export const newMatchGame = (config, rival, seed) =>
  newGame(matchRules, { config, rival, seed, deals: [] });

/** Puts a computer at one side of a match. */
export function computerIn(game, side, name, seed, think) {
  const send = (input) => makeMove(matchRules, game, { ...input, side });
  return computerNamed(name, game.setup.config, seed, send, think);
}

/** Runs a match up to a time, and lets each side's computer act in every millisecond of play. */
export function playMatchUntil(game, until, computers) {
  const match = game.state;
  while (game.time < until && !isOver(match)) {
    if (isInPlay(match)) computers.forEach((each, side) => each.step(match.round.fields[side]));
    advance(matchRules, game, game.time + 1);
  }
}

export function playRound(config, names, seed) {
  const game = newMatchGame(config, 'friend', seed);
  const computers = names.map((name, side) => computerIn(game, side, name, `${seed} ${side}`));
  while (!isDecided(game.state.round)) playMatchUntil(game, game.time + 100, computers);
  return game.state.round;
}
