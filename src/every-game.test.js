// The engine's promises, held against the rules of every game.
import { describe, expect, it } from 'vitest';
import * as v from 'valibot';
import { range } from './core/geometry';
import { Random } from './core/random';
import { Refusal } from './core/refusal';
import { checkLog } from './engine/check-log';
import { movesOnly } from './engine/move-log';
import {
  makeMove,
  newGame,
  receiveMove,
  replayTime,
  restarted,
  resumed,
  withoutLastMove,
} from './engine/play';
import { Seeker } from './engine/seeker';
import { stateHash } from './engine/state-hash';
import { bots } from './testing/bots/all';
import { playGame } from './testing/bots/play';
import { GAME_TYPES } from './testing/game-types';

const GAMES_EACH = 4;

it('has a bot for every game type', () => {
  const names = (types) => new Set(types.map(({ format }) => format.name));
  expect(names(Object.values(bots).map(({ type }) => type))).toEqual(names(GAME_TYPES));
});

describe.each(Object.entries(bots))('%s', (name, bot) => {
  const { rules, format } = bot.type;
  const hashOf = (game) => stateHash(rules, game.state);
  let played;

  /** Random games, each with the hash that it had after every turn. */
  function games() {
    return (played ??= range(GAMES_EACH).map((seed) => {
      const moments = [];
      const game = playGame(bot, Random.seeded(`${name} ${seed}`), (now) =>
        moments.push({ time: now.time, moves: now.moves.length, hash: hashOf(now) }),
      );
      return { game, moments };
    }));
  }

  it('makes legal moves that change the state and its hash', () => {
    const moves = games().flatMap(({ game }) => game.moves);
    const hashes = games().flatMap(({ moments }) => moments.map(({ hash }) => hash));
    expect(moves.length).toBeGreaterThanOrEqual(2 * GAMES_EACH);
    expect(new Set(hashes).size).toBeGreaterThan(GAMES_EACH);
  });

  it('replays to the same hash: from the log, from a save, and in a check', () => {
    for (const { game } of games()) {
      const saved = format.decode(format.encode(game));
      expect(hashOf(resumed(rules, movesOnly(game)))).toBe(hashOf(game));
      expect(hashOf(resumed(rules, movesOnly(saved)))).toBe(hashOf(game));
      expect(checkLog(rules, saved).outcome).toBe(rules.outcome(game.state));
      expect(checkLog(rules, saved).progress).toBe(rules.progress(game.state));
    }
  });

  it('takes the moves one by one as they arrive as JSON', () => {
    for (const { game } of games()) {
      const copy = newGame(rules, game.setup);
      for (const entry of game.moves)
        expect(receiveMove(rules, copy, JSON.parse(JSON.stringify(entry)))).toBeUndefined();
      replayTime(rules, copy, game.time);
      expect(hashOf(copy)).toBe(hashOf(game));
    }
  });

  it('refuses an illegal move, which changes nothing', () => {
    for (const { game } of games()) {
      const half = game.moves.slice(0, Math.floor(game.moves.length / 2));
      const now = resumed(rules, { setup: game.setup, moves: half, time: 0 });
      const before = hashOf(now);
      const move = bot.illegalMove(now.state);
      expect(v.is(rules.moveSchema, move)).toBe(true);
      expect(makeMove(rules, now, move)).toBeInstanceOf(Refusal);
      for (const entry of [null, { time: now.time, move: 'nonsense' }, { time: -1, move }])
        expect(receiveMove(rules, now, entry)).toBeInstanceOf(Refusal);
      expect([hashOf(now), now.moves]).toEqual([before, half]);
      const forged = { ...movesOnly(now), moves: [...half, { time: now.time, move }] };
      expect(checkLog(rules, forged)).toBeUndefined();
    }
  });

  it('is the same after seeking, forwards and back, as it was in play', () => {
    for (const { game, moments } of games()) {
      const random = Random.seeded(name);
      const seeker = new Seeker(rules, game);
      for (const moment of range(5).map(() => random.pick(moments))) {
        // Stopping on the way, as a page does between frames, must make no difference.
        while (!seeker.seek(moment, () => random.chance(0.9)));
        expect(hashOf(seeker.game)).toBe(moment.hash);
      }
    }
  });

  it('starts a retry without any of the moves', () => {
    for (const { game } of games()) {
      const retry = restarted(rules, game);
      expect([retry.moves, rules.outcome(retry.state)]).toEqual([[], undefined]);
      expect(hashOf(restarted(rules, retry))).toBe(hashOf(retry));
    }
  });

  if (rules.realTime) return;

  it('leaves the state before a move as it was, and comes back to it by undo', () => {
    for (const { game } of games().filter((each) => each.game.moves.length > 0)) {
      const earlier = resumed(rules, { ...movesOnly(game), moves: game.moves.slice(0, -1) });
      const before = hashOf(earlier);
      rules.apply(rules.copy?.(earlier.state) ?? earlier.state, game.moves.at(-1).move);
      expect([hashOf(earlier), hashOf(withoutLastMove(rules, game))]).toEqual([before, before]);
    }
  });
});
