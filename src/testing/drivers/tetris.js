import { ClassicMode } from '../../games/tetris/modes/classic';
import { ModernMode } from '../../games/tetris/modes/modern';
import { PracticeMode } from '../../games/tetris/modes/practice';
import { VersusMode } from '../../games/tetris/modes/versus';
import { isSprint } from '../../games/tetris/rules/config';
import { PRACTICES } from '../../games/tetris/rules/practice/games';
import { MODES } from '../../games/tetris/rules/solo/modes';
import { VERSUS } from '../../games/tetris/rules/versus/configs';
import { fileOf } from '../device';

export function dropUntil(isDone, mode, device) {
  mode.session.resume();
  while (!isDone(mode.session)) {
    device.pass(200);
    mode.session.tick();
    mode.players()[0].tap(mode.id === 'classic' ? 'fast' : 'drop');
  }
}

const viewOf = ({ piecesPlaced, score, deal }) => ({
  piecesPlaced,
  score,
  first: deal.pieces.slice(0, 1),
});

const solo = {
  work: (mode, device) => dropUntil(({ state }) => state.piecesPlaced >= 2, mode, device),
  replacers: { 'New game': (mode) => mode.startAgain() },
  finish: (mode, device) => dropUntil(({ isOver }) => isOver, mode, device),
  view: viewOf,
};

const best = (mode) => String(mode.records().score);

const modern = (id) => ({
  ...solo,
  create: (host) => new ModernMode(host, id),
  replacers: {
    ...solo.replacers,
    ...(MODES[id].dig && { 'another depth': (mode) => mode.chooseDepth(18) }),
  },
  // Dropping pieces blindly finishes no sprint.
  best: isSprint(MODES[id]) ? undefined : best,
});

const versus = (id) => ({
  ...solo,
  create: (host) => new VersusMode(host, id),
  work: (mode, device) =>
    dropUntil(({ state }) => state.round.fields[0].piecesPlaced >= 2, mode, device),
  replacers: { ...solo.replacers, 'another opponent': (mode) => mode.choose('fox') },
  view: ({ rival, seed, round }) => [rival, seed, round.fields.map(viewOf)],
});

const practice = (id) => ({
  create: (host) => new PracticeMode(host, id),
  work: ({ player }) => ['drop', 'left', 'drop'].forEach((action) => player.tap(action)),
  replacers: {
    ...solo.replacers,
    'a set-up': (mode) => mode.choose(id === 'practice' ? 'chain' : 'roof'),
    'a shared board': (mode) => mode.files.open(fileOf(mode.shared())),
  },
  view: ({ position }) => position,
  tool: (mode) => [mode.tool, 'paint'],
});

const eachOf = (modes, driverOf) =>
  Object.fromEntries(Object.keys(modes).map((id) => [`tetris/${id}`, driverOf(id)]));

export const drivers = {
  ...eachOf(MODES, modern),
  ...eachOf(VERSUS, versus),
  ...eachOf(PRACTICES, practice),
  'tetris/classic': { ...solo, create: (host) => new ClassicMode(host), best },
};
