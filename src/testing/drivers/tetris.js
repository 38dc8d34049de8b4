import { classicMode } from '../../games/tetris/modes/classic';
import { modernMode } from '../../games/tetris/modes/modern';
import { isSprint } from '../../games/tetris/rules/records';
import { MODES } from '../../games/tetris/rules/modes';

function dropUntil(isDone, mode, device) {
  mode.session.resume();
  while (!isDone(mode.session)) {
    device.pass(200);
    mode.session.refresh();
    if (mode.id === 'classic') mode.press('fast');
    else mode.tap('drop');
    if (mode.id === 'classic') mode.release('fast');
  }
}

const stacker = {
  work: (mode, device) => dropUntil(({ state }) => state.piecesPlaced >= 2, mode, device),
  replacers: { 'New game': (mode) => mode.startAgain() },
  finish: (mode, device) => dropUntil(({ isOver }) => isOver, mode, device),
  view: ({ piecesPlaced, score, deal }) => ({
    piecesPlaced,
    score,
    first: deal.pieces.slice(0, 1),
  }),
};

const best = (mode) => String(mode.records.value.score);

const modern = (id) => ({
  ...stacker,
  create: (host) => modernMode(host, id),
  // Dropping pieces blindly finishes no sprint.
  best: isSprint({ rules: MODES[id] }) ? undefined : best,
});

export const drivers = {
  ...Object.fromEntries(Object.keys(MODES).map((id) => [`tetris/${id}`, modern(id)])),
  'tetris/classic': { ...stacker, create: classicMode },
};
