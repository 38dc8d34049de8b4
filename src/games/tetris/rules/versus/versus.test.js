import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LADDER } from '../computer/opponents';
import { planFor } from '../computer/search';
import { advance, tap } from '../play/game';
import { cellsOf } from '../pieces/pieces';
import { rowsWaiting } from '../play/rubble';
import { attackOf } from '../play/scoring';
import { gameWith, pileOf } from '../testing';
import { matchFormat } from './formats';
import {
  advanceMatch,
  isOver,
  leaderOf,
  MOST_ROUNDS,
  newMatch,
  seekMatch,
  winnerOfRound,
  winsOf,
} from './match';
import { VERSUS } from './rules';
import { flownBy, pilotOf, playRound } from './sparring';

const { versus: dominoes, 'tetromino-versus': tetrominoes } = VERSUS;
const PLAIN = {
  spin: 'none',
  backToBack: false,
  combo: 0,
  patches: [],
  plainRows: 0,
  isPerfect: false,
};

describe('attack', () => {
  it.each([
    [1, {}, 0],
    [2, {}, 1],
    [3, {}, 2],
    [4, {}, 4],
    [1, { spin: 'full' }, 2],
    [2, { spin: 'full' }, 4],
    [3, { spin: 'full' }, 6],
    [0, { spin: 'full' }, 0],
    [4, { backToBack: true }, 5],
    [1, { combo: 2 }, 1],
    [1, { combo: 30 }, 5],
    [2, { isPerfect: true }, 10],
  ])('of %i rows of tetrominoes with %j is %i', (rows, award, sent) =>
    expect(attackOf(tetrominoes.attack, rows, { ...PLAIN, ...award })).toBe(sent),
  );

  it.each([
    [[], 0, 0],
    [[6], 0, 1],
    [[11], 0, 1],
    [[12], 0, 2],
    [[18], 0, 3],
    [[6, 7], 0, 2],
    [[8], 1, 2],
  ])('of dominoes through patches of %j and %i plain rows is %i', (sizes, plainRows, sent) => {
    const patches = sizes.map((cells) => Array(cells));
    expect(attackOf(dominoes.attack, 2, { ...PLAIN, patches, plainRows })).toBe(sent);
  });
});

describe('rubble', () => {
  const upright = { shape: 'I', turn: 1, x: 7 };
  const pile = ['#.........', ...Array(4).fill('#########.')];

  it('is cancelled by an attack, and only the rest is sent', () => {
    const game = gameWith(tetrominoes, [upright], pile);
    game.incoming.push({ rows: 3, due: 0 });
    tap(game, 'drop');
    expect([rowsWaiting(game), game.outgoing, pileOf(game).length]).toEqual([0, [1], 1]);
  });

  it('waits until it is due and a piece clears nothing, and then has one gap', () => {
    const game = gameWith(tetrominoes, [upright, { shape: 'O', x: 3 }, { shape: 'O', x: 5 }], pile);
    game.incoming.push({ rows: 7, due: 500 });
    tap(game, 'drop');
    tap(game, 'drop');
    expect(rowsWaiting(game)).toBe(3);
    advance(game, 500);
    tap(game, 'drop');
    const risen = pileOf(game).slice(2);
    expect([rowsWaiting(game), risen.length, new Set(risen).size]).toEqual([0, 3, 1]);
  });
});

describe.each(Object.values(VERSUS))('a match with $pieces', (rules) => {
  const looksOf = (match) => [
    match.time,
    winsOf(match),
    ...match.round.games.map((game) => [pileOf(game), game.incoming, game.falling]),
  ];

  it('gives both wells the same pieces, and one’s attack to the other', () => {
    const match = newMatch(rules, 'friend', 3);
    const { games } = match.round;
    const landed = [[], []];
    const sent = [0, 0];
    games.forEach((game, side) => {
      game.onEvent = ({ kind, piece, rows }) => {
        if (kind === 'land') landed[side].push(piece.shape + piece.colour);
        if (kind === 'send') sent[side] += rows;
      };
    });
    advanceMatch(match, 25_000, flownBy([pilotOf('hare', rules, 1), pilotOf('snail', rules, 2)]));
    expect(landed[0].slice(0, landed[1].length)).toEqual(landed[1]);
    const risen = [...games[1].well.cells].filter((cell) => cell === 8).length;
    expect(sent[0]).toBeGreaterThan(0);
    expect(risen + rowsWaiting(games[1])).toBeGreaterThan(0);
  });

  it('opens from any moment just as it was, and replays to the same end', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(60_000), (seed, time) => {
        const match = newMatch(rules, 'hare', seed);
        advanceMatch(
          match,
          time,
          flownBy([pilotOf('snail', rules, seed), pilotOf('hare', rules, seed)]),
        );
        const stored = matchFormat.decode(matchFormat.encode(match));
        expect(looksOf(seekMatch(stored, stored.time))).toEqual(looksOf(match));
      }),
      { numRuns: 6, seed: 1 },
    );
  });

  it('is won by two rounds', () => {
    const match = newMatch(rules, 'friend', 1);
    advanceMatch(match, 60_000, ({ games }) => games[0].time % 100 === 0 && tap(games[0], 'drop'));
    expect([isOver(match), winsOf(match), leaderOf(match)]).toEqual([true, [0, 2], 1]);
  });

  it('is drawn between two who do nothing', () => {
    const match = newMatch(rules, 'friend', 1);
    advanceMatch(match, 60 * 60_000);
    expect([isOver(match), match.rounds.length, leaderOf(match)]).toEqual([
      true,
      MOST_ROUNDS,
      undefined,
    ]);
  });

  it('can be won by a newcomer against the first opponent, and not against the third', () => {
    const winsAgainst = (name, rounds) =>
      Array.from({ length: rounds }, (_, seed) =>
        playRound(rules, ['newcomer', name], seed),
      ).filter((round) => winnerOfRound(round) === 0).length;
    expect(winsAgainst(LADDER[0], 9)).toBeGreaterThan(4);
    expect(winsAgainst(LADDER[2], 2)).toBe(0);
  });

  it.each(LADDER)('has %s reach its places by a player’s keys, at a human pace', (name) => {
    const match = newMatch(rules, name, 5);
    const [game] = match.round.games;
    const plans = [];
    const places = [];
    const pilot = pilotOf(
      name,
      rules,
      5,
      (problem) => (plans[game.piecesPlaced] = planFor(problem)),
    );
    game.onEvent = ({ kind, piece }) => kind === 'land' && places.push(piece);
    advanceMatch(match, 12_000, flownBy([pilot]));
    const cells = (piece) => new Set(cellsOf(piece).map(({ x, y }) => `${x} ${y}`));
    expect(places.map(cells)).toEqual(
      plans.slice(0, places.length).map(({ piece }) => cells(piece)),
    );
    expect(places.length).toBeGreaterThan(2);
    const presses = game.inputs.filter(({ value }) => value === 1).map(({ time }) => time);
    expect(
      Math.min(...presses.slice(1).map((time, index) => time - presses[index])),
    ).toBeGreaterThan(50);
  });
});
