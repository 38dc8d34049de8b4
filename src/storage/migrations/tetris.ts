// The upgrades of Domino Tetris's formats, and whatever else reads what its earlier releases stored.
import * as v from 'valibot';
import { say } from '../../core/language/phrase';
import { count, listOfAtMost, type Size } from '../../core/limits';
import {
  dealOf,
  dealSchema,
  inputOf,
  inputsSchema,
  storedInputs,
  timedMoves,
  timeUpTo,
  versusConfigSchema,
} from '../../games/tetris/rules/play/schemas';
import { sizeKey } from '../../games/tetris/rules/solo/classic';
import { rowsOf } from '../../games/tetris/rules/solo/records';
import {
  advanceMatch,
  applyMatchInput,
  isOver,
  LONGEST_MATCH,
  MOST_MATCH_INPUTS,
  MOST_PIECES_A_ROUND,
  MOST_ROUNDS,
  newMatch,
  SIDES,
  winnerOfRound,
} from '../../games/tetris/rules/versus/match';
import { unchanged, type Upgrade } from '../format';

/**
 * Version 2 may hold half turns, the drop guard, and settings for perfect clears and digging.
 * Version 3 may hold the press of a key that was already down.
 * Version 4 may hold a starting level.
 */
export const gameUpgrades: Upgrade[] = [unchanged, unchanged, unchanged];

/** Version 2 may hold a key for the half turn. */
export const keysUpgrades: Upgrade[] = [unchanged];

export const handlingUpgrades: Upgrade[] = [(data) => ({ ...(data as object), guardsDrop: true })];

/** Early releases kept one record of the school exercise here, for every size of well. It is only read now. */
export const SHARED_RECORD_KEY = 'tetris-records:classic';

/** The shared record counts for the size that was set when the settings were upgraded. */
export const classicSetupUpgrades: Upgrade[] = [
  (data) => ({ ...(data as object), sharedRecordSize: sizeKey(data as Size) }),
];

export const ownsSharedRecord = (size: Size, settings: { sharedRecordSize: string }) =>
  sizeKey(size) === settings.sharedRecordSize;

/** Version 2 had one number for each figure, which was 0 until there was a result. */
const plainRecords = v.object({
  ...v.entriesFromList(['score', 'rows', 'time', 'pieces'], count),
  piecesPerSecond: v.number(),
});

export const recordsUpgrades: Upgrade[] = [
  (data) => ({ ...(data as object), pieces: 0 }),
  (data) => Object.fromEntries(rowsOf(v.parse(plainRecords, data))),
];

const inputsOfSide = inputsSchema(MOST_MATCH_INPUTS);

/** Version 2 kept the inputs by round and by side, and timed them from the start of their round. */
const matchByRounds = v.looseObject({
  rules: versusConfigSchema,
  seed: count,
  time: timeUpTo(LONGEST_MATCH),
  rounds: listOfAtMost(
    MOST_ROUNDS,
    say('tetris.versus.rounds'),
    v.object({
      ...dealSchema(MOST_PIECES_A_ROUND).entries,
      inputs: v.tuple([inputsOfSide, inputsOfSide]),
    }),
  ),
});

/** The start of a round was not stored, so the match has to be played. For a file or a link, a worker does that. */
function withMatchTimes(data: unknown) {
  const { rounds, ...stored } = v.parse(matchByRounds, data);
  const { rules: config, seed, time: end } = stored;
  const deals = rounds.map((round) => dealOf(round, config));
  const match = newMatch({ config, seed, deals, rival: 'friend' });

  const moves = rounds.flatMap(({ inputs }, number) => {
    while (match.rounds.length <= number && match.time < end && !isOver(match))
      advanceMatch(match, match.time + 1);
    const { round } = match;
    const timed = SIDES.flatMap((side) =>
      timedMoves(inputs[side], (input) => ({ ...inputOf(input), side })),
    )
      .map(({ time, move }) => ({ time: round.startsAt + time, move }))
      .sort((a, b) => a.time - b.time);
    for (const { time, move } of timed) {
      advanceMatch(match, Math.min(time, end));
      applyMatchInput(match, move);
    }
    // A round takes no input after the one that loses it, so within a millisecond the winner's come first.
    const order = (side: number) => Number(side !== winnerOfRound(round));
    return timed.sort((a, b) => a.time - b.time || order(a.move.side) - order(b.move.side));
  });
  return {
    ...stored,
    deals: rounds.map(({ pieces, gaps, random }) => ({ pieces, gaps, random: random.toJSON() })),
    inputs: storedInputs(moves),
  };
}

/** Version 2 may hold the press of a key that was already down. */
export const matchUpgrades: Upgrade[] = [unchanged, withMatchTimes];

/** Version 1 had no moves. It kept a position for each step of undo, and `at` was the index of the present one. */
const practiceByPositions = v.pipe(
  v.looseObject({
    at: count,
    positions: listOfAtMost(200, say('tetris.practice.positions'), v.unknown()),
  }),
  v.check(({ at, positions }) => at < positions.length),
);

function withPageTurns(data: unknown) {
  const { at, positions, ...setup } = v.parse(practiceByPositions, data);
  const turns = positions.map((_, page) => ({ kind: 'page', page, faults: 0 })).slice(1);
  return { ...setup, pages: positions, moves: turns.slice(0, at), undone: turns.slice(at) };
}

export const practiceUpgrades: Upgrade[] = [withPageTurns];
