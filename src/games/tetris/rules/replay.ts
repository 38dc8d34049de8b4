import type { Deal } from './pieces/deal';
import { advance, input, newGame } from './play/game';
import type { Rules } from './modes';
import type { Game, Input } from './play/state';

/** A game as its pieces and timed inputs. A `Game` is one too. */
export interface Recording {
  rules: Rules;
  deal: Deal;
  inputs: Input[];
  time: number;
}

/** Brings `game` to `time` in the recording. Going back, or without a game, it starts afresh. */
export function seek(recording: Recording, time: number, game?: Game): Game {
  const played = game && game.time <= time ? game : newGame(recording.rules, recording.deal);
  const until = Math.min(time, recording.time);
  while (played.phase === 'playing') {
    const next = recording.inputs.at(played.inputs.length);
    if (!next || next.time > until) break;
    advance(played, next.time);
    input(played, next.action, next.value);
  }
  advance(played, until);
  return played;
}
