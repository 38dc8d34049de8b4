import { Random } from '../../../core/random';
import { newGame } from './play/game';
import { seek, type Recording } from './replay';
import type { Game, Landing } from './play/state';

/** The fraction of a sprint's rows, or else the score. */
export const progressOf = ({ rules: { goal }, rows, score }: Game) =>
  goal && 'rows' in goal ? Math.min(1, rows / goal.rows) : score;

/** Plays a recording through, and hands each landing to `onLanding`. */
export function playThrough(
  recording: Recording,
  onLanding: (landing: Landing, game: Game) => void,
): Game {
  const game = newGame(recording.rules, recording.deal);
  game.onEvent = (event) => event.kind === 'land' && onLanding(event, game);
  seek(recording, recording.time, game).onEvent = undefined;
  return game;
}

export function rerun(recording: Recording) {
  const marks: [time: number, progress: number][] = [];
  const game = playThrough(recording, (_, now) => marks.push([now.time, progressOf(now)]));
  return { game, marks };
}

/** The same pieces under the same rules. The deal grows in play, so it is a copy. */
export const fromStart = ({ rules, deal }: Recording) =>
  newGame(rules, {
    pieces: [...deal.pieces],
    gaps: [...deal.gaps],
    random: Random.restored(deal.random.toJSON()),
  });

/** A longer game has dealt more of the same pieces. */
export const haveSameDeal = ({ deal: a }: Recording, { deal: b }: Recording) =>
  a.pieces
    .slice(0, b.pieces.length)
    .every(
      ({ shape, colour }, at) => shape === b.pieces[at].shape && colour === b.pieces[at].colour,
    );
