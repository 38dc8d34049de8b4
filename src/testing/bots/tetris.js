import { Random } from '../../core/random';
import { newDeal } from '../../games/tetris/rules/pieces/deal';
import { routesFrom } from '../../games/tetris/rules/pieces/routes';
import { HANDLING_LIMITS, isHeld } from '../../games/tetris/rules/play/inputs';
import { practiceType } from '../../games/tetris/rules/practice/formats';
import { freePractice, setUpPractice } from '../../games/tetris/rules/practice/games';
import {
  EMPTY,
  painted,
  playfieldAt,
  practiceConfig,
} from '../../games/tetris/rules/practice/position';
import { setUpsOf } from '../../games/tetris/rules/practice/set-ups';
import { classicConfig } from '../../games/tetris/rules/solo/classic';
import { soloType } from '../../games/tetris/rules/solo/formats';
import { MODES } from '../../games/tetris/rules/solo/modes';
import { VERSUS } from '../../games/tetris/rules/versus/configs';
import { matchType } from '../../games/tetris/rules/versus/formats';

const CLASSIC_ACTIONS = ['left', 'right', 'turn', 'fast'];
const ACTIONS = [
  'left',
  'right',
  'soft',
  'turn',
  'turnBack',
  'flip',
  'hold',
  'down',
  'drop',
  'drop',
];
/** No key has this value, which is neither a press nor a release. */
const ILLEGAL_INPUT = { action: 'turn', value: 2 };

const dealFrom = (random) => newDeal(Random.seeded(random.below(1e9)));

function inputAmong(actions, random) {
  const action = random.pick(actions);
  return { action, value: isHeld(action) ? random.below(2) : 1 };
}

function modernInput(random) {
  if (random.chance(0.9)) return inputAmong(ACTIONS, random);
  const [action, { min, max }] = random.pick(Object.entries(HANDLING_LIMITS));
  return { action, value: random.pick([min, max]) };
}

const modernBot = (ids) => ({
  type: soloType,
  deal: (random) => ({ config: MODES[random.pick(ids)], deal: dealFrom(random) }),
  move: (_, random) => modernInput(random),
  illegalMove: () => ILLEGAL_INPUT,
  longestWait: 1000,
});

const idsWith = (pieces) => Object.keys(MODES).filter((id) => MODES[id].pieces === pieces);

function practiceMove({ setup, position }, random) {
  const config = practiceConfig(setup.pieces);
  const faults = Number(random.chance(0.2));
  const { well, falling } = playfieldAt(position, config);
  if (falling && (setup.setUp || random.chance(0.6))) {
    const { keys } = random.pick(routesFrom(well, falling));
    return { kind: 'place', holds: random.chance(0.2), keys, faults };
  }
  if (setup.pages.length > 1 && random.chance(0.2)) return { kind: 'page', page: 1, faults };
  const cell = { x: random.below(config.width), y: config.height - 1 - random.below(4) };
  const pile = painted(position, config, cell, random.below(9)) ?? [];
  return { kind: 'edit', pile, queue: position.queue, held: position.held, faults };
}

export const bots = {
  'tetris dominoes': modernBot(idsWith('dominoes')),
  'tetris tetrominoes': modernBot(idsWith('tetrominoes')),
  'tetris school exercise': {
    type: soloType,
    deal: (random) => ({
      config: classicConfig({
        width: 3 + random.below(18),
        height: 8 + random.below(23),
        normalDelay: 100 + random.below(400),
        fastDelay: 1 + random.below(100),
      }),
      deal: dealFrom(random),
    }),
    move: (_, random) => inputAmong(CLASSIC_ACTIONS, random),
    illegalMove: () => ({ action: 'drop', value: 1 }),
    longestWait: 500,
  },
  'tetris versus': {
    type: matchType,
    deal: (random) => ({
      config: random.pick(Object.values(VERSUS)),
      rival: random.pick(['friend', 'owl']),
      seed: random.below(1e9),
      deals: [],
    }),
    // Frequent drops end a round soon, so that the next one is played too.
    move: (_, random) => ({
      ...(random.chance(0.5) ? { action: 'drop', value: 1 } : modernInput(random)),
      side: Number(random.chance(0.3)),
    }),
    illegalMove: () => ({ ...ILLEGAL_INPUT, side: 1 }),
    longestWait: 600,
    turns: 90,
  },
  'tetris practice': {
    type: practiceType,
    deal(random) {
      const pieces = random.pick(['dominoes', 'tetrominoes']);
      return random.chance(0.7)
        ? freePractice(pieces, random.below(1e9), [EMPTY, { ...EMPTY, placed: 5 }])
        : setUpPractice(pieces, random.pick(setUpsOf(pieces)));
    },
    move: practiceMove,
    illegalMove: () => ({ kind: 'place', holds: false, keys: ['farLeft', 'left'], faults: 0 }),
    turns: 20,
  },
};
