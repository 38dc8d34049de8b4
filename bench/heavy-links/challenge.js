import { challengeFormat } from '../../src/session/formats';

/** A game's text as a challenge. `key` is the key of the entry in which its mode stores a game. */
export const challengeOf = (key, run) =>
  challengeFormat.encode({ run, isHelped: false, name: 'Anna', mode: key });
