import { classicMode } from '../../games/tetris/modes/classic';
import { modernMode } from '../../games/tetris/modes/modern';
import { PracticeMode } from '../../games/tetris/modes/practice';
import { VersusMode } from '../../games/tetris/modes/versus';
import { MODES } from '../../games/tetris/rules/modes';
import { PRACTICES } from '../../games/tetris/rules/practice/practice';
import { isSprint } from '../../games/tetris/rules/records/records';
import { VERSUS } from '../../games/tetris/rules/versus/rules';
import { fileOf } from '../device';

export function dropUntil(isDone, mode, device) {
  mode.session.resume();
  while (!isDone(mode.session)) {
    device.pass(200);
    mode.session.refresh();
    mode.seats()[0].tap(mode.id === 'classic' ? 'fast' : 'drop');
  }
}

const viewOf = ({ piecesPlaced, score, deal }) => ({
  piecesPlaced,
  score,
  first: deal.pieces.slice(0, 1),
});

const stacker = {
  work: (mode, device) => dropUntil(({ state }) => state.piecesPlaced >= 2, mode, device),
  replacers: { 'New game': (mode) => mode.startAgain() },
  finish: (mode, device) => dropUntil(({ isOver }) => isOver, mode, device),
  view: viewOf,
};

const best = (mode) => String(mode.records().score);

const modern = (id) => ({
  ...stacker,
  create: (host) => modernMode(host, id),
  replacers: {
    ...stacker.replacers,
    ...(MODES[id].dig && { 'another depth': (mode) => mode.chooseDepth(18) }),
  },
  // Dropping pieces blindly finishes no sprint.
  best: isSprint({ rules: MODES[id] }) ? undefined : best,
});

const versus = (id) => ({
  ...stacker,
  create: (host) => new VersusMode(host, id),
  work: (mode, device) =>
    dropUntil(({ state }) => state.round.games[0].piecesPlaced >= 2, mode, device),
  replacers: { ...stacker.replacers, 'another opponent': (mode) => mode.choose('fox') },
  view: ({ rival, seed, round }) => [rival, seed, round.games.map(viewOf)],
});

const practice = (id) => ({
  create: (host) => new PracticeMode(host, id),
  work: ({ hands }) => ['drop', 'left', 'drop'].forEach((action) => hands.tap(action)),
  replacers: {
    ...stacker.replacers,
    'a set-up': (mode) => mode.choose(id === 'practice' ? 'chain' : 'roof'),
    'a shared board': (mode) => mode.files.open(fileOf(mode.shared())),
  },
  tool: (mode) => [mode.tool, 'paint'],
});

const eachOf = (modes, driverOf) =>
  Object.fromEntries(Object.keys(modes).map((id) => [`tetris/${id}`, driverOf(id)]));

export const drivers = {
  ...eachOf(MODES, modern),
  ...eachOf(VERSUS, versus),
  ...eachOf(PRACTICES, practice),
  'tetris/classic': { ...stacker, create: classicMode, best },
};
