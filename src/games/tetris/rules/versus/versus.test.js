import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readFileSync } from 'node:fs';
import { resumed } from '../../../../engine/play';
import { LADDER } from '../computer/opponents';
import { planFor } from '../computer/search';
import { cellsOf } from '../pieces/pieces';
import { rowsWaiting } from '../play/rubble';
import { attackOf } from '../play/scoring';
import { advance } from '../play/simulation';
import { landingsIn, pileOf, playfieldWith, tap } from '../testing/playfields';
import { computerIn, newMatchGame, playMatchUntil, playRound } from '../testing/sparring';
import { VERSUS } from './configs';
import { matchFormat } from './formats';
import {
  advanceMatch,
  applyMatchInput,
  isOver,
  leaderOf,
  MOST_ROUNDS,
  winnerOfRound,
  winsOf,
} from './match';
import { matchRules } from './rules';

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
    const field = playfieldWith(tetrominoes, [upright], pile);
    field.incoming.push({ rows: 3, due: 0 });
    tap(field, 'drop');
    expect([rowsWaiting(field), field.outgoing, pileOf(field).length]).toEqual([0, [1], 1]);
  });

  it('waits until it is due and a piece clears nothing, and then has one gap', () => {
    const field = playfieldWith(
      tetrominoes,
      [upright, { shape: 'O', x: 3 }, { shape: 'O', x: 5 }],
      pile,
    );
    field.incoming.push({ rows: 7, due: 500 });
    tap(field, 'drop');
    tap(field, 'drop');
    expect(rowsWaiting(field)).toBe(3);
    advance(field, 500);
    tap(field, 'drop');
    const risen = pileOf(field).slice(2);
    expect([rowsWaiting(field), risen.length, new Set(risen).size]).toEqual([0, 3, 1]);
  });
});

describe.each(Object.values(VERSUS))('a match with $pieces', (config) => {
  const looksOf = (match) => [
    match.time,
    winsOf(match),
    ...match.round.fields.map((field) => [pileOf(field), field.incoming, field.falling]),
  ];

  it('gives both wells the same pieces, and one’s attack to the other', () => {
    const game = newMatchGame(config, 'friend', 3);
    playMatchUntil(game, 25_000, [computerIn(game, 0, 'hare', 1), computerIn(game, 1, 'snail', 2)]);
    const { fields } = game.state.round;
    const landed = [[], []];
    const sent = [0, 0];
    for (const { kind, side, piece, rows } of game.state.events) {
      if (kind === 'land') landed[side].push(piece.shape + piece.colour);
      if (kind === 'send') sent[side] += rows;
    }
    expect(landed[0].slice(0, landed[1].length)).toEqual(landed[1]);
    const risen = [...fields[1].well.cells].filter((cell) => cell === 8).length;
    expect(sent[0]).toBeGreaterThan(0);
    expect(risen + rowsWaiting(fields[1])).toBeGreaterThan(0);
  });

  it('opens from any moment just as it was, and replays to the same end', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(60_000), (seed, time) => {
        const game = newMatchGame(config, 'hare', seed);
        playMatchUntil(game, time, [
          computerIn(game, 0, 'snail', seed),
          computerIn(game, 1, 'hare', seed),
        ]);
        const stored = matchFormat.decode(matchFormat.encode(game));
        expect(looksOf(resumed(matchRules, stored).state)).toEqual(looksOf(game.state));
      }),
      { numRuns: 6, seed: 1 },
    );
  });

  it('is won by two rounds', () => {
    const game = newMatchGame(config, 'friend', 1);
    const match = game.state;
    const drop = () => applyMatchInput(match, { side: 0, action: 'drop', value: 1 });
    playMatchUntil(game, 60_000, [{ step: ({ time }) => time % 100 === 0 && drop() }]);
    expect([isOver(match), winsOf(match), leaderOf(match)]).toEqual([true, [0, 2], 1]);
  });

  it('is drawn between two who do nothing', () => {
    const match = newMatchGame(config, 'friend', 1).state;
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
        playRound(config, ['newcomer', name], seed),
      ).filter((round) => winnerOfRound(round) === 0).length;
    expect(winsAgainst(LADDER[0], 9)).toBeGreaterThan(4);
    expect(winsAgainst(LADDER[2], 2)).toBe(0);
  });

  it.each(LADDER)('has %s reach its places by a player’s keys, at a human pace', (name) => {
    const game = newMatchGame(config, name, 5);
    const [field] = game.state.round.fields;
    const plans = [];
    const think = (problem) => (plans[field.piecesPlaced] = planFor(problem));
    playMatchUntil(game, 12_000, [computerIn(game, 0, name, 5, think)]);
    const places = landingsIn(game.state)
      .filter(({ side }) => side === 0)
      .map(({ piece }) => piece);
    const cells = (piece) => new Set(cellsOf(piece).map(({ x, y }) => `${x} ${y}`));
    expect(places.map(cells)).toEqual(
      plans.slice(0, places.length).map(({ piece }) => cells(piece)),
    );
    expect(places.length).toBeGreaterThan(2);
    const presses = game.moves.filter(({ move }) => move.value === 1).map(({ time }) => time);
    expect(
      Math.min(...presses.slice(1).map((time, index) => time - presses[index])),
    ).toBeGreaterThan(50);
  });
});

it('opens a match of version 2, whose inputs were timed from the start of each round', () => {
  const text = readFileSync(new URL('samples/three-rounds.v2.json', import.meta.url), 'utf8');
  const { state: match } = resumed(matchRules, matchFormat.decode(text));
  const placed = match.rounds.map(({ fields }) => fields.map(({ piecesPlaced }) => piecesPlaced));
  expect([match.time, winsOf(match), placed]).toEqual([
    19102,
    [1, 2],
    [
      [10, 11],
      [12, 6],
      [10, 7],
    ],
  ]);
});
