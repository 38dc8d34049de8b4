import { Random } from '../../core/random';
import { ClassicMode } from '../../games/billiards/modes/classic';
import { EditorMode } from '../../games/billiards/modes/editor';
import { freeMode } from '../../games/billiards/modes/free';
import { golfMode } from '../../games/billiards/modes/golf';
import { matchMode } from '../../games/billiards/modes/match';
import { puzzleMode } from '../../games/billiards/modes/puzzle';
import solutions from '../../games/billiards/rules/golf/course-solutions.json';
import { holeIndexOf, playerOf } from '../../games/billiards/rules/golf/golf';
import { CUE } from '../../games/billiards/rules/match/match';
import { starsText } from '../../games/billiards/rules/menu-records';
import { PUZZLES } from '../../games/billiards/rules/puzzles/puzzles';
import { fileOf } from '../device';

const TABLE = fileOf({ content: '100 100 40 40\n' });
const BUMPER = { kind: 'bumper', x: 0, y: 100, radius: 20 };
const NUDGE = { turtle: 0, vx: 0, vy: 0.5 };

export function shoot({ play }, shot) {
  play.shoot(shot);
  while (play.isRolling.value) play.step();
}

const openTable = (mode) => mode.files.open(TABLE);

export const drivers = {
  'billiards/puzzles': {
    create: puzzleMode,
    work: (mode) => shoot(mode, NUDGE),
    replacers: { Retry: (mode) => mode.retry(), 'another table': (mode) => mode.pick(PUZZLES[5]) },
    finish(mode) {
      while (mode.session.history.canUndo) mode.session.history.undo();
      mode.facts().solution.forEach((shot) => shoot(mode, shot));
    },
    hints: {
      hint(mode) {
        mode.session.history.undo();
        return mode.hint();
      },
    },
    best: (mode) => starsText(mode.progress.value),
    /** A table keeps its stars however it was solved, but fewer after a hint. */
    alwaysScores: true,
  },
  'billiards/golf': {
    create: golfMode,
    work: (mode) => shoot(mode, NUDGE),
    replacers: {
      'New game': (mode) => mode.session.beginFresh(),
      'two players': (mode) => mode.begin(mode.session.state.course, 2),
    },
    /** The first hole runs out of shots, and the others go by their solutions. */
    finish(mode) {
      const { session } = mode;
      while (playerOf(session.state) !== undefined) shoot(mode, NUDGE);
      while (!session.isOver) {
        mode.goOn();
        solutions[`garden-${holeIndexOf(session.state) + 1}`].forEach((shot) => shoot(mode, shot));
      }
    },
    hints: { hint: (mode) => mode.hint() },
  },
  'billiards/match': {
    create: matchMode,
    work(mode) {
      mode.setUp({ opponent: 'friend' });
      shoot(mode, NUDGE);
    },
    replacers: { 'New match': (mode) => mode.session.beginFresh() },
    finish(mode) {
      const random = Random.seeded(1);
      while (!mode.session.isOver)
        shoot(mode, { turtle: CUE, vx: random.between(-9, 9), vy: random.between(-9, 9) });
    },
  },
  'billiards/free': {
    create: freeMode,
    work: (mode) => mode.addAnywhere(),
    replacers: { 'a file': openTable, 'a table from the editor': (mode) => mode.receive([BUMPER]) },
    view: ({ simulation }) => ({ layout: simulation.layout, turtles: simulation.turtles.length }),
  },
  'billiards/editor': {
    create: (host) => new EditorMode(host),
    work: (mode) => mode.commit([...mode.layout, BUMPER]),
    // A file or a new table goes beside the others, and replaces none.
    replacers: {},
    tool: (mode) => [mode.tool, 'select'],
  },
  'billiards/classic': {
    create: (host) => new ClassicMode(host),
    work: (mode) => mode.addAnywhere(),
    replacers: { 'a file': openTable, 'new turtles': (mode) => mode.resetTurtles() },
    view: ({ obstacles, turtles, random }) => ({
      rectangles: obstacles.rectangles,
      turtles: turtles.length,
      random,
    }),
  },
};
