import { ClassicMode } from '../../games/maze/modes/classic';
import { DrawMode } from '../../games/maze/modes/draw';
import { JourneyMode } from '../../games/maze/modes/journey';
import { MakeMode } from '../../games/maze/modes/make';
import { SolveMode } from '../../games/maze/modes/solve';
import { WalkMode } from '../../games/maze/modes/walk';
import { withStroke } from '../../games/maze/rules/editing';
import { fileOf } from '../device';

const openMaze = (mode) => mode.files.open(fileOf({ content: 'OOX\nXOX\nXOO\n' }));

const followHints = (mode, moves) => {
  for (let move = 0; move < moves && !mode.session.isOver; move++)
    mode.go(mode.solutionFromHere.value[0]);
};

export const drivers = {
  'maze/journey': {
    create: (host) => new JourneyMode(host),
    work: (mode) => followHints(mode, 1),
    replacers: {
      'Start over': (mode) => mode.session.retry(),
      'the map': (mode) => mode.session.beginFresh({}, 9),
    },
    finish: (mode) => followHints(mode, Infinity),
    hints: { hint: (mode) => mode.showHint() },
    alwaysScores: true,
    best: (mode) => String(mode.stage.value.number),
  },
  'maze/walk': {
    create: (host) => new WalkMode(host),
    work(mode, device) {
      mode.move([mode.shortest.value[1]]);
      device.pass(2000);
    },
    replacers: { 'New maze': (mode) => mode.session.beginFresh(), 'a file': openMaze },
    finish: (mode) => mode.move([...mode.shortest.value.slice(mode.session.state.trail.length)]),
    hints: { hint: (mode) => mode.showHint() },
    best: (mode) => String(mode.session.ownLevel),
  },
  'maze/draw': {
    create: (host) => new DrawMode(host),
    work: (mode) => mode.commit(withStroke(mode.maze, { x: 2, y: 0 }, { x: 2, y: 4 }, 1)),
    replacers: { 'a blank maze': (mode) => mode.startBlank(), 'a file': openMaze },
    tool: (mode) => [mode.tool, 'erase'],
  },
  // These three only show a maze, so the player has no work in them.
  'maze/solve': {
    create: (host) => new SolveMode(host),
    replacers: { 'New maze': (mode) => mode.makeNew(), 'a file': openMaze },
  },
  'maze/make': {
    create: (host) => new MakeMode(host),
    replacers: { 'New maze': (mode) => mode.makeFresh() },
  },
  'maze/classic': {
    create: (host) => new ClassicMode(host),
    replacers: { 'New maze': (mode) => mode.makeNew(), 'a file': openMaze },
  },
};
